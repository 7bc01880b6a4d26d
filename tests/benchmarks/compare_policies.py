#!/usr/bin/env python3
"""From the project's root, runs the policies on kernels of Rodinia and Parboil, and prints what they gain.

The folders are checkouts of github.com/yuhc/gpu-rodinia and github.com/yuhc/gpu-parboil.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean
from typing import Any

import suite_launches
from suite_launches import Launch

CLI = os.environ.get("WARPGLASS_CLI", "build/bin/warpglass-cli")
COLUMNS = ["best fixed", "DYNCTA", "performance", "energy speed", "energy"]


@dataclass
class Gains:
    name: str
    commonest_class: str
    figures: list[float]  # by column, against no policy


def run(*flags: str | Path, status: int = 0) -> Any:
    done = subprocess.run([CLI, "run", *flags, "--json", "--jobs", "1"], capture_output=True, text=True)
    if done.returncode != status:
        sys.exit(f"{flags[0]}: status {done.returncode}\n{done.stderr}")
    return json.loads(done.stdout)


def write_scenario(launch: Launch, setup: list[str], scenario: Path) -> None:
    source = scenario.with_suffix(".cu")
    source.write_text(launch.source)
    flags = ["--kernel", launch.kernel, "--grid", launch.grid, "--block", launch.block, "--dyn-smem", str(launch.dyn_smem)]
    flags += [f"--symbol={symbol}" for symbol in launch.symbols]
    # A long list of values does not fit on a command line, so it goes into the saved file.
    flags += [f"--arg={arg if len(arg) < 1000 else arg.partition(':')[0]}" for arg in launch.args.split()]
    run(source, *flags, *setup, "--compile", "optimized", "--max-cycles", "1", "--save", scenario, status=3)
    saved = json.loads(scenario.read_text())
    saved["launches"][0]["args"] = launch.args.split()
    del saved["max_cycles"]
    scenario.write_text(json.dumps(saved))


def shortest_time_with_fixed_blocks(scenario: Path, plain: Any) -> float:
    """Tries ever fewer blocks, until a count is 3% slower than the best."""
    shortest: float = plain["time_us"]
    for blocks in range(plain["launches"][0]["blocks_per_sm"] - 1, 0, -1):
        time = run(scenario, "--max-blocks", str(blocks))["time_us"]
        if time > 1.03 * shortest:
            break
        shortest = min(shortest, time)
    return shortest


def gains_of(launch: Launch, include_folders: list[Path], options: argparse.Namespace) -> Gains:
    setup = ["--gpu", options.gpu, "--scheduler", options.scheduler, *(f"-I{folder}" for folder in include_folders)]
    with tempfile.TemporaryDirectory() as scratch:
        scenario = Path(scratch, f"{launch.kernel}.warpglass")
        write_scenario(launch, setup, scenario)
        plain = run(scenario)
        dyncta = run(scenario, "--policy", "dyncta")
        performance = run(scenario, "--policy", "equalizer-performance")
        energy = run(scenario, "--policy", "equalizer-energy")
        times = [shortest_time_with_fixed_blocks(scenario, plain), dyncta["time_us"], performance["time_us"], energy["time_us"]]
    figures = [plain["time_us"] / time for time in times] + [energy["energy_uj"] / plain["energy_uj"]]
    classes = Counter(epoch["diagnosis"] for epoch in performance["epochs"])
    gains = Gains(f"{launch.program} {launch.kernel}", classes.most_common(1)[0][0], figures)
    facts = f"{plain['cycles']:8} cycles, {plain['launches'][0]['regs']:3} registers, {gains.commonest_class}"
    print_row(gains.name, figures, facts)
    return gains


def print_row(name: str, figures: list[float], remark: str = "") -> None:
    print(f"{name:44}", *(f"{figure:12.3f}" for figure in figures), " ", remark, flush=True)


def print_summary(found: list[Gains]) -> None:
    def columns(group: list[Gains]) -> list[tuple[float, ...]]:
        return list(zip(*(gains.figures for gains in group)))

    for name in sorted({gains.commonest_class for gains in found}):
        group = [gains for gains in found if gains.commonest_class == name]
        print_row(f"Geometric mean of {len(group)} {name}", [geometric_mean(column) for column in columns(group)])
    print_row(f"Geometric mean of all {len(found)}", [geometric_mean(column) for column in columns(found)])
    print_row("Least", [min(column) for column in columns(found)])
    print_row("Most", [max(column) for column in columns(found)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rodinia", type=Path)
    parser.add_argument("parboil", type=Path)
    parser.add_argument("programs", nargs="*", help="run only these")
    parser.add_argument("--gpu", default="gtx480-sim")
    parser.add_argument("--scheduler", default="gto")
    parser.add_argument("--ptxas", action="store_true", help="take its counts of registers, and not the estimate")
    options = parser.parse_args()
    os.environ["WARPGLASS_NVCC"] = "none"
    if not options.ptxas:
        os.environ["WARPGLASS_PTXAS"] = "none"

    jobs = [(launch, [options.rodinia / "cuda" / launch.program]) for launch in suite_launches.rodinia()]
    for launch in suite_launches.parboil():
        own_folder = options.parboil / "benchmarks" / launch.program / "src/cuda"
        jobs.append((launch, [own_folder, options.parboil / "common/include"]))
    jobs = [(launch, folders) for launch, folders in jobs if not options.programs or launch.program in options.programs]
    print(" " * 44, *(f"{column:>12}" for column in COLUMNS))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        print_summary(list(pool.map(lambda job: gains_of(*job, options), jobs)))


if __name__ == "__main__":
    main()
