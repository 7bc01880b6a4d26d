#!/usr/bin/env python3
"""compare_card.py TABLE GPU [FAMILY...]: from the project's root, holds the model against time_on_card.py's table.

The toolkit is hidden, as on most users' machines. An error is the larger of model over real and real over model, less one.
"""

import csv
import json
import os
import shlex
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from statistics import mean

CLI = os.environ.get("WARPGLASS_CLI", "build/bin/warpglass-cli")


def model_us(row: dict[str, str], gpu: str) -> float:
    command = [CLI, "run", *shlex.split(row["run"]), "--gpu", gpu, "--compile", "optimized", "--json"]
    hidden = {"WARPGLASS_NVCC": "none", "WARPGLASS_PTXAS": "none"}
    done = subprocess.run(command, env=os.environ | hidden, capture_output=True, text=True, check=True)
    return float(json.loads(done.stdout)["time_us"])


def main() -> None:
    table, gpu, *wanted = sys.argv[1:]
    errors: dict[str, list[float]] = defaultdict(list)
    sweeps: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for row in csv.DictReader(Path(table).read_text().splitlines()):
        if wanted and row["family"] not in wanted:
            continue
        real, model = float(row["real_us"]), model_us(row, gpu)
        errors[row["family"]].append(max(model / real, real / model) - 1)
        if row["sweep"]:
            sweeps[row["sweep"]].append((model, real))
        print(f"{row['case']:28} real {real:7.1f} us, model {model:7.1f} us, {model / real:.2f}x", flush=True)
    for family, found in errors.items():
        print(f"{family:12} {len(found):2} launches, mean {mean(found):4.0%}, worst {max(found):4.0%}")
    print(f"Mean over families: {mean(map(mean, errors.values())):.1%}")
    for sweep, points in sweeps.items():
        _, picked = min(points)
        print(f"The pick for {sweep} is {picked / min(real for _, real in points) - 1:.1%} slower than the best")


if __name__ == "__main__":
    main()
