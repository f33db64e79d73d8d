"""Checks that includes point one way, as docs/architecture.md has them."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# A folder may include only itself and those before it.
MODEL = "text amr hub metrics diagnosis layout neural session analysis exchange study teaching"
ORDER = [*(f"model/{name}/" for name in MODEL.split()), "widgets/", "app/"]

# Libraries' headers, and the folders that may name them.
KEEPERS = {
    r"<Q[A-Z]": ("widgets/", "app/"),
    r"<(ATen|c10|torch)/|neural/torch\.h": ("model/neural/",),
    r"<sqlite3": ("model/session/",),
    r"<graphviz/": ("model/layout/",),
}


def level(path: str) -> int:
    """A folder that has no place comes after all."""
    return next((place for place, folder in enumerate(ORDER) if path.startswith(folder)), len(ORDER))


def main() -> int:
    faults = []
    for file in (file for top in ("model", "widgets", "app") for file in (ROOT / top).rglob("*.[ch]*")):
        name = file.relative_to(ROOT).as_posix()
        if level(name) == len(ORDER):
            faults.append(f"{name}: its folder has no place in .ci/layers.py")
        for included in re.findall(r"^#include (\S+)", file.read_text(encoding="utf-8"), flags=re.MULTILINE):
            is_later = included.startswith('"') and level(included[1:]) > level(name)
            if is_later or any(re.search(kind, included) and not name.startswith(own) for kind, own in KEEPERS.items()):
                faults.append(f"{name} may not include {included}")
    sys.stderr.writelines(fault + "\n" for fault in faults)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
