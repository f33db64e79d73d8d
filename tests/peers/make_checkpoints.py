"""Makes tests/fixtures/checkpoints: tiny random networks, saved as each of the field's generators is, and
transformers' logits and beams for them. The BARTs use the tokeniser of tests/fixtures/tiny.
"""

import argparse
import collections
import io
import json
import shutil
from pathlib import Path
from typing import Any

import sentencepiece
import torch
import transformers
from common import ROOT, TINY, logits, search
from transformers.models.t5.modeling_t5 import T5Attention

FOLDER = ROOT / "tests/fixtures/checkpoints"
BART_TOKENS = len(json.loads((TINY / "backbone/vocab.json").read_text(encoding="utf-8")))
T5_PIECES = 170
MAX_LENGTH = 12


class Trap:
    """Unpickling it would write a file."""

    def __reduce__(self) -> tuple[Any, ...]:
        return (io.open, ("the-pickle-ran", "w"))


def roughen(model: Any, last_norm: Any) -> Any:
    """Fresh weights are too tame to show mistakes, and only repeat a token. These are rounded to 16 bits."""
    with torch.no_grad():
        for name, tensor in [*model.named_parameters(), *model.named_buffers()]:
            is_gain = "norm.weight" in name or "embedding.weight" in name
            tensor.normal_(1 if is_gain else 0, 0.1 if is_gain or name.endswith(("bias", "shared.weight")) else 0.6)
        last_norm.weight *= 8
    return model.half().float().eval()


def bart(added: int, **settings: Any) -> Any:
    sizes = {"layers": 2, "attention_heads": 1, "ffn_dim": 12}
    stacks = {f"{stack}_{name}": size for stack in ("encoder", "decoder") for name, size in sizes.items()}
    config = transformers.BartConfig(
        vocab_size=BART_TOKENS + added, d_model=8, max_position_embeddings=400, **{**stacks, **settings}
    )
    model = transformers.BartForConditionalGeneration(config)
    roughen(model, model.model.decoder.layers[-1].final_layer_norm).final_logits_bias[0, 2] = 5
    return model


def t5(rows: int, cross_bias: bool = False) -> Any:
    config = transformers.T5Config(
        vocab_size=rows, d_model=16, d_kv=4, num_heads=3, d_ff=24, num_layers=2, attn_implementation="eager"
    )
    model = transformers.T5ForConditionalGeneration(config)
    if cross_bias:
        layer = model.decoder.block[0].layer[1]
        layer.EncDecAttention = T5Attention(model.decoder.config, has_relative_attention_bias=True, layer_idx=0)
        # With its cache, transformers 5 would count this bias's positions from the wrong place.
        model.config.use_cache = model.decoder.config.use_cache = False
    return roughen(model, model.decoder.final_layer_norm)


def state(model: Any, prefix: str = "") -> Any:
    """In 16 bits, with tied tensors still sharing their storage."""
    tensors = collections.OrderedDict((prefix + name, value) for name, value in model.half().state_dict().items())
    model.float()
    return tensors


def save_folder(name: str, model: Any, tensors: Any, **settings: Any) -> Path:
    folder = FOLDER / name
    folder.mkdir()
    keys = ["model_type", "d_model", "vocab_size", "encoder_attention_heads", "num_heads"]
    config = {key: value for key, value in model.config.to_dict().items() if key in keys}
    (folder / "config.json").write_text(json.dumps({**config, **settings}) + "\n")
    torch.save(tensors, folder / "pytorch_model.bin")
    return folder


def answers(model: Any, start: list[int], end: int, early: bool) -> Any:
    model.generation_config = transformers.GenerationConfig(
        decoder_start_token_id=start[0],
        forced_bos_token_id=start[1] if len(start) > 1 else None,
        forced_eos_token_id=end,
        eos_token_id=end,
        pad_token_id=0,
        early_stopping=early,
        num_beams=4,
        use_cache=False,
    )
    inputs = [[*torch.randint(4, model.config.vocab_size, (length,)).tolist(), end] for length in (5, 23, 150)]
    output = [*start, *inputs[1]]
    return {
        "inputs": inputs,
        "output": output,
        "logits": [round(value, 5) for value in logits(model, inputs[2], output)[-1, :40].tolist()],
        "beams": [search(model, [ids], 4, 0, MAX_LENGTH)[0] for ids in inputs],
    }


def main() -> None:
    torch.manual_seed(1)
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    found = {}

    model = bart(3322)
    tensors = state(model)
    del tensors["lm_head.weight"]
    tensors["model.decoder.pointer_k.weight"] = torch.zeros(8, 8)
    optimiser = {"state": {0: {"step": 3, "exp_avg": torch.zeros(4)}}, "param_groups": [{"lr": 1e-5}]}
    torch.save({"model": tensors, "optimizer": optimiser}, FOLDER / "spring.pt", _use_new_zipfile_serialization=False)
    found["spring.pt"] = answers(model, [0], 2, False)

    model = bart(3579, encoder_attention_heads=2, decoder_attention_heads=2)
    save_folder("amrbart-1", model, state(model))
    found["amrbart-1"] = answers(model, [0], 2, False)

    model = bart(2963)
    model.generation_config = transformers.GenerationConfig(forced_bos_token_id=0, early_stopping=True, num_beams=4)
    model.half().save_pretrained(FOLDER / "amrbart-2")
    found["amrbart-2"] = answers(model.float(), [2, 0], 2, True)

    lightning = {"epoch": 3, "hyper_parameters": argparse.Namespace(hook=Trap()), "best": torch.tensor([1, 2])}
    model = bart(153)
    torch.save({**lightning, "state_dict": state(model, "model.")}, FOLDER / "ukp-bart.ckpt", pickle_protocol=4)
    found["ukp-bart.ckpt"] = answers(model, [2], 2, False)

    pieces = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter((ROOT / "resources/samples/samples.amr").read_text(encoding="utf-8").split("\n")),
        model_writer=pieces,
        vocab_size=T5_PIECES,
        normalization_rule_name="identity",
        minloglevel=2,
        **{"pad_id": 0, "eos_id": 1, "unk_id": 2, "bos_id": -1},
    )
    (FOLDER / "spiece.model").write_bytes(pieces.getvalue())

    model = t5(T5_PIECES + 100 + 153, cross_bias=True)
    saved = {**lightning, "state_dict": state(model, "model.")}
    torch.save(saved, FOLDER / "ukp-t5.ckpt", _use_new_zipfile_serialization=False)
    found["ukp-t5.ckpt"] = answers(model, [0], 1, False)

    model = t5(T5_PIECES + 128)
    tensors = state(model)
    # Older files have this tensor, and amrlib runs without it.
    tensors["decoder.block.0.layer.1.EncDecAttention.relative_attention_bias.weight"] = torch.randn(32, 3)
    folder = save_folder("amrlib", model, tensors, task_specific_params={"translation_amr_to_text": {}})
    (folder / "spiece.model").write_bytes(pieces.getvalue())
    found["amrlib"] = answers(model, [0], 1, True)

    (FOLDER / "transformers.json").write_text(json.dumps(found) + "\n")


if __name__ == "__main__":
    main()
