"""Times beam search beside transformers fp32, on the same inputs, threads and output length, start-up excluded.

Usage: bench_generation.py AMR_FILE [GRAPHS]

amrlens runs its shipped model, coverage layer included. transformers runs BART-base, with a stand-in id for each
added token; the ids do not change its work.
"""

import sys
import time
from typing import Any

from common import ROOT, bart_base, load_bart, probe, search

OUTPUT_LENGTH = 25
BEAMS = 5


def time_transformers(model: Any, inputs: list[list[int]], batch: int) -> float:
    """Seconds a graph."""
    known = [[min(token, model.config.vocab_size - 1) for token in ids] for ids in inputs]
    search(model, known[:1], BEAMS, OUTPUT_LENGTH, OUTPUT_LENGTH)
    start = time.perf_counter()
    for first in range(0, len(known), batch):
        search(model, known[first : first + batch], BEAMS, OUTPUT_LENGTH, OUTPUT_LENGTH)
    return (time.perf_counter() - start) / len(inputs)


def time_amrlens(inputs: list[list[int]], batch: int, **settings: Any) -> float:
    lengths = {"min_length": OUTPUT_LENGTH, "max_length": OUTPUT_LENGTH}
    return float(probe(task="search", inputs=inputs, batch=batch, **lengths, **settings)["seconds"]) / len(inputs)


def main() -> None:
    settings = {"backbone": bart_base(), "model": ROOT / "resources/models/default", "device": "cpu"}
    inputs = probe(task="inputs", file=sys.argv[1], **settings)[: int(sys.argv[2]) if len(sys.argv) > 2 else 32]
    model = load_bart(bart_base())
    print(f"{len(inputs)} graphs, {sum(map(len, inputs)) / len(inputs):.0f} tokens in, {OUTPUT_LENGTH} out")
    print("| Seconds a graph | transformers fp32 | amrlens fp32 | amrlens int8 |\n|---|---|---|---|")
    for batch in (1, 16):
        peer = time_transformers(model, inputs, batch)
        ours = [time_amrlens(inputs, batch, precision=precision, **settings) for precision in ("fp32", "int8")]
        print(f"| batches of {batch} | {peer:.3f} |", *(f"{own:.3f} ({peer / own:.1f}x) |" for own in ours))


if __name__ == "__main__":
    main()
