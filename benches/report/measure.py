"""Runs the benchmarks and collects their figures, in nanoseconds."""

import csv
import os
import platform
import re
import statistics
import subprocess
import tempfile
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

# A neighbour can slow a shared machine for a minute, so the samples are spread over several.
PASSES = 4


@dataclass
class Run:
    # By the benchmark's group and name.
    fastest: dict[str, float] = field(default_factory=dict)
    median: dict[str, float] = field(default_factory=dict)
    # By what was flushed and the method: the median and the 99th percentile.
    # It is empty where the benchmark cannot flush.
    cold: dict[tuple[str, str], tuple[float, float]] = field(default_factory=dict)

    def both(self, name: str) -> tuple[float, float]:
        return self.fastest[name], self.median[name]


def measure(root: Path) -> Run:
    run = Run()
    bench = ["cargo", "bench", "--all-features", "--bench"]
    samples: defaultdict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        recorded = Path(folder) / "samples.csv"
        env = {**os.environ, "STONE_MOVES_SAMPLES": str(recorded)}
        for target in ("table_vs_dp", "warm", "command") * PASSES:
            subprocess.run([*bench, target], cwd=root, env=env, check=True)
        for name, *nanos in csv.reader(recorded.read_text().splitlines()):
            samples[re.sub(r"^round \d+ ", "", name)] += map(float, nanos)
    run.fastest = {name: min(nanos) for name, nanos in samples.items()}
    run.median = {name: statistics.median(nanos) for name, nanos in samples.items()}

    lines = subprocess.check_output([*bench, "cold"], cwd=root, text=True).splitlines()
    for flushed, method, median, tail in csv.reader(lines):
        run.cold[flushed, method] = float(median), float(tail)
    return run


def firmware_tables(root: Path) -> dict[str, str]:
    """The tables of the embedded page by name, or none without the emulators."""
    if not (root / "target/tools/bin/simavr").exists():
        print("docs/embedded.md is left as it is: its figures need .ci/install")
        return {}
    printed = subprocess.check_output([root / "tests/firmware/costs"], text=True)
    return dict(re.findall(r"<!-- (\S+) -->\s*(.*?)\s*<!-- end -->", printed, re.DOTALL))


def machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    info = cpuinfo.read_text() if cpuinfo.exists() else ""
    facts = dict(re.findall(r"^(.*?)\s*: (.*)", info, re.MULTILINE))
    name = facts.get("model name") or platform.processor() or platform.machine()
    if "cpu family" in facts:
        name += f" (family {facts['cpu family']}, model {facts['model']})"
    if "avx2" in facts.get("flags", ""):
        name += " with AVX2"
    rustc = " ".join(subprocess.check_output(["rustc", "--version"], text=True).split()[:2])
    virtual = ", a virtual machine" if "hypervisor" in info else ""
    return f"Measured on {name}{virtual}, under {platform.system()}, on {rustc}."
