#!/usr/bin/env python3
"""Runs clang-tidy on what build/ compiles, skipping the units that passed before with the same content."""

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
TIDY = "clang-tidy-22"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "warpglass-tidy"


@cache
def own_includes(file: Path) -> tuple[Path, ...]:
    names = (line.split('"')[1] for line in file.read_text().splitlines() if line.startswith('#include "'))
    return tuple(ROOT / name for name in names if (ROOT / name).is_file())


def sources_of(unit: Path) -> tuple[Path, ...]:
    """A unity build joins a folder's sources into one unit, which is much quicker to check."""
    return own_includes(unit) if unit.parent.name == "Unity" else (unit,)


def content_key(unit: Path, flags: list[str], tool: bytes) -> str:
    """Covers the sources, the project's headers that they reach, the flags, the checks and the tool."""
    reached = list(sources_of(unit))
    for file in reached:
        reached += [header for header in own_includes(file) if header not in reached]
    digest = hashlib.sha256(tool + " ".join(flag for flag in flags if str(ROOT) not in flag).encode())
    for file in [ROOT / ".clang-tidy", *reached]:
        digest.update(file.read_bytes())
    return digest.hexdigest()


def flags_of(command: str) -> list[str]:
    """Leaves out what only GCC knows, and its precompiled headers."""
    return [word for found in re.findall(r" (-isystem \S+|-[DI]\S+|-std\S+|-fPIC)", command) for word in shlex.split(found)]


def passes(unit: Path, flags: list[str], tool: bytes) -> bool:
    stamp = PASSED / content_key(unit, flags, tool)
    if stamp.exists():
        return True
    command = [TIDY, f"--config-file={ROOT / '.clang-tidy'}", "--quiet", str(unit), "--", *flags, "-w"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    tool = subprocess.run([TIDY, "--version"], capture_output=True, check=True).stdout.splitlines()[0]
    folders = [ROOT / name for name in sys.argv[1:] or ["core", "app", "tests"]]
    units: dict[Path, list[str]] = {}
    for entry in json.loads((ROOT / "build/compile_commands.json").read_text()):
        unit = Path(entry["file"]).resolve()
        if any(source.is_relative_to(folder) for source in sources_of(unit) for folder in folders):
            units[unit] = flags_of(entry["command"])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(pool.map(lambda unit: passes(unit, units[unit], tool), units)).count(False)
    print(f"clang-tidy: {len(units)} units, {failures} with findings")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
