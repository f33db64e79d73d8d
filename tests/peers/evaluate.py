"""Prints the figures of the model cards and docs/flags.md.

Usage: evaluate.py DATA_FOLDER {bleu,heat,flags} [amrlens options, such as --precision fp32]

DATA_FOLDER holds dev/*.txt, gold-alignments.jsonl, real-errors.jsonl and flag-cases.jsonl.
"""

import array
import json
import re
import sqlite3
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import sacrebleu
from common import BIN, amrlens

DATA = Path(sys.argv[1])
OPTIONS = sys.argv[3:]
DEV = ["little-prince", "news-silver", "dialogue", "questions", "bio"]
TYPES = ["under-translation", "over-translation", "semantic-confusion"]


def share(outcomes: Iterable[object]) -> str:
    hits = [bool(outcome) for outcome in outcomes]
    return f"{100 * sum(hits) / len(hits):.1f}% ({sum(hits)} of {len(hits)})"


def read_cases(name: str, scratch: Path) -> tuple[list[Any], Path, Path]:
    """The cases, and their graphs and sentences as files."""
    cases = [json.loads(line) for line in (DATA / name).read_text(encoding="utf-8").splitlines()]
    (scratch / "graphs.amr").write_text("".join(case["amr"] + "\n\n" for case in cases), encoding="utf-8")
    (scratch / "texts.txt").write_text("".join(case["text"] + "\n" for case in cases), encoding="utf-8")
    return cases, scratch / "graphs.amr", scratch / "texts.txt"


def diagnosed(name: str, scratch: Path) -> list[Any]:
    cases, graphs, texts = read_cases(name, scratch)
    rows = amrlens("diagnose", graphs, "--outputs", texts, *OPTIONS)
    return [case | row for case, row in zip(cases, rows, strict=True)]


def rejoined(sentence: str) -> str:
    """Closes the gaps that BLEU's own tokeniser would not make: "do n't", "grown - up"."""
    return re.sub(r" (n't|'s|'re|'ve|'m|'ll|'d)\b", r"\1", re.sub(r"(?<=[A-Za-z]) - (?=[A-Za-z])", "-", sentence))


def bleu() -> None:
    print("| Dev set | Graphs | BLEU | BLEU, clitics and hyphens rejoined | chrF++ |\n|---|---|---|---|---|")
    for name in DEV:
        file = DATA / "dev" / f"{name}.txt"
        references = [row["sentence"] for row in amrlens("check", file)]
        outputs = [row["text"] for row in amrlens("generate", file, "--text-only", *OPTIONS)]
        scores = [
            sacrebleu.corpus_bleu(outputs, [references]).score,
            sacrebleu.corpus_bleu(outputs, [list(map(rejoined, references))]).score,
            sacrebleu.corpus_chrf(outputs, [references], word_order=2).score,
        ]
        print(f"| {name} | {len(outputs)} |", *(f"{score:.1f} |" for score in scores), flush=True)


def heat(scratch: Path) -> None:
    rows = diagnosed("gold-alignments.jsonl", scratch)
    session = scratch / "gold.amrlens"
    command = ["analyse", scratch / "graphs.amr", "--system", f"gold={scratch / 'texts.txt'}", "-o", session, *OPTIONS]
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


def has(items: list[Any], kind: str) -> bool:
    return any(item["type"] == kind for item in items)


def flags(scratch: Path) -> None:
    table = {}
    rows = diagnosed("real-errors.jsonl", scratch)
    table["real errors: sentences with an error that get a flag"] = share(r["flags"] for r in rows if r["errors"])
    table["real errors: faithful sentences that get one"] = share(r["flags"] for r in rows if not r["errors"])
    largest = sorted(rows, key=lambda row: -len(row["coverage"]))[: sum(bool(row["flags"]) for row in rows)]
    for label, wrong in (("with an error", True), ("faithful", False)):
        group = [row for row in rows if bool(row["errors"]) == wrong]
        table[f"control, as many of the largest graphs flagged: {label}"] = share(row in largest for row in group)
    for kind in TYPES:
        hits = share(has(row["flags"], kind) for row in rows if has(row["errors"], kind))
        right = share(has(row["errors"], kind) for row in rows if has(row["flags"], kind))
        table[f"real errors: {kind} flagged as such"] = hits
        table[f"real errors: sentences flagged for {kind} that have it"] = right
    kinds = defaultdict(list)
    for row in diagnosed("flag-cases.jsonl", scratch):
        anything = row["expect"] in ("none", "any")
        label = "get a flag" if anything else f"flagged as {row['expect']}"
        kinds[f"minimal pairs, {row['kind']}: {label}"].append(
            row["flags"] if anything else has(row["flags"], row["expect"])
        )
    table |= {label: share(outcomes) for label, outcomes in kinds.items()}
    for name in DEV:
        references = amrlens("diagnose", DATA / "dev" / f"{name}.txt", *OPTIONS)
        table[f"references that get a flag: {name}"] = share(row["flags"] for row in references)
    print("| Measure | Result |\n|---|---|", *(f"| {label} | {value} |" for label, value in table.items()), sep="\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        if sys.argv[2] == "bleu":
            bleu()
        else:
            {"heat": heat, "flags": flags}[sys.argv[2]](Path(folder))
