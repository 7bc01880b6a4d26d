#!/usr/bin/env python3
"""Runs clang-tidy on every source in build/, skipping those that passed before with the same content."""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIDY = "clang-tidy-19"
CLANG = "clang++-19"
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


def findings_in(source: Path, flags: tuple[str, ...]) -> str:
    command = [TIDY, f"--config-file={ROOT / '.clang-tidy'}", "--quiet", str(source), "--", *flags, "-w"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    return "" if result.returncode == 0 else result.stdout or result.stderr


def is_valid(source: Path, flags: tuple[str, ...]) -> bool:
    command = [CLANG, "-fsyntax-only", "-w", "-ferror-limit=1", *flags, str(source)]
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def check(flags: tuple[str, ...], keys: dict[Path, str]) -> int:
    """Returns how many groups of these sources have findings. Most of the time goes on library headers, so they are
    tried as one file, which is halved for as long as two of them use one private name."""
    with tempfile.TemporaryDirectory() as scratch:
        together = Path(scratch) / "together.cpp"
        together.write_text("".join(f'#include "{source}"  // NOLINT\n' for source in keys))
        compiles = len(keys) == 1 or is_valid(together, flags)
        findings = findings_in(together, flags) if compiles else ""
    if not compiles:
        sources = list(keys.items())
        return sum(check(flags, dict(half)) for half in (sources[::2], sources[1::2]))
    if findings:
        print(findings, flush=True)
        return 1
    for key in keys.values():
        (PASSED / key).touch()
    return 0


def flags_of(command: str) -> tuple[str, ...]:
    return tuple(word for found in re.findall(r" (-isystem \S+|-[DI]\S+|-std\S+|-fPIC)", command) for word in shlex.split(found))


def main() -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    tool = subprocess.run([TIDY, "--version"], capture_output=True, check=True).stdout.splitlines()[0]
    folders = [ROOT / name for name in sys.argv[1:] or ["core", "app", "tests"]]
    batches: dict[tuple[Path, tuple[str, ...]], dict[Path, str]] = defaultdict(dict)
    total = 0
    for entry in json.loads((ROOT / "build/compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve()
        if any(source.is_relative_to(folder) for folder in folders):
            total += 1
            key = content_key(source, entry["command"], tool)
            if not (PASSED / key).exists():
                batches[source.parent, flags_of(entry["command"])][source] = key
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = sum(pool.map(check, [flags for _, flags in batches], batches.values()))
    print(f"clang-tidy: {total} files, {failures} groups with findings")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
