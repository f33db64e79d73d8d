"""Works through the offline annotation page of each protocol in headless Chromium, and merges what it gives back.

Usage: check_annotation_page.py [CHROMIUM]

The page is reloaded halfway, so the first answers must come back from the browser's storage.
"""

import html
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from common import BIN, ROOT, TINY

HOSTILE = "</script><img src=x onerror=document.title=1> café <!--"
# A string is a key; a list is a field and its value.
STEPS: dict[str, tuple[list[Any], list[Any]]] = {
    "preference": (["1", "0", "Ctrl+z"], ["2"]),
    "rating": ([["meaning", 80], "Enter", ["fluency", 0], "Enter"], [["meaning", 5], ["fluency", 100], "Enter"]),
    "marking": (["ArrowRight", "Shift+ArrowRight", "ArrowDown", "2", "m", "1", "Delete", "Enter"], ["Enter"]),
}
EXPECTED: dict[str, list[dict[str, Any]]] = {
    "preference": [{"preferred": "first"}, {"preferred": "second"}],
    "rating": [{"meaning": 80, "fluency": 0}, {"meaning": 5, "fluency": 100}],
    "marking": [{"marks": [["addition", "minor", "1", 0]]}, {"marks": []}],
}
PROBE = """<script>
const isSecondVisit = location.search !== "";
for (const step of STEPS[Number(isSecondVisit)]) {
  if (Array.isArray(step)) { document.getElementById(step[0]).value = step[1]; continue; }
  const keys = {key: step.split("+").at(-1), shiftKey: step.startsWith("Shift"), ctrlKey: step.startsWith("Ctrl")};
  document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {...keys, bubbles: true}));
}
if (!isSecondVisit) location.search = "again";
const isSound = !document.querySelector("img") && document.querySelector("#graph svg").clientHeight > 20;
if (isSecondVisit && isSound)
  document.body.append(Object.assign(document.createElement("samp"), {textContent: results()}));
</script>"""


def run(*arguments: str | Path) -> str:
    return subprocess.run(list(map(str, arguments)), check=True, capture_output=True, text=True).stdout


def check(protocol: str, session: Path, folder: Path) -> bool:
    study, amrlens = folder / "all.amrstudy", BIN / "amrlens"
    options = [
        "--protocol",
        protocol,
        "--annotator",
        "Ann",
        "--title",
        HOSTILE,
        "--system",
        "a",
        "--system",
        "reference",
    ]
    run(amrlens, "study", "create", session, "-o", study, *options)
    run(amrlens, "study", "assign", study, "-o", folder, "--html")
    page = folder / "Ann.html"
    page.write_bytes(page.read_bytes() + PROBE.replace("STEPS", json.dumps(STEPS[protocol])).encode())
    browser = [*(sys.argv[1:] or ["chromium"]), "--headless", f"--user-data-dir={folder}", "--virtual-time-budget=5000"]
    found = re.search(r"<samp>(.*?)</samp>", run(*browser, "--dump-dom", page.as_uri()))
    if not found:
        return False
    (folder / "back.json").write_text(html.unescape(found[1]), encoding="utf-8")
    run(amrlens, "study", "merge", study, folder / "back.json")
    run(amrlens, "export", study, "--format", "jsonl", "-o", folder / "answers.jsonl")
    rows = [json.loads(line) for line in (folder / "answers.jsonl").read_text(encoding="utf-8").splitlines()]
    for row in rows:
        row["marks"] = [[it["label"], it["severity"], it["node"], it["span"][0]] for it in row.get("marks", [])]
    return [{key: row[key] for key in EXPECTED[protocol][0]} for row in rows] == EXPECTED[protocol]


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "a.txt").write_text(f"{HOSTILE}\n" * 7, encoding="utf-8")
        models = [f"--{option}={TINY / option}" for option in ("role-reader", "checker", "backbone")]
        options = [f"--model={TINY / 'generator'}", *models, f"--system=a={folder / 'a.txt'}"]
        run(BIN / "amrlens", "analyse", ROOT / "resources/samples/samples.amr", "-o", folder / "s.amrlens", *options)
        outcomes = {}
        for protocol in STEPS:
            (folder / protocol).mkdir()
            outcomes[protocol] = check(protocol, folder / "s.amrlens", folder / protocol)
    print(outcomes)
    return 0 if all(outcomes.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
