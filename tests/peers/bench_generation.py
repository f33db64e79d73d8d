"""Times beam search beside CTranslate2 and transformers, on the same inputs, threads and output length.

Usage: bench_generation.py AMR_FILE [GRAPHS]

Start-up is excluded. amrlens runs its shipped model, coverage layer included. The peers run BART-base, with a stand-in
id for each added token; the ids do not change their work. CTranslate2 gets the best of several settings.
"""

import json
import os
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from common import ROOT, bart_base, load_bart, probe, search

OUTPUT_LENGTH = 25  # with the frame's three tokens
STEPS = OUTPUT_LENGTH - 2
BEAMS = 5
CORES = len(os.sched_getaffinity(0))

# BART-base's weights that multiply each input token, and each beam at each step.
ENCODER_WEIGHTS = 6 * (12 + 2) * 768 * 768
DECODER_WEIGHTS = 6 * 14 * 768 * 768 + 50265 * 768

Inputs = list[list[int]]


def seconds_each(work: Callable[[list[Any]], object], inputs: list[Any]) -> float:
    work(inputs[:1])
    start = time.perf_counter()
    work(inputs)
    return (time.perf_counter() - start) / len(inputs)


def time_transformers(model: Any, inputs: Inputs, batch: int) -> float:
    def work(some: Inputs) -> None:
        for first in range(0, len(some), batch):
            search(model, some[first : first + batch], BEAMS, OUTPUT_LENGTH, OUTPUT_LENGTH)

    return seconds_each(work, inputs)


def time_ctranslate2(folder: Path, inputs: Inputs, batch: int) -> float:
    import ctranslate2

    vocabulary = json.loads((folder / "shared_vocabulary.json").read_text())
    sources = [[vocabulary[token] for token in ids] for ids in inputs]
    settings = [(1, 1)] if batch == 1 else [(1, batch), (1, 2 * batch), (CORES, batch // 2), (CORES, batch)]
    times = []
    for workers, size in settings:
        translator = ctranslate2.Translator(str(folder), inter_threads=workers, intra_threads=CORES // workers)
        lengths = {"min_decoding_length": STEPS, "max_decoding_length": STEPS}
        work = partial(translator.translate_batch, beam_size=BEAMS, max_batch_size=size, **lengths)
        times.append(seconds_each(work, sources))
    return min(times)


def time_amrlens(inputs: Inputs, batch: int, **settings: Any) -> float:
    lengths = {"min_length": OUTPUT_LENGTH, "max_length": OUTPUT_LENGTH}
    return float(probe(task="search", inputs=inputs, batch=batch, **lengths, **settings)["seconds"]) / len(inputs)


def floor(rates: dict[str, float], tokens: float, batch: int) -> float:
    """What the int8 products alone take. A step must do its arithmetic, and must read each weight once."""
    step = max(BEAMS * DECODER_WEIGHTS / rates["products"], DECODER_WEIGHTS / rates["bytes"] / batch)
    return tokens * ENCODER_WEIGHTS / rates["products"] + STEPS * step


def main() -> None:
    from ctranslate2.converters import TransformersConverter

    settings = {"backbone": bart_base(), "model": ROOT / "resources/models/default", "device": "cpu"}
    inputs = probe(task="inputs", file=sys.argv[1], **settings)[: int(sys.argv[2]) if len(sys.argv) > 2 else 32]
    model = load_bart(bart_base())
    known = [[min(token, model.config.vocab_size - 1) for token in ids] for ids in inputs]
    tokens = sum(map(len, inputs)) / len(inputs)
    rates = probe(task="rates", **settings)
    print(f"{len(inputs)} graphs, {tokens:.0f} tokens in, {OUTPUT_LENGTH} out, {CORES} cores")
    print(f"{rates['products'] / 1e9:.0f} billion int8 multiply-adds and {rates['bytes'] / 1e9:.0f} GB a second")
    print("| Seconds a graph | amrlens int8 | Floor | CTranslate2 int8 | transformers fp32 |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        converted = Path(TransformersConverter(str(bart_base())).convert(f"{scratch}/model", quantization="int8"))
        for batch in (1, 16):
            own = time_amrlens(inputs, batch, precision="int8", **settings)
            peers = [time_ctranslate2(converted, known, batch), time_transformers(model, known, batch)]
            cells = " ".join(f"{peer:.3f} ({peer / own:.1f}x) |" for peer in peers)
            print(f"| batches of {batch} | {own:.3f} | {floor(rates, tokens, batch):.3f} | {cells}")


if __name__ == "__main__":
    main()
