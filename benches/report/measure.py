"""Runs `cargo bench` and collects its figures, in nanoseconds."""

import csv
import json
import os
import statistics
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Run:
    # By criterion's name for the benchmark.
    fastest: dict[str, float] = field(default_factory=dict)
    median: dict[str, float] = field(default_factory=dict)
    # By what was flushed and the method: the median and the 99th percentile.
    cold: dict[tuple[str, str], tuple[float, float]] = field(default_factory=dict)

    def both(self, name: str) -> tuple[float, float]:
        return self.fastest[name], self.median[name]


def measure(root: Path) -> Run:
    run = Run()
    bench = ["cargo", "bench", "--all-features", "--bench"]
    # An empty folder keeps the results of other runs out.
    with tempfile.TemporaryDirectory() as results:
        env = {**os.environ, "CRITERION_HOME": results}
        subprocess.run([*bench, "warm", "--bench", "command"], cwd=root, env=env, check=True)
        for folder in Path(results).glob("*/*/new"):
            about = json.loads((folder / "benchmark.json").read_text())
            sample = json.loads((folder / "sample.json").read_text())
            elements = about["throughput"]["Elements"]
            nanos = [
                time / turns / elements for time, turns in zip(sample["times"], sample["iters"])
            ]
            run.fastest[about["full_id"]] = min(nanos)
            run.median[about["full_id"]] = statistics.median(nanos)

    lines = subprocess.check_output([*bench, "cold"], cwd=root, text=True).splitlines()
    for flushed, method, median, tail in csv.reader(lines):
        run.cold[flushed, method] = float(median), float(tail)
    return run
