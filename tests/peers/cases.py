"""The evaluation data, as amrlens diagnoses it."""

import json
import re
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from common import amrlens

DEV = ["little-prince", "news-silver", "dialogue", "questions", "bio"]
THRESHOLD = 0.5


def share(outcomes: Iterable[object]) -> str:
    hits = [bool(outcome) for outcome in outcomes]
    return f"{100 * sum(hits) / len(hits):.1f}% ({sum(hits)} of {len(hits)})"


def write_pairs(cases: list[Any], folder: Path) -> tuple[Path, Path]:
    """Each case's "amr" and "text", as an AMR file and a text file."""
    (folder / "graphs.amr").write_text("".join(case["amr"] + "\n\n" for case in cases), encoding="utf-8")
    (folder / "texts.txt").write_text("".join(case["text"] + "\n" for case in cases), encoding="utf-8")
    return folder / "graphs.amr", folder / "texts.txt"


def points_at(finding: Any, error: Any, text: str) -> bool:
    """Whether a finding is at a labelled error's concept or words, whatever type it gives it."""
    lost_with_it = finding["details"][1].split(", ") if finding["cause"] == "branch-lost" else []
    if error.get("concept") in [finding["concept"] or "", *lost_with_it]:
        return True
    begin = text.find(error["words"]) if error.get("words") else -1
    span = finding["span"]
    return bool(span and begin >= 0 and span[0] < begin + len(error["words"]) and begin < span[1])


@dataclass
class Data:
    folder: Path
    options: list[str]

    def cases(self, name: str) -> list[Any]:
        return [json.loads(line) for line in (self.folder / name).read_text(encoding="utf-8").splitlines()]

    def references(self, name: str) -> list[Any]:
        blocks = (self.folder / name).read_text(encoding="utf-8").split("\n\n")
        found = [(block, re.search(r"^# ::snt (.*)", block, re.MULTILINE)) for block in blocks]
        return [{"amr": re.sub(r"(?m)^#.*\n", "", block), "text": match[1]} for block, match in found if match]

    def diagnosed(self, cases: list[Any]) -> list[Any]:
        """Each case with its JSON line, its "findings" of any confidence, and its graph's "size" in concepts."""
        with tempfile.TemporaryDirectory() as scratch:
            graphs, texts = write_pairs(cases, Path(scratch))
            rows = amrlens("diagnose", graphs, "--outputs", texts, "--threshold", "0.05", *self.options)
        for case, row in zip(cases, rows, strict=True):
            row["findings"] = row["flags"]
            row["flags"] = [flag for flag in row["findings"] if flag["confidence"] >= THRESHOLD]
            row["size"] = len(re.findall(r"\(\s*[^\s/()\"]+\s*/", case["amr"]))
        return [case | row for case, row in zip(cases, rows, strict=True)]
