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
from typing import NamedTuple

# Other load can slow a shared machine for a minute, so each benchmark runs several times.
RUNS = 3


COMPILE = "bench --bench table_vs_dp --no-run"
BENCH = ["cargo", "bench", "--all-features", "--bench"]

# What the table of build profiles takes from the warm benchmark.
BY_PROFILE = (
    "^(independent/(table|formula)|ways_in/key|passed_on/(lookup|from_rows|apply)"
    "|bulk_x1/batch|pairs/distance|moves/successors)$"
)


@dataclass
class Run:
    # By the benchmark's group and name, after its profile and a colon unless that is the default.
    fastest: dict[str, float] = field(default_factory=dict)
    median: dict[str, float] = field(default_factory=dict)
    # By what was flushed and the method: the median and the 99th percentile.
    # It is empty where the benchmark cannot flush.
    cold: dict[tuple[str, str], tuple[float, float]] = field(default_factory=dict)
    # By the KiB that the program touches between calls: the table's time and the formula's.
    working_set: dict[int, tuple[float, float]] = field(default_factory=dict)
    # CPU-seconds, by the cargo command.
    builds: dict[str, float] = field(default_factory=dict)

    def both(self, name: str) -> tuple[float, float]:
        return self.fastest[name], self.median[name]


class Job(NamedTuple):
    prefix: str
    command: list[str]
    env: dict[str, str]


def jobs(root: Path) -> list[Job]:
    """Each benchmark in the default build, and part of the warm one in each other build."""

    def profile(name: str, *settings: str) -> Job:
        flags = [f"--config=profile.bench.package.stone-moves.{setting}" for setting in settings]
        return Job(f"{name}:", [*BENCH, "warm", *flags, "--", BY_PROFILE], {})

    found = [Job("", [*BENCH, target], {}) for target in ("table_vs_dp", "warm", "command")]
    found += [profile(level.strip("'"), f"opt-level={level}") for level in ("2", "'s'", "'z'")]
    checks = "debug-assertions=true", "overflow-checks=true"
    found += [profile(f"debug {level}", f"opt-level={level}", *checks) for level in (0, 1)]
    oldest = root / "target/tools/msrv/bin"
    if oldest.exists():
        env = {"PATH": f"{oldest}:{os.environ['PATH']}", "CARGO_TARGET_DIR": "target/msrv"}
        found.append(Job("oldest:", ["cargo", "bench", "--bench", "warm", "--", BY_PROFILE], env))
    return found


def measure(root: Path) -> Run:
    run = Run(builds=build_times(root))
    passes: defaultdict[str, list[tuple[float, float]]] = defaultdict(list)
    for job in jobs(root) * RUNS:
        with tempfile.TemporaryDirectory() as folder:
            recorded = Path(folder) / "figures.csv"
            env = {**os.environ, **job.env, "STONE_MOVES_FIGURES": str(recorded)}
            subprocess.run(job.command, cwd=root, env=env, check=True)
            for name, fastest, median in csv.reader(recorded.read_text().splitlines()):
                passes[job.prefix + name].append((float(fastest), float(median)))
    run.fastest = {name: min(low for low, _ in each) for name, each in passes.items()}
    run.median = {name: statistics.median(mid for _, mid in each) for name, each in passes.items()}

    run.cold = {
        (flushed, method): times for (flushed, method), times in printed(root, "cold").items()
    }
    run.working_set = {int(kib): times for (kib,), times in printed(root, "working_set").items()}
    return run


def printed(root: Path, target: str) -> dict[tuple[str, ...], tuple[float, float]]:
    """The two figures that end each row of a benchmark's output, as medians of its runs."""
    rows: defaultdict[tuple[str, ...], list[tuple[float, float]]] = defaultdict(list)
    for _ in range(RUNS):
        output = subprocess.check_output([*BENCH, target], cwd=root, text=True)
        for key, first, second in re.findall(
            r"^ *(\S+)[ ,]+(-?[\d.]+)[ ,]+(-?[\d.]+)$", output, re.M
        ):
            rows[tuple(key.split(","))].append((float(first), float(second)))
    return {
        key: (statistics.median(a for a, _ in runs), statistics.median(b for _, b in runs))
        for key, runs in rows.items()
    }


def build_times(root: Path) -> dict[str, float]:
    """Each command starts from an empty folder, with the profile that a dependency gets."""
    seconds = {}
    for command in ("check", "build", "build --no-default-features", "build --release", COMPILE):
        with tempfile.TemporaryDirectory() as folder:
            flags = ["--target-dir", folder, "--config=profile.dev.package.stone-moves.opt-level=0"]
            before = os.times()
            subprocess.run(["cargo", *command.split(), *flags], cwd=root, check=True)
            after = os.times()
        seconds[command] = sum(after[2:4]) - sum(before[2:4])
    return seconds


def firmware_tables(root: Path) -> dict[str, str]:
    """The tables of the embedded page by name, or none without the emulators."""
    if not (root / "target/tools/bin/simavr").exists():
        print("docs/embedded.md is left as it is: its figures need .ci/install")
        return {}
    scripts = [root / "tests/firmware" / name for name in ("costs", "budgets")]
    printed = "".join(subprocess.check_output([script], text=True) for script in scripts)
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
