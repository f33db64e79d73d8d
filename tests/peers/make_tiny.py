"""Makes tests/fixtures/tiny: a random BART, transformers' answers for it, and three models trained on the samples.

The models also stand for model format 1 in the tests, so run this only to add to them.
"""

import json
import shutil
import subprocess

import tokenizers
import torch
import transformers
from common import BIN, ROOT, TINY, load_bart, logits, search

SAMPLES = ROOT / "resources/samples/samples.amr"
TEXTS = [
    "The cat does not want to swim.",
    "  two  spaces,\ttabs and a line\nend ",
    "It's 3.5% — naïve café, 猫 🐈; they'll've",
    "( want-01 :ARG0 ( cat ) )",
]


def make_backbone() -> None:
    folder = TINY / "backbone"
    torch.manual_seed(1)
    tokeniser = tokenizers.ByteLevelBPETokenizer()
    tokeniser.train([str(SAMPLES)], vocab_size=640, min_frequency=1, special_tokens=["<s>", "<pad>", "</s>", "<unk>"])
    sizes = {"layers": 2, "attention_heads": 4, "ffn_dim": 96}
    config = transformers.BartConfig(
        vocab_size=tokeniser.get_vocab_size(),
        d_model=64,
        max_position_embeddings=160,
        init_std=0.15,
        **{f"{stack}_{name}": size for stack in ("encoder", "decoder") for name, size in sizes.items()},
    )
    model = transformers.BartModel(config)
    with torch.no_grad():
        # Biases and norms start as zeros and ones, which would hide mistakes in reading them.
        for parameter in model.parameters():
            if parameter.dim() == 1:
                parameter += 0.05 * torch.randn_like(parameter)
    model.half().save_pretrained(folder)
    tokeniser.save_model(str(folder))

    bart = load_bart(folder)
    inputs = [[0, *tokeniser.encode(text).ids, 2] for text in TEXTS]
    answers = {
        "texts": TEXTS,
        "inputs": inputs,
        "logits": [round(value, 5) for value in logits(bart, inputs[0], [2, *inputs[0]])[-1].tolist()],
        "beams": {str(beams): [search(bart, [ids], beams, 0, 20)[0] for ids in inputs] for beams in (1, 4)},
    }
    (TINY / "transformers.json").write_text(json.dumps(answers) + "\n")


def train(name: str, *more: str) -> None:
    shutil.rmtree(TINY / name, ignore_errors=True)
    options = ["--recipe", TINY / f"{name}.json", "--backbone", TINY / "backbone", "--precision", "fp32", *more]
    subprocess.run([BIN / "amrlens", "train", SAMPLES, "-o", TINY / name, *map(str, options)], check=True)
    (TINY / name / "checkpoint.safetensors").unlink()


if __name__ == "__main__":
    make_backbone()
    train("generator")
    train("role-reader")
    train("checker", "--role-reader", str(TINY / "role-reader"))
