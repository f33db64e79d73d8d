"""The table of docs/flags.md."""

import random
import re
from collections.abc import Callable
from typing import Any

from calibration import calibration_error, cross_validated, is_right
from cases import DEV, THRESHOLD, Data, share

TYPES = ["under-translation", "over-translation", "semantic-confusion"]
# A second threshold, for hunting errors.
KEEN = 0.3


def of_type(items: list[Any], kind: str | None) -> list[Any]:
    return [item for item in items if kind in (None, item["type"])]


def auc(rows: list[Any], kind: str | None, score: Callable[[Any], float]) -> str:
    wrong = [score(row) for row in rows if of_type(row["errors"], kind)]
    other = [score(row) for row in rows if not of_type(row["errors"], kind)]
    return f"{sum((a > b) + (a == b) / 2 for a in wrong for b in other) / (len(wrong) * len(other)):.2f}"


def with_repeat(case: Any, dice: random.Random) -> Any:
    """The sentence with two to four of its words, one of them long, said again straight away."""
    words = case["text"].split()
    runs = [(i, i + n) for n in (2, 3, 4) for i in range(len(words) - n + 1)]
    runs = [(i, j) for i, j in runs if all(map(str.isalpha, words[i:j])) and max(map(len, words[i:j])) > 3]
    begin, end = dice.choice(runs or [(0, len(words))])
    return case | {"text": " ".join(words[:end] + words[begin:])}


class Table:
    """The control flags every graph from some size up, and as nearly as it can as many real outputs as we do."""

    def __init__(self, real: list[Any]) -> None:
        self.sizes: dict[str | None, int] = {}
        for kind in [None, *TYPES]:
            count = sum(bool(of_type(row["flags"], kind)) for row in real)
            misses = {size: abs(sum(row["size"] >= size for row in real) - count) for size in range(1, 100)}
            self.sizes[kind] = min(misses, key=misses.__getitem__)
        print("| Measure | Flags | Graph size alone |\n|---|---|---|")

    @staticmethod
    def line(label: str, ours: str, control: str = "") -> None:
        print(f"| {label} | {ours} | {control} |", flush=True)

    def flagged(self, label: str, rows: list[Any], kind: str | None = None) -> None:
        control = sum(row["size"] >= self.sizes[kind] for row in rows) / len(rows)
        self.line(label, share(of_type(row["flags"], kind) for row in rows), f"{control:.0%}")

    def at_concept(self, label: str, losses: list[tuple[Any, str]]) -> None:
        """The control names one of a flagged graph's concepts at random."""
        hits = (any(flag["concept"] == lost for flag in of_type(row["flags"], TYPES[0])) for row, lost in losses)
        control = sum((row["size"] >= self.sizes[TYPES[0]]) / row["size"] for row, _ in losses) / len(losses)
        self.line(label, share(hits), f"{control:.0%}")


def real_errors(table: Table, rows: list[Any], pairs: list[Any]) -> None:
    folds = cross_validated(rows + pairs)[: len(rows)]
    folds = [row | {"flags": [it for it in row["findings"] if it["confidence"] >= THRESHOLD]} for row in folds]
    for label, group in (("Real errors", rows), ("Cross-validated", folds)):
        table.flagged(f"{label}: wrong sentences flagged", [row for row in group if row["errors"]])
        table.flagged(f"{label}: faithful sentences flagged", [row for row in group if not row["errors"]])
        losses = [(row, error["concept"]) for row in group for error in of_type(row["errors"], TYPES[0])]
        table.at_concept(f"{label}: lost nodes flagged at their concept", losses)
        for kind in TYPES:
            table.flagged(f"{label}: {kind} flagged as such", [r for r in group if of_type(r["errors"], kind)], kind)
        table.line(f"{label}: flags at a labelled error", share(is_right(it, r) for r in group for it in r["flags"]))
        table.line(f"{label}: calibration error", f"{calibration_error(group):.3f}")
    keen = [row | {"flags": [it for it in row["findings"] if it["confidence"] >= KEEN]} for row in rows]
    confused = [row for row in keen if of_type(row["errors"], TYPES[2])]
    table.line(f"From {KEEN:.0%}: wrong sentences flagged", share(row["flags"] for row in keen if row["errors"]))
    table.line(f"From {KEEN:.0%}: faithful sentences flagged", share(r["flags"] for r in keen if not r["errors"]))
    table.line(f"From {KEEN:.0%}: {TYPES[2]} flagged as such", share(of_type(r["flags"], TYPES[2]) for r in confused))
    for scope in [None, *TYPES]:

        def surest(row: Any, kind: str | None = scope) -> float:
            return float(max((finding["confidence"] for finding in of_type(row["findings"], kind)), default=0))

        table.line(f"AUC: {scope or 'any error'}", auc(rows, scope, surest), auc(rows, scope, lambda r: r["size"]))


def minimal_pairs(table: Table, rows: list[Any]) -> None:
    for name in dict.fromkeys(row["kind"] for row in rows):
        group = [row for row in rows if row["kind"] == name]
        kind = group[0]["expect"] if group[0]["expect"] in TYPES else None
        if name == "omission":
            table.at_concept("Minimal pairs: omission flagged at its concept", [(r, r["concept"]) for r in group])
        else:
            table.flagged(f"Minimal pairs: {name} flagged{' as such' if kind else ''}", group, kind)


def unchanged_by_tokenising(table: Table, data: Data, rows: list[Any]) -> None:
    def places(row: Any) -> list[str]:
        return sorted(f"{flag['cause']} {flag['node']}" for flag in row["flags"])

    def tokenised(text: str) -> str:
        return " ".join(re.sub(r"(n't|'\w+|[.,](?!\d)|[^\w\s.,])", r" \1 ", text.lower()).split())

    again = data.diagnosed([{"amr": row["amr"], "text": tokenised(row["text"])} for row in rows])
    same = (places(first) == places(second) for first, second in zip(rows, again, strict=True))
    table.line("Real outputs with the same flags when tokenised and in lower case", share(same))


def print_flag_figures(data: Data) -> None:
    real = data.diagnosed(data.cases("real-errors.jsonl"))
    table = Table(real)
    pairs = data.diagnosed(data.cases("flag-cases.jsonl"))
    real_errors(table, real, pairs)
    minimal_pairs(table, pairs)
    references = {name: data.references(f"dev/{name}.txt") for name in DEV}
    gold = [case for name in ("little-prince", "dialogue", "questions") for case in references[name]]
    dice = random.Random(1)
    table.flagged("A repeated phrase flagged as such", data.diagnosed([with_repeat(it, dice) for it in gold]), TYPES[1])
    for name, cases in references.items():
        table.flagged(f"References flagged: {name}", data.diagnosed(cases))
    unchanged_by_tokenising(table, data, real)
    others = data.diagnosed([case | {"text": gold[i - 50]["text"]} for i, case in enumerate(gold)])
    table.line("Another graph's sentence gets exactly one flag", share(len(row["flags"]) == 1 for row in others))
    table.flagged("Another graph's sentence gets any", others)
