"""What int8 changes against fp32: BLEU, sentences and flags.

Usage: compare_precision.py AMR_FILE...
"""

import sys
import tempfile
from typing import Any

import sacrebleu
from common import amrlens


def places(line: dict[str, Any]) -> set[tuple[str, str | None]]:
    return {(flag["type"], flag["node"]) for flag in line["flags"]}


def main() -> None:
    references: list[str] = []
    exact: list[Any] = []
    rounded: list[Any] = []
    reread: list[Any] = []
    for file in sys.argv[1:]:
        references += [entry["sentence"] for entry in amrlens("check", file)]
        own = amrlens("generate", file, "--precision", "fp32")
        exact += own
        rounded += amrlens("generate", file, "--precision", "int8")
        with tempfile.NamedTemporaryFile("w", suffix=".txt") as sentences:
            print(*(line["text"] for line in own), sep="\n", file=sentences, flush=True)
            reread += amrlens("diagnose", file, "--outputs", sentences.name, "--precision", "int8")
    for name, lines in (("fp32", exact), ("int8", rounded)):
        bleu = sacrebleu.corpus_bleu([line["text"] for line in lines], [references], force=True)
        print(f"BLEU in {name}: {bleu.score:.2f}")
    for name, others, key in (
        ("sentences", rounded, lambda line: line["text"]),
        ("flags, each on its own sentence", rounded, places),
        ("flags on the fp32 sentences", reread, places),
    ):
        same = sum(key(first) == key(second) for first, second in zip(exact, others, strict=True))
        print(f"The same {name}: {100 * same / len(exact):.1f}% of {len(exact)} entries")


if __name__ == "__main__":
    main()
