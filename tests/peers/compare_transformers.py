"""Compares tokens, logits and beams with transformers' on facebook/bart-base. Usage: compare_transformers.py FILE...

Tokens are compared on every line of the files. Logits and beams are compared on sentences from each file, some with
words masked, so that the network has choices to make.
"""

import sys
from pathlib import Path

import torch
import transformers
from common import amrlens, bart_base, load_bart, logits, probe, search

PER_FILE = 8
MAX_LENGTH = 40
MASK = 50264


def main() -> int:
    folder = bart_base()
    tokeniser = transformers.AutoTokenizer.from_pretrained(folder)
    files = [Path(name) for name in sys.argv[1:]]
    lines = sorted({line for file in files for line in file.read_text(encoding="utf-8").split("\n")})
    theirs = tokeniser(lines, add_special_tokens=False, split_special_tokens=True)["input_ids"]
    tokens = sum(a == b for a, b in zip(probe(task="tokens", backbone=folder, texts=lines), theirs, strict=True))
    print(f"tokens: {tokens} of {len(lines)} distinct lines equal")

    inputs = [tokeniser(row["sentence"])["input_ids"] for file in files for row in amrlens("check", file)[:PER_FILE]]
    for ids in inputs[::2]:
        ids[len(ids) // 2 : -1] = [MASK]
    model = load_bart(folder)
    expected = [search(model, [ids], 5, 0, MAX_LENGTH)[0] for ids in inputs]
    ours = probe(task="search", backbone=folder, precision="fp32", inputs=inputs, batch=8, max_length=MAX_LENGTH)
    beams = sum(a == b for a, b in zip(ours["outputs"], expected, strict=True))
    print(f"beam 5: {beams} of {len(inputs)} outputs equal")

    pairs = list(zip(inputs, expected, strict=True))[::PER_FILE]
    found = probe(task="logits", backbone=folder, precision="fp32", pairs=pairs)
    worst = max(
        float((torch.tensor(values["logits"]) - logits(model, *pair).flatten()).abs().max())
        for values, pair in zip(found, pairs, strict=True)
    )
    print(f"logits: largest difference {worst:.1e} over {len(pairs)} sentences")
    return 0 if tokens == len(lines) and beams == len(inputs) and worst < 1e-3 else 1


if __name__ == "__main__":
    sys.exit(main())
