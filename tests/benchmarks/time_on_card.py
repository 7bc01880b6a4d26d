#!/usr/bin/env python3
"""time_on_card.py TABLE KERNELS: times each launch of a table on the card in this machine, and prints the table again.

It needs nvcc and CuPy. Each launch starts with a cold L2, as the model's does. Its time is the median of 31, between
CUDA events, less that of an empty kernel, so the fixed cost of launching is left out.
"""
import csv
import re
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import cupy
import numpy

TYPES = {"f32": numpy.float32, "f64": numpy.float64, "i32": numpy.int32, "u32": numpy.uint32, "u64": numpy.uint64}
REPEATS = 31


def compiled(source: Path, name: str, defines: list[str]) -> Any:
    with tempfile.TemporaryDirectory() as scratch:
        cubin = Path(scratch, "kernel.cubin")
        flags = [f"-D{define}" for define in defines]
        subprocess.run(["nvcc", "-cubin", "-arch=native", "-w", *flags, "-o", cubin, source], check=True)
        mangled = re.findall(rf"\.text\.(_Z{len(name)}{name}\w*)".encode(), cubin.read_bytes())[0]
        return cupy.RawModule(path=str(cubin)).get_function(mangled.decode())


def argument(text: str) -> Any:
    if buffer := re.fullmatch(r"(\w+)\[(\d+)\](:iota)?", text):
        make = cupy.arange if buffer[3] else cupy.zeros
        return make(int(buffer[2]), dtype=TYPES[buffer[1]])
    if typed := re.fullmatch(r"(\w+):(.+)", text):
        return TYPES[typed[1]](float(typed[2]))
    return numpy.float32(text) if "." in text else numpy.int32(text)


def shape(text: str) -> tuple[int, ...]:
    return tuple(int(side) for side in text.split("x"))


def median_us(launch: Callable[[], None], ballast: Any) -> float:
    times = []
    for _ in range(REPEATS):
        start, end = cupy.cuda.Event(), cupy.cuda.Event()
        ballast.sum()  # reading it empties the L2, and keeps the card busy while the rest is queued
        start.record()
        launch()
        end.record()
        end.synchronize()
        times.append(1000 * cupy.cuda.get_elapsed_time(start, end))
    return statistics.median(times)


def time_of(row: dict[str, str], kernels: Path, ballast: Any) -> float:
    source = kernels / row.get("file", row["kernel"] + ".cu")
    kernel = compiled(source, row["kernel"], row.get("defines", "").split())
    arguments = tuple(argument(text) for text in row["args"].split())
    grid, block = shape(row["grid"]), shape(row["block"])
    row["regs"] = str(kernel.num_regs)
    return median_us(lambda: kernel(grid, block, arguments, shared_mem=int(row["dyn_smem"])), ballast)


def main() -> None:
    rows = list(csv.DictReader(Path(sys.argv[1]).open()))
    ballast = cupy.zeros(1 << 28, dtype=numpy.float32)
    empty = cupy.RawKernel('extern "C" __global__ void empty() {}', "empty")
    empty_us = median_us(lambda: empty((1,), (32,), ()), ballast)
    table = csv.DictWriter(sys.stdout, list(rows[0]), lineterminator="\n")
    table.writeheader()
    for row in rows:
        row["real_us"] = f"{time_of(row, Path(sys.argv[2]), ballast) - empty_us:.2f}"
        table.writerow(row)


if __name__ == "__main__":
    main()
