"""What the comparisons share: the built programs, and transformers set up to search as amrlens does."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("AMRLENS_BIN", ROOT / "build/default/bin"))
TINY = ROOT / "tests/fixtures/tiny"


def amrlens(*arguments: str | Path) -> list[Any]:
    """The JSON lines of a sub-command. Broken entries are among them, so exit status 1 is no failure."""
    result = subprocess.run([BIN / "amrlens", *arguments, "--json"], capture_output=True, text=True)
    if not result.stdout:
        raise RuntimeError(result.stderr)
    return [json.loads(line) for line in result.stdout.removesuffix("\n").split("\n")]


def probe(**request: Any) -> Any:
    """One request to tests/benchmarks/probe.cpp."""
    text = json.dumps(request, default=str)
    return json.loads(subprocess.run([BIN / "probe"], input=text, stdout=subprocess.PIPE, text=True, check=True).stdout)


def snapshot(name: str) -> Path:
    from huggingface_hub import snapshot_download

    return Path(snapshot_download(name, allow_patterns=["*.json", "merges.txt", "spiece.model", "model.safetensors"]))


def bart_base() -> Path:
    return snapshot("facebook/bart-base")


def load_bart(folder: Path) -> Any:
    import torch
    import transformers

    model = transformers.BartForConditionalGeneration.from_pretrained(folder, dtype=torch.float32).eval()
    model.generation_config = transformers.GenerationConfig(
        decoder_start_token_id=2, forced_bos_token_id=0, forced_eos_token_id=2, eos_token_id=2, pad_token_id=1
    )
    return model


def search(model: Any, inputs: list[list[int]], beams: int, min_length: int, max_length: int) -> list[list[int]]:
    """transformers' beam search over one padded batch."""
    import torch

    width = max(map(len, inputs))
    ids = torch.tensor([row + [1] * (width - len(row)) for row in inputs], device=model.device)
    mask = torch.tensor([[column < len(row) for column in range(width)] for row in inputs], device=model.device)
    outputs = model.generate(ids, attention_mask=mask, num_beams=beams, min_length=min_length, max_length=max_length)
    return [row[: row.index(model.generation_config.eos_token_id, 1) + 1] for row in outputs.tolist()]


def logits(model: Any, source: list[int], output: list[int]) -> Any:
    import torch

    with torch.no_grad():
        return model(torch.tensor([source]), decoder_input_ids=torch.tensor([output[:-1]])).logits[0]
