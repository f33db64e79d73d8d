"""Compares `amrlens check`'s triples with the penman library's, entry by entry. Usage: compare_penman.py FILE..."""

import logging
import re
import sys
from collections import Counter
from pathlib import Path

import penman
from common import amrlens
from penman.models.amr import model

# The warnings that mark a place where docs/formats.md reads PENMAN otherwise than penman does.
DIFFERENCES = re.compile("declared twice|has no target|:consist is read")


def main() -> int:
    logging.disable()
    counts: Counter[str] = Counter()
    for file in map(Path, sys.argv[1:]):
        blocks = re.split(r"\n\s*\n", file.read_text(encoding="utf-8"))
        graphs = [text for block in blocks if (text := re.sub(r"(?m)^#.*$", "", block).strip())]
        for text, ours in zip(graphs, amrlens("check", file), strict=True):
            try:
                triples = set(penman.decode(text, model=model).triples)
            except penman.DecodeError:
                counts["refused by both" if "error" in ours else "UNEXPLAINED"] += 1
                continue
            found = set(map(tuple, ours["triples"]))
            if found == triples:
                counts["equal"] += 1
            elif DIFFERENCES.search(" ".join(ours["warnings"])):
                counts["different, with a warning that says why"] += 1
            elif found == {triple for triple in triples if triple[2] is not None}:
                counts["equal but for penman's null concept on a continued node"] += 1
            else:
                counts["UNEXPLAINED"] += 1
                print(file, ours["id"], found ^ triples)
    for outcome, count in counts.most_common():
        print(f"{count:7} {outcome}")
    return 1 if counts["UNEXPLAINED"] else 0


if __name__ == "__main__":
    sys.exit(main())
