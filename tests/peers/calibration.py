"""Fits the checker's calibration to labelled sentences: a slope, and offsets for two families of causes."""

from typing import Any

import numpy as np
from cases import points_at

# Made-up losses, wrong words and negations are much like real ones, so those families get no offset.
FAMILIES = {
    "edge": ["wrong-role", "wrong-attachment", "wrong-referent", "wrong-head"],
    "extra": ["words-unsupported", "words-repeated"],
}
FOLDS = 5
# Which weaker findings are reported at all depends on the calibration in use.
LEAST_LOG_ODDS = -3
# Pulls the numbers towards no change.
RIDGE = 2.0


def log_odds(finding: Any) -> float | None:
    return next((float(clue["details"][0]) for clue in finding["evidence"] if clue["kind"] == "checker"), None)


def features(finding: Any) -> list[float]:
    return [log_odds(finding) or 0.0, *(float(finding["cause"] in causes) for causes in FAMILIES.values())]


def is_right(finding: Any, row: Any) -> bool:
    """A real error's label gives its place; a minimal pair's only its type."""
    if "expect" in row:
        return row["expect"] in ("any", finding["type"])
    return any(points_at(finding, error, row["text"]) for error in row["errors"])


def judged_in(rows: list[Any]) -> list[tuple[Any, Any]]:
    pairs = [(finding, row, log_odds(finding)) for row in rows for finding in row["findings"]]
    return [(finding, row) for finding, row, odds in pairs if odds is not None and odds >= LEAST_LOG_ODDS]


def fit(rows: list[Any]) -> dict[str, float]:
    """Logistic regression by Newton's method."""
    judged = judged_in(rows)
    x = np.array([features(finding) for finding, _ in judged])
    y = np.array([is_right(finding, row) for finding, row in judged], dtype=float)
    prior = np.array([1.0] + [0.0] * len(FAMILIES))
    weights = np.zeros_like(prior)
    for _ in range(30):
        p = 1 / (1 + np.exp(-x @ weights))
        curvature = (x.T * (p * (1 - p))) @ x + RIDGE * np.eye(len(prior))
        weights -= np.linalg.solve(curvature, x.T @ (p - y) + RIDGE * (weights - prior))
    return {name: round(float(weight), 2) for name, weight in zip(["slope", *FAMILIES], weights, strict=True)}


def cross_validated(rows: list[Any]) -> list[Any]:
    """The rows with confidences from numbers that were fitted to the other folds."""
    fits = [fit([row for i, row in enumerate(rows) if i % FOLDS != fold]) for fold in range(FOLDS)]

    def rescored(finding: Any, numbers: dict[str, float]) -> Any:
        if log_odds(finding) is None:
            return finding
        return finding | {"confidence": float(1 / (1 + np.exp(-np.dot(features(finding), list(numbers.values())))))}

    return [row | {"findings": [rescored(it, fits[i % FOLDS]) for it in row["findings"]]} for i, row in enumerate(rows)]


def calibration_error(rows: list[Any]) -> float:
    """The mean gap between confidence and the share of right findings, over five bins of equal width."""
    gaps = [0.0] * 5
    judged = judged_in(rows)
    for finding, row in judged:
        gaps[min(int(5 * finding["confidence"]), 4)] += finding["confidence"] - is_right(finding, row)
    return sum(map(abs, gaps)) / len(judged)
