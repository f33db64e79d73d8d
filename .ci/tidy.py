"""Runs clang-tidy on every source of a finished build, skipping those that passed before with the same content.

Usage: tidy.py CLANG_TIDY BUILD_FOLDER CACHE_FOLDER
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@cache
def own_files(source: Path) -> frozenset[Path]:
    """The source and the project's headers that it includes, directly or not."""
    names = re.findall(r'^#include "(.+\.h)"', source.read_text(encoding="utf-8"), flags=re.MULTILINE)
    return frozenset({source}.union(*(own_files(ROOT / name) for name in names)))


def clang_arguments(command: str) -> list[str]:
    """GCC's command without its precompiled header, and with its own library's headers, for Clang."""
    words = shlex.split(command)
    compiler = Path(next(word for word in words if word.endswith("++")))
    kept = [word for word in words if word.startswith(("-D", "-I", "-std", "-fPIC"))]
    for flag, folder in zip(words, words[1:], strict=False):
        if flag == "-isystem":
            kept += [flag, folder]
    environment = compiler.parent.parent
    gcc = next(environment.glob("lib/gcc/*/*"))
    triple = gcc.parent.name
    sysroot = environment / triple / "sysroot"
    kept += ["-isystem", str(environment / "include")]
    return [*kept, f"--target={triple}", f"--gcc-install-dir={gcc}", f"--sysroot={sysroot}"]


def main() -> int:
    tidy, build, passed = sys.argv[1], Path(sys.argv[2]).resolve(), Path(sys.argv[3])
    passed.mkdir(parents=True, exist_ok=True)
    units = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    commands = {Path(unit["file"]): unit["command"] for unit in units if build not in Path(unit["file"]).parents}

    def check(source: Path) -> bool:
        arguments = clang_arguments(commands[source])
        digest = hashlib.sha256(f"{tidy} {source} {arguments}".replace(str(ROOT), "").encode())
        settings = [folder / ".clang-tidy" for folder in source.parents if folder.is_relative_to(ROOT)]
        for file in [*filter(Path.exists, settings), *sorted(own_files(source))]:
            digest.update(file.read_bytes())
        mark = passed / digest.hexdigest()
        if mark.exists():
            return True
        result = subprocess.run([tidy, "--quiet", source, "--", *arguments], capture_output=True, text=True)
        if result.returncode == 0:
            mark.touch()
        else:
            print(result.stdout or result.stderr, flush=True)
        return result.returncode == 0

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(check, commands))
    print(f"clang-tidy: {sum(results)} of {len(results)} sources are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
