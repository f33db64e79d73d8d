"""Builds amrlens headless against the installed PyTorch, checks CUDA against the CPU, and times it beside transformers.

Usage: check_gpu.py [DEVICE]

It needs no network, Qt or Graphviz. With "cpu" as DEVICE it tries its own steps on a machine without a GPU.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import common
import torch
import transformers
from bench_generation import time_amrlens, time_transformers
from common import ROOT, TINY, load_bart, probe

SAMPLES = ROOT / "resources/samples/samples.amr"
SHAPES = {"BART-base": (768, 6, 12), "BART-large": (1024, 12, 16)}


def build() -> Path:
    prefixes = f"-DCMAKE_PREFIX_PATH={Path(torch.__file__).parent};{os.environ.get('CONDA_PREFIX', '')}"
    subprocess.run(["cmake", "--preset", "headless", prefixes], cwd=ROOT, check=True)
    subprocess.run(["cmake", "--build", "--preset", "headless"], cwd=ROOT, check=True)
    return ROOT / "build/headless/bin"


def first_losses(device: str, folder: Path) -> list[float]:
    """The losses of two training steps, so that the first step's update shows too."""
    options = ["--recipe", TINY / "generator.json", "--backbone", TINY / "backbone", "--precision", "fp32"]
    command = [common.BIN / "amrlens", "train", SAMPLES, "-o", folder, "--steps", "2", "--device", device, *options]
    log = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=True).stderr
    return [float(value) for value in re.findall(r"(?:text|guidance|relation|distance) ([\d.]+)", log)]


def compare(device: str, scratch: Path) -> bool:
    tiny = {"backbone": TINY / "backbone", "model": TINY / "generator", "precision": "fp32"}
    inputs = probe(task="inputs", file=SAMPLES, **tiny)
    beams = [probe(task="search", inputs=inputs, batch=4, device=on, **tiny)["outputs"] for on in ("cpu", device)]
    pairs = list(zip(inputs, beams[0], strict=True))
    followed = [probe(task="logits", pairs=pairs, device=on, **tiny) for on in ("cpu", device)]
    values = {name: [[x for one in side for x in one[name]] for side in followed] for name in ("logits", "attention")}
    values["training losses"] = [first_losses("cpu", scratch / "a"), first_losses(device, scratch / "b")]
    gaps = {name: max(abs(a - b) for a, b in zip(*sides, strict=True)) for name, sides in values.items()}
    print(f"beams equal: {beams[0] == beams[1]}; largest differences: {gaps}")
    return bool(beams[0] == beams[1]) and max(gaps.values()) < 5e-3


def benchmark(device: str, scratch: Path) -> None:
    inputs = torch.randint(4, 50_000, (64 if device == "cuda" else 2, 67)).tolist()
    for name, (width, layers, heads) in SHAPES.items():
        sizes = {"layers": layers, "attention_heads": heads, "ffn_dim": 4 * width}
        stacks = {f"{stack}_{key}": size for stack in ("encoder", "decoder") for key, size in sizes.items()}
        folder = scratch / name
        transformers.BartModel(transformers.BartConfig(d_model=width, **stacks)).save_pretrained(folder)
        model = load_bart(folder).to(device)
        for batch in (1, 16):
            peer = time_transformers(model, inputs, batch)
            ours = time_amrlens(inputs, batch, backbone=folder, device=device, precision="fp32")
            print(f"{name}, batches of {batch}: transformers fp32 {peer:.4f} s, amrlens {ours:.4f} s a graph")
        shutil.rmtree(folder)


def main() -> int:
    device = sys.argv[1] if len(sys.argv) > 1 else "cuda"
    common.BIN = build()
    with tempfile.TemporaryDirectory() as scratch:
        equal = compare(device, Path(scratch))
        benchmark(device, Path(scratch))
    return 0 if equal else 1


if __name__ == "__main__":
    sys.exit(main())
