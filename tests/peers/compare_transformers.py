"""Compares tokens, logits and beams with transformers' on a real BART or T5.

Usage: compare_transformers.py HUGGING_FACE_NAME FILE...

Tokens are compared on every line of the files. Logits and beams are compared on sentences from each file. So that the
network has choices to make, BART gets some with words masked, and T5 is asked to translate.
"""

import sys
from pathlib import Path

import torch
import transformers
from common import amrlens, load_bart, logits, probe, search, snapshot

PER_FILE = 8
MAX_LENGTH = 40


def main() -> int:
    folder = snapshot(sys.argv[1])
    is_t5 = (folder / "spiece.model").exists()
    tokeniser = transformers.AutoTokenizer.from_pretrained(folder)
    files = [Path(name) for name in sys.argv[2:]]
    lines = sorted({line for file in files for line in file.read_text(encoding="utf-8").split("\n")})
    theirs = tokeniser(lines, add_special_tokens=False, split_special_tokens=True)["input_ids"]
    tokens = sum(a == b for a, b in zip(probe(task="tokens", backbone=folder, texts=lines), theirs, strict=True))
    print(f"tokens: {tokens} of {len(lines)} distinct lines equal")

    sentences = [row["sentence"] for file in files for row in amrlens("check", file)[:PER_FILE]]
    inputs = tokeniser([f"translate English to German: {text}" for text in sentences] if is_t5 else sentences).input_ids
    if is_t5:
        model = transformers.T5ForConditionalGeneration.from_pretrained(folder).eval()
        model.generation_config.forced_eos_token_id = 1
    else:
        model = load_bart(folder)
        for ids in inputs[::2]:
            ids[len(ids) // 2 : -1] = [min(tokeniser.mask_token_id, model.config.vocab_size - 1)]
    expected = [search(model, [ids], 5, 0, MAX_LENGTH)[0] for ids in inputs]
    frame = {"start": [0], "end": 1} if is_t5 else {}
    beams = {}
    for precision in ("fp32", "int8"):
        settings = {"backbone": folder, "precision": precision, "batch": 8, "max_length": MAX_LENGTH, **frame}
        ours = probe(task="search", inputs=inputs, **settings)["outputs"]
        beams[precision] = sum(a == b for a, b in zip(ours, expected, strict=True))
        print(f"beam 5 in {precision}: {beams[precision]} of {len(inputs)} outputs equal")

    pairs = list(zip(inputs, expected, strict=True))[::PER_FILE]
    found = probe(task="logits", backbone=folder, precision="fp32", pairs=pairs)
    worst = max(
        float((torch.tensor(values["logits"]) - logits(model, *pair).flatten()).abs().max())
        for values, pair in zip(found, pairs, strict=True)
    )
    print(f"logits: largest difference {worst:.1e} over {len(pairs)} sentences")
    return 0 if tokens == len(lines) and beams["fp32"] == len(inputs) and worst < 1e-3 else 1


if __name__ == "__main__":
    sys.exit(main())
