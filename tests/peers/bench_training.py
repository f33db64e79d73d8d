"""Times training steps beside transformers and peft, on the same pairs, adapters and cores, start-up excluded.

Usage: bench_training.py AMR_FILE

Each step is one batch of the file's first pairs. amrlens trains its default model, with the coverage layer and all
four losses. The peer trains plain BART-base with the text loss alone, and a stand-in id for each added token; it is
timed with the batch padded whole, and cut into parts of like length, and its better time counts.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import peft
import torch
import transformers
from common import BIN, ROOT, bart_base, load_bart, probe

PAIRS = 12
STEPS = 7
UNTIMED = 2


def time_amrlens(file: Path, tokens: int, precision: str) -> float:
    """Seconds a step."""
    recipe = file.with_name("recipe.json")
    stage = {"steps": STEPS, "first_rate": 1e-5, "last_rate": 1e-5, "sources": {}}
    settings = {"extends": "fine-tune", "clean_targets": False, "batch_tokens": tokens, "stages": [stage]}
    recipe.write_text(json.dumps(settings))
    options = ["--from", "default", "--recipe", recipe, "--precision", precision, "--device", "cpu"]
    command = [BIN / "amrlens", "train", file, "-o", file.with_name(precision), *options]
    log = subprocess.run(list(map(str, command)), check=True, capture_output=True, text=True).stderr
    if f"over {STEPS * PAIRS} pairs" not in log:
        raise RuntimeError("the batches differ: " + log)
    rates = [float(rate) for rate in re.findall(r"([\d.]+) pairs/s", log)][UNTIMED:]
    return sum(PAIRS / rate for rate in rates) / len(rates)


def time_peft(pairs: list[tuple[list[int], list[int]]], parts: int) -> float:
    layers = ["q_proj", "k_proj", "v_proj", "out_proj", "fc1", "fc2"]
    # Left in evaluation mode, so that it pays for no dropout either.
    model = peft.get_peft_model(load_bart(bart_base()), peft.LoraConfig(r=24, lora_alpha=48, target_modules=layers))
    optimiser = torch.optim.AdamW([p for p in model.parameters() if p.requires_grad], lr=1e-5, fused=True)

    def padded(rows: list[list[int]], value: int) -> Any:
        return torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, rows)), batch_first=True, padding_value=value)

    pairs = sorted(pairs, key=lambda pair: len(pair[0]))
    size = len(pairs) // parts
    times = []
    for _ in range(STEPS):
        start = time.perf_counter()
        for first in range(0, len(pairs), size):
            inputs, labels = map(list, zip(*pairs[first : first + size], strict=True))
            ids = padded(inputs, 1).clamp_max(model.config.vocab_size - 1)
            model(input_ids=ids, attention_mask=ids != 1, labels=padded(labels, -100)).loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()
        optimiser.zero_grad()
        times.append(time.perf_counter() - start)
    return sum(times[UNTIMED:]) / len(times[UNTIMED:])


def main() -> None:
    blocks = [block for block in Path(sys.argv[1]).read_text(encoding="utf-8").split("\n\n") if "::snt " in block]
    tokeniser = transformers.AutoTokenizer.from_pretrained(bart_base())
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "pairs.amr"
        file.write_text("\n\n".join(blocks[:PAIRS]), encoding="utf-8")
        inputs = probe(task="inputs", file=file, backbone=bart_base(), model=ROOT / "resources/models/default")
        labels = tokeniser([re.findall(r"::snt (.*)", block)[0] for block in blocks[:PAIRS]]).input_ids
        tokens = sum(map(len, inputs + labels)) + PAIRS
        ours = {precision: time_amrlens(file, tokens, precision) for precision in ("fp32", "int8")}
    peer = min(time_peft(list(zip(inputs, labels, strict=True)), parts) for parts in (1, 3))
    print(f"{PAIRS} pairs of {tokens} tokens in all; transformers and peft take {peer:.2f} s a step")
    for precision, own in ours.items():
        print(f"amrlens in {precision}: {own:.2f} s ({peer / own:.1f}x)")


if __name__ == "__main__":
    main()
