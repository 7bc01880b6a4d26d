#!/usr/bin/env python3
"""Checks that includes run only in the direction that the table of folders in docs/architecture.md states."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
QT_BEYOND_CORE = re.compile(r"Q(Widget|Application|GuiApplication|Painter|Color|Font|Image)\b")


def stated_ranks() -> dict[str, int]:
    """Folders in one row of the table share a rank, and may not include each other."""
    rows = re.findall(r"^\| (`(?:core|app)/[^|]*)\|", (ROOT / "docs/architecture.md").read_text(), re.MULTILINE)
    return {folder: rank for rank, row in enumerate(rows) for folder in re.findall(r"`([^`]+)`", row)}


def faults_in(file: Path, ranks: dict[str, int]) -> Iterator[str]:
    folder = file.parent.relative_to(ROOT).as_posix()
    if folder not in ranks:
        yield f"{folder} is missing from docs/architecture.md"
        return
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
        match = re.match(r'#include ([<"])(.*)[>"]', line)
        if not match:
            continue
        name = match[2]
        if match[1] == '"':
            other = name.rpartition("/")[0]
            # The runtime shares the declarations of its calls with the programs that make them.
            is_runtime_api = folder == "app/runtime" and other == "resources/cuda-headers/warpglass"
            is_allowed = is_runtime_api or other == folder or ranks.get(other, len(ranks)) < ranks[folder]
        elif folder.startswith("core"):
            is_allowed = not name.startswith("Q") and name not in ("fstream", "filesystem", "iostream")
        else:
            is_allowed = folder.startswith("app/gui") or not QT_BEYOND_CORE.match(name)
        if not is_allowed:
            yield f"{file.relative_to(ROOT)}:{number}: {folder} may not include {name}"


def main() -> int:
    ranks = stated_ranks()
    files = sorted(file for top in ("core", "app") for file in (ROOT / top).rglob("*") if file.suffix in (".cpp", ".h"))
    faults = [fault for file in files for fault in faults_in(file, ranks)]
    print(*faults, f"includes: {len(files)} files, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
