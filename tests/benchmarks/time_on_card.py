#!/usr/bin/env python3
"""time_on_card.py TABLE: times each launch of a table on the card in this machine, and prints the table again.

It needs nvcc and CuPy, and runs from the project's root. A row's `run` holds the flags of `warpglass-cli run`. Each
launch starts with a cold L2, as the model's does. Its time is the median of 31, between CUDA events, less that of an
empty kernel, so the fixed cost of launching is left out.
"""

import argparse
import csv
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import cupy
import numpy

TYPES = {"f32": numpy.float32, "f64": numpy.float64, "i32": numpy.int32, "u32": numpy.uint32}
REPEATS = 31


def launch_of(row: dict[str, str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser()
    for name in ("file", "--kernel", "--grid", "--block", "--regs"):
        parser.add_argument(name)
    parser.add_argument("--dyn-smem", type=int, default=0)
    parser.add_argument("--arg", action="append", default=[])
    parser.add_argument("-D", action="append", default=[], dest="defines")
    return parser.parse_args(shlex.split(row["run"]))


def compile_to(cubin: Path, launch: argparse.Namespace) -> None:
    flags = [f"-D{define}" for define in launch.defines]
    if launch.regs:
        flags.append(f"-maxrregcount={launch.regs}")
    subprocess.run(["nvcc", "-cubin", "-arch=native", "-w", *flags, "-o", cubin, launch.file], check=True)


def kernel_in(cubin: Path, name: str) -> Any:
    symbol = re.findall(rf"\.text\.(_Z{len(name)}{name}\w*|{name}\b)".encode(), cubin.read_bytes())[0]
    return cupy.RawModule(path=str(cubin)).get_function(symbol.decode())


def buffer(element: Any, count: int, filling: str | None) -> Any:
    if bounds := re.fullmatch(r"random\((\d+),(\d+)\)", filling or ""):
        least, most = int(bounds[1]), int(bounds[2])
        if element is numpy.float32:
            return cupy.random.uniform(least, most, count).astype(element)
        return cupy.random.randint(least, most + 1, count).astype(element)
    make = {None: cupy.zeros, "ones": cupy.ones, "iota": cupy.arange}[filling]
    return make(count, dtype=element)


def argument(text: str) -> Any:
    if found := re.fullmatch(r"(\w+)\[(\d+)\](?::(.+))?", text):
        return buffer(TYPES[found[1]], int(found[2]), found[3])
    return numpy.float32(text) if "." in text else numpy.int32(text)


def shape(text: str) -> tuple[int, ...]:
    return tuple(int(side) for side in text.split("x"))


def median_us(launch: Callable[[], None], ballast: Any) -> float:
    times = []
    for _ in range(REPEATS):
        start, end = cupy.cuda.Event(), cupy.cuda.Event()
        ballast.sum()  # Reading it empties the L2, and keeps the card busy while the rest is queued.
        start.record()
        launch()
        end.record()
        end.synchronize()
        times.append(1000 * cupy.cuda.get_elapsed_time(start, end))
    return statistics.median(times)


def time_of(kernel: Any, launch: argparse.Namespace, ballast: Any) -> float:
    arguments = tuple(argument(text) for text in launch.arg)
    grid, block = shape(launch.grid), shape(launch.block)
    return median_us(lambda: kernel(grid, block, arguments, shared_mem=launch.dyn_smem), ballast)


def main() -> None:
    rows = list(csv.DictReader(Path(sys.argv[1]).read_text().splitlines()))
    launches = [launch_of(row) for row in rows]
    with tempfile.TemporaryDirectory() as scratch:
        cubins = [Path(scratch, f"{index}.cubin") for index in range(len(rows))]
        with ThreadPoolExecutor() as pool:
            list(pool.map(compile_to, cubins, launches))
        kernels = [kernel_in(cubin, launch.kernel) for cubin, launch in zip(cubins, launches)]
    ballast = cupy.zeros(1 << 28, dtype=numpy.float32)
    empty = cupy.RawKernel('extern "C" __global__ void empty() {}', "empty")
    empty_us = median_us(lambda: empty((1,), (32,), ()), ballast)
    table = csv.DictWriter(sys.stdout, list(rows[0]), lineterminator="\n")
    table.writeheader()
    for row, launch, kernel in zip(rows, launches, kernels):
        row["regs"] = str(kernel.num_regs)
        row["real_us"] = f"{time_of(kernel, launch, ballast) - empty_us:.2f}"
        table.writerow(row)


if __name__ == "__main__":
    main()
