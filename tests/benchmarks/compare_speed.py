#!/usr/bin/env python3
"""compare_speed.py OTHER_CLI [reference] [cards]: from the project's root, holds this build's speed against another's.

`reference` runs every row of runs.csv. `cards` runs each kernel's first row on three large chips, with 40 times the grid.
The commands take turns, so that a busy spell slows them alike, and the fastest round counts.
"""

import csv
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from statistics import geometric_mean

CLI = os.environ.get("WARPGLASS_CLI", "build/bin/warpglass-cli")
REFERENCE = Path("tests/data/reference")
CARDS = ["h100", "a100", "rtx4090"]
CARD_SCALE = 40
CARD_ROUNDS = 3
# These runs take some 20 ms, so one hiccup of the host can spoil three of them.
REFERENCE_ROUNDS = 15

Row = dict[str, str]


def launch_flags(row: Row, scale: int) -> list[str]:
    """A larger grid needs larger buffers, and larger counts of their elements."""
    width, height = map(int, row["grid"].split("x"))
    grid = f"{width}x{height * scale}" if height > 1 else str(width * scale)
    flags = ["run", str(REFERENCE / f"{row['kernel']}.ptx"), "--json", "--grid", grid, "--block", row["block"], "--regs", row["regs"]]
    for argument in row["args"].split():
        if f"[{argument}]" in row["args"]:
            flags += ["--arg", str(int(argument) * scale)]
        else:
            flags += ["--arg", re.sub(r"\[(\d+)\]", lambda size: f"[{int(size[1]) * scale}]", argument)]
    return flags


def fastest_seconds(commands: list[list[str]], rounds: int) -> list[float]:
    best = [float("inf")] * len(commands)
    for _ in range(rounds):
        for index, command in enumerate(commands):
            start = time.perf_counter()
            subprocess.run(command, capture_output=True, check=True)
            best[index] = min(best[index], time.perf_counter() - start)
    return best


def summary(ratios: list[float]) -> str:
    return f"{geometric_mean(ratios):.2f}x, at least {min(ratios):.2f}x"


def compare_reference(other: str, rows: list[Row]) -> None:
    by_kernel: dict[str, list[float]] = {}
    for row in rows:
        flags = [*launch_flags(row, 1), "--gpu", "gtx480-sim"]
        for column in ["max_blocks", "scheduler", "core_clock", "mem_clock"]:
            flags += ["--" + column.replace("_", "-"), row[column]]
        theirs, ours = fastest_seconds([[other, *flags], [CLI, *flags, "--jobs", "1"]], REFERENCE_ROUNDS)
        by_kernel.setdefault(row["kernel"], []).append(theirs / ours)
    for kernel, ratios in by_kernel.items():
        print(f"gtx480-sim {kernel:14} {summary(ratios)}")
    print(f"gtx480-sim, all rows: {summary([ratio for ratios in by_kernel.values() for ratio in ratios])}", flush=True)


def compare_cards(other: str, rows: list[Row]) -> None:
    first_rows = {row["kernel"]: row for row in reversed(rows)}
    for card in CARDS:
        on_one, on_two = [], []
        for kernel, row in first_rows.items():
            flags = [*launch_flags(row, CARD_SCALE), "--gpu", card]
            commands = [[other, *flags], [CLI, *flags, "--jobs", "1"], [CLI, *flags, "--jobs", "2"]]
            theirs, one, two = fastest_seconds(commands, CARD_ROUNDS)
            on_one.append(theirs / one)
            on_two.append(one / two)
            print(f"{card:10} {kernel:14} other {theirs:5.2f} s, one thread {one:5.2f} s, two {two:5.2f} s", flush=True)
        print(f"{card}: one thread {summary(on_one)}; two threads against one {summary(on_two)}")


def main() -> None:
    other, *wanted = sys.argv[1:]
    rows = list(csv.DictReader((REFERENCE / "runs.csv").read_text().splitlines()))
    if not wanted or "reference" in wanted:
        compare_reference(other, rows)
    if not wanted or "cards" in wanted:
        compare_cards(other, rows)


if __name__ == "__main__":
    main()
