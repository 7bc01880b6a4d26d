#!/usr/bin/env python3
"""Runs clang-tidy on every source in build/, skipping those that passed before with the same content."""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIDY = "clang-tidy-19"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "warpglass-tidy"


@cache
def own_includes(file: Path) -> tuple[Path, ...]:
    names = (line.split('"')[1] for line in file.read_text().splitlines() if line.startswith('#include "'))
    return tuple(ROOT / name for name in names if (ROOT / name).is_file())


def content_key(source: Path, command: str, tool: bytes) -> str:
    """Covers the source, the project's headers that it reaches, its flags, the checks and the tool."""
    reached = [source]
    for file in reached:
        reached += [header for header in own_includes(file) if header not in reached]
    flags = [flag for flag in shlex.split(command) if flag.startswith(("-D", "-std")) and str(ROOT) not in flag]
    digest = hashlib.sha256(tool + " ".join(flags).encode())
    for file in [ROOT / ".clang-tidy", *reached]:
        digest.update(file.read_bytes())
    return digest.hexdigest()


def passes(source: Path, key: str) -> bool:
    if (PASSED / key).exists():
        return True
    command = [TIDY, "-p", str(ROOT / "build"), "--quiet", "--extra-arg=-w", str(source)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode == 0:
        (PASSED / key).touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    tool = subprocess.run([TIDY, "--version"], capture_output=True, check=True).stdout.splitlines()[0]
    folders = [ROOT / name for name in sys.argv[1:] or ["core", "app", "tests"]]
    keys: dict[Path, str] = {}
    for entry in json.loads((ROOT / "build/compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve()
        if any(source.is_relative_to(folder) for folder in folders):
            keys[source] = content_key(source, entry["command"], tool)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(pool.map(passes, keys, keys.values())).count(False)
    print(f"clang-tidy: {len(keys)} files, {failures} with findings")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
