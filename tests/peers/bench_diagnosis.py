"""Times diagnosing against generating, on graphs of growing size.

Usage: bench_diagnosis.py AMR_FILE

Each size joins the file's graphs into multi-sentence ones, so all sizes hold the same text. Start-up is subtracted.
"""

import re
import sys
import tempfile
import time
from pathlib import Path

from cases import Data
from common import amrlens

GRAPHS = 64


def timed(*arguments: str | Path) -> tuple[float, int]:
    start = time.perf_counter()
    rows = amrlens(*arguments)
    return time.perf_counter() - start, sum(len(row["input_ids"]) for row in rows)


def renamed(graph: str, suffix: int) -> str:
    variables = "|".join(re.findall(r"\(\s*([^\s/()\"]+)\s*/", graph))
    return re.sub(rf"(?<!/ )(?<=[\s(])({variables})(?=[\s/)])", rf"\1_{suffix}", graph)


if __name__ == "__main__":
    cases = Data(Path(), []).references(sys.argv[1])[:GRAPHS]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "joined.amr")
        file.write_text("# ::snt Rain.\n(r / rain-01)\n")
        start_up = {command: min(timed(command, file)[0] for _ in range(3)) for command in ("diagnose", "generate")}
        print("| Tokens in a graph | Diagnose, ms a token | Generate with flags, ms a token |\n|---|---|---|")
        for joined in (1, 2, 4, 8):
            with file.open("w", encoding="utf-8") as out:
                for first in range(0, len(cases), joined):
                    parts = cases[first : first + joined]
                    graphs = "".join(f" :snt{i} {renamed(part['amr'], i)}" for i, part in enumerate(parts, 1))
                    out.write(f"# ::snt {' '.join(part['text'] for part in parts)}\n(m0 / multi-sentence{graphs})\n\n")
            results = {command: timed(command, file) for command in start_up}
            tokens = results["diagnose"][1]
            costs = (f"{1000 * (seconds - start_up[name]) / tokens:.2f} |" for name, (seconds, _) in results.items())
            print(f"| {tokens * joined // len(cases)} |", *costs, flush=True)
