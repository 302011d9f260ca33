"""Runs the benchmarks once, and writes their figures into the docs and the chart.

Usage: python3 benches/report
"""

import re
import subprocess
from pathlib import Path

import chart
from measure import Run, measure

ROOT = Path(__file__).resolve().parents[2]

# A benchmark's name, its title, and its table's bytes, which the library's tests pin.
METHODS = [
    ("table", "`minimum_stone_moves`", "33,312"),
    ("formula", "`formula`", "0"),
    ("phf_map", "`phf_map`", "259,312"),
    ("dp", "`dp`", "0"),
    ("fx_hash_map", "FxHashMap", "heap"),
    ("backtracking", "backtracking", "0"),
    ("hungarian", "Hungarian", "0"),
]
OWN_METHODS = METHODS[:4]


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 20 else f"{value:.1f}" if value >= 1 else f"{value:.2f}"


def table(titles: list[str], rows: list[list[str | float]]) -> str:
    cells = [[cell if isinstance(cell, str) else figure(cell) for cell in row] for row in rows]
    rule = ["---"] + ["---:"] * (len(titles) - 1)
    return "\n".join(f"| {' | '.join(row)} |" for row in [titles, rule, *cells])


def headline(run: Run) -> str:
    rows: list[list[str | float]] = [
        [title, size, run.fastest[f"independent/{name}"], run.cold["data", name][0]]
        for name, title, size in OWN_METHODS
    ]
    rows.append(
        ["`batch`, with AVX2", "33,312, for its fallback", run.fastest["bulk_x1/batch"], ""]
    )
    return table(["Method", "Table bytes", "Warm, ns a grid", "Cold, ns a call"], rows)


def targets(run: Run) -> str:
    def ratio(slow: str, fast: str) -> list[str | float]:
        names = [name if "/" in name else f"independent/{name}" for name in (slow, fast)]
        return [f"{times[names[0]] / times[names[1]]:.2f}" for times in (run.fastest, run.median)]

    cold = run.cold["data", "table"][0] / run.cold["data", "formula"][0]
    lines = [f"{1000 / times['command/text']:.2f}" for times in (run.fastest, run.median)]
    rows: list[list[str | float]] = [
        ["table ÷ floor", "at most 2.5", "1.5", *ratio("table", "floor")],
        ["table ÷ floor, in a plain loop", "", "", *ratio("plain_loop/table", "plain_loop/floor")],
        ["DP ÷ table", "at least 50", "", *ratio("dp", "table")],
        ["`phf_map` ÷ table", "at least 8", "", *ratio("phf_map", "table")],
        ["FxHashMap ÷ table", "at least 2", "", *ratio("fx_hash_map", "table")],
        ["DP ÷ floor", "at most 350", "", *ratio("dp", "floor")],
        ["formula ÷ floor", "at most 18", "8", *ratio("formula", "floor")],
        ["cold table ÷ cold formula", "at least 3", "", "", f"{cold:.2f}"],
        ["batch ÷ floor", "at most 0.65", "", *ratio("bulk_x1/batch", "floor")],
        ["batch ÷ `memcpy`", "", "1.5", *ratio("bulk_x1/batch", "bulk_x1/memcpy")],
        ["command, million lines a second", "at least 1", "", *lines],
    ]
    return table(["", "Target", "Aim", "Fastest", "Median"], rows)


def warm(run: Run) -> str:
    rows: list[list[str | float]] = [
        [title, *run.both(f"independent/{name}"), *run.both(f"chain/{name}")]
        for name, title, _ in [("floor", "one load (the floor)", ""), *METHODS]
    ]
    return table(
        ["ns a grid", "Independent, fastest", "median", "Chained, fastest", "median"], rows
    )


def cold(run: Run) -> str:
    methods = [("empty_call", "an empty call", ""), *METHODS, ("batch_of_32", "`batch` of 32", "")]
    rows: list[list[str | float]] = [
        [title, *run.cold["data", name], *run.cold["all", name]] for name, title, _ in methods
    ]
    return table(["ns a call", "Data flushed, median", "99th", "Code too, median", "99th"], rows)


def bulk(run: Run) -> str:
    rows: list[list[str | float]] = [
        [
            f"{24_310 * times:,}",
            *run.both(f"bulk_x{times}/batch"),
            *run.both(f"bulk_x{times}/memcpy"),
        ]
        for times in (1, 10, 1000)
    ]
    return table(["Grids", "`batch`, fastest", "median", "`memcpy`, fastest", "median"], rows)


def others(run: Run) -> str:
    titles = {
        "plain_loop/floor": "the floor, in a plain loop",
        "plain_loop/table": "`minimum_stone_moves`, in a plain loop",
        "plans/moves": "`Grid::moves`, a whole plan",
        "plans/best_moves": "`Grid::best_moves`, all of them",
        "pairs/distance": "`distance`",
        "pairs/min_cost_flow": "a general minimum-cost flow",
        "command/text": "the command, a line to text",
        "command/csv": "the command, a line to CSV",
        "command/json": "the command, a line to JSON",
    }
    return table(
        ["ns", "Fastest", "Median"], [[title, *run.both(name)] for name, title in titles.items()]
    )


def fill(page: Path, **blocks: str) -> None:
    """Replaces what stands between `<!-- name -->` and `<!-- end -->`."""
    text = page.read_text(encoding="utf-8")
    for name, block in blocks.items():
        marked = f"<!-- {name} -->\n\n{block}\n\n<!-- end -->"
        text, count = re.subn(f"<!-- {name} -->.*?<!-- end -->", marked, text, flags=re.DOTALL)
        assert count == 1, f"{page} has no place for {name}"
    page.write_text(text, encoding="utf-8")


def machine() -> str:
    info = Path("/proc/cpuinfo").read_text()
    name, family, model = (
        re.findall(rf"^{field}\s*: (.*)", info, re.MULTILINE)[0]
        for field in ("model name", "cpu family", "model")
    )
    rustc = " ".join(subprocess.check_output(["rustc", "--version"], text=True).split()[:2])
    virtual = ", a virtual machine" if "hypervisor" in info else ""
    return f"Measured on {name} (family {family}, model {model}){virtual}, with {rustc}."


def main() -> None:
    run = measure(ROOT)
    fill(ROOT / "README.md", headline=headline(run))
    fill(
        ROOT / "docs/performance.md",
        machine=machine(),
        targets=targets(run),
        warm=warm(run),
        cold=cold(run),
        bulk=bulk(run),
        others=others(run),
    )
    bars = [
        chart.Row(
            title.strip("`"),
            run.fastest[f"independent/{name}"],
            run.cold["data", name][0],
            "`" in title,
        )
        for name, title, _ in METHODS
    ]
    bars.append(chart.Row("batch", run.fastest["bulk_x1/batch"], None, True))
    (ROOT / "docs/speed.svg").write_text(chart.draw(bars, figure), encoding="utf-8")
    print(targets(run))


if __name__ == "__main__":
    main()
