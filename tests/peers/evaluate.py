"""Prints the figures of the model cards and docs/flags.md.

Usage: evaluate.py DATA_FOLDER {bleu,test,heat,flags,calibration} [amrlens options, such as --precision fp32]

DATA_FOLDER holds dev/*.txt, test/*.txt, gold-alignments.jsonl, real-errors.jsonl and flag-cases.jsonl. "flags" ends
with the figures of "heat"; "calibration" prints the numbers for a checker's recipe and model.json.
"""

import array
import json
import re
import sqlite3
import subprocess
import sys
import tempfile
from pathlib import Path

import sacrebleu
from calibration import fit
from cases import DEV, Data, share, write_pairs
from common import BIN, amrlens
from flag_figures import print_flag_figures

DATA = Data(Path(sys.argv[1]), sys.argv[3:])


def rejoined(sentence: str) -> str:
    """Closes the gaps that BLEU's own tokeniser would not make: "do n't", "grown - up"."""
    return re.sub(r" (n't|'s|'re|'ve|'m|'ll|'d)\b", r"\1", re.sub(r"(?<=[A-Za-z]) - (?=[A-Za-z])", "-", sentence))


def bleu(split: str) -> None:
    print(
        f"| {split} | Graphs | BLEU | Lower-cased | Clitics and hyphens rejoined | chrF++ |", "|---" * 6 + "|", sep="\n"
    )
    for file in filter(Path.exists, (DATA.folder / split / f"{name}.txt" for name in DEV)):
        references = [row["sentence"] for row in amrlens("check", file)]
        outputs = [row["text"] for row in amrlens("generate", file, "--text-only", *DATA.options)]
        scores = [
            sacrebleu.corpus_bleu(outputs, [references]).score,
            sacrebleu.corpus_bleu(outputs, [references], lowercase=True).score,
            sacrebleu.corpus_bleu(outputs, [list(map(rejoined, references))]).score,
            sacrebleu.corpus_chrf(outputs, [references], word_order=2).score,
        ]
        print(f"| {file.stem} | {len(outputs)} |", *(f"{score:.1f} |" for score in scores), flush=True)


def heat(scratch: Path) -> None:
    rows = DATA.diagnosed(DATA.cases("gold-alignments.jsonl"))
    graphs, texts = write_pairs(rows, scratch)
    session = scratch / "gold.amrlens"
    command = ["analyse", graphs, "--system", f"gold={texts}", "-o", session, *DATA.options]
    subprocess.run([BIN / "amrlens", *map(str, command)], check=True, capture_output=True)
    stored = sqlite3.connect(session).execute(
        "SELECT words, heat FROM attention JOIN outputs o ON o.id = output JOIN runs r ON r.id = run "
        "JOIN systems s ON s.id = system WHERE s.name = 'gold' ORDER BY revision"
    )
    strongest, peaks, gold_links, our_links = [], [], set(), set()
    for number, (row, (words, blob)) in enumerate(zip(rows, stored, strict=True)):
        tokens = [match.span() for match in re.finditer(r"\S+", row["text"])]
        starts = [len(row["text"].encode()[:begin].decode()) for begin, _ in json.loads(words)]
        token_of = {start: i for start in starts for i, (begin, end) in enumerate(tokens) if begin <= start < end}
        values = array.array("f", blob)
        nodes = [item["node"] for item in row["coverage"]]
        gold = {(node, token) for item in row["alignments"] for node in item["nodes"] for token in item["tokens"]}
        for token in {token for _, token in gold}:
            columns = [column for column, start in enumerate(starts) if token_of[start] == token]
            totals = [sum(values[i * len(starts) + column] for column in columns) for i in range(len(nodes))]
            strongest.append((nodes[totals.index(max(totals))], token) in gold)
        aligned = {node for node, _ in gold}
        peaks += [(it["node"], token_of[it["peak"][0]]) in gold for it in row["coverage"] if it["node"] in aligned]
        gold_links |= {(number, *link) for link in gold}
        for link in row["alignment"]:
            begin, end = link["span"]
            our_links |= {(number, link["node"], token_of[start]) for start in starts if begin <= start < end}
    print("a word's strongest node is its own:", share(strongest))
    print("a node's heat peaks on its own word:", share(peaks))
    print(f"node-to-word F1: {200 * len(gold_links & our_links) / (len(gold_links) + len(our_links)):.1f}%")


if __name__ == "__main__":
    if sys.argv[2] in ("bleu", "test"):
        bleu("dev" if sys.argv[2] == "bleu" else "test")
    elif sys.argv[2] == "calibration":
        print(json.dumps(fit(DATA.diagnosed(DATA.cases("real-errors.jsonl") + DATA.cases("flag-cases.jsonl")))))
    else:
        if sys.argv[2] == "flags":
            print_flag_figures(DATA)
        with tempfile.TemporaryDirectory() as folder:
            heat(Path(folder))
