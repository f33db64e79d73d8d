"""Opens a report in headless Chromium, points at its words and nodes, and checks what lights up.

Usage: check_report.py REPORT.html [CHROMIUM]
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

PROBE = """<script>
const point = (element) => element.dispatchEvent(new MouseEvent("mouseover", {bubbles: true}));
const result = {entries: 0, graphs: 0, words: 0, failures: 0};
for (const entry of document.querySelectorAll("article")) {
  result.entries += 1;
  result.graphs += entry.querySelector("svg")?.getBoundingClientRect().height > 20 ? 1 : 0;
  for (const word of entry.querySelectorAll("span[data-nodes]:not([data-nodes=''])")) {
    const node = entry.querySelector(`rect[data-nodes='${word.dataset.nodes.trim().split(" ")[0]}']`);
    point(word);
    const lightsNode = getComputedStyle(node).stroke !== "none";
    point(node);
    const lightsWord = getComputedStyle(word).backgroundColor !== "rgba(0, 0, 0, 0)";
    point(entry);
    result.words += 1;
    result.failures += lightsNode && lightsWord && !document.querySelector(".lit") ? 0 : 1;
  }
}
result.foreign = document.querySelectorAll("img, iframe, a, link, object, [onerror], [onload]").length
  + document.scripts.length - 2 + performance.getEntriesByType("resource").length;
document.title = "probed " + JSON.stringify(result);
</script>"""

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "report.html")
        page.write_bytes(Path(sys.argv[1]).read_bytes() + PROBE.encode())
        browser = [*(sys.argv[2:] or ["chromium"]), "--headless", f"--user-data-dir={folder}"]
        dom = subprocess.run([*browser, "--dump-dom", page.as_uri()], capture_output=True, text=True, check=True).stdout
    found = re.search(r"<title>probed (.*?)</title>", dom)
    result = json.loads(found[1]) if found else {}
    print(result or "the probe did not finish")
    sys.exit(0 if result and result["words"] and result["graphs"] and not result["failures"] + result["foreign"] else 1)
