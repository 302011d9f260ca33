"""Turns a run's figures into the docs' tables and charts."""

from math import comb

import chart
from measure import COMPILE, Run

# A benchmark's name, its title, and its table's bytes, which the checks pin.
METHODS = [
    ("table", "`minimum_stone_moves`", "33,312"),
    ("formula", "`formula`", "0"),
    ("phf_map", "`phf_map`", "about 260,000"),
    ("dp", "`dp`", "0"),
    ("fx_hash_map", "FxHashMap", "heap"),
    ("backtracking", "backtracking", "0"),
    ("hungarian", "Hungarian", "0"),
]
OWN_METHODS = METHODS[:4]

# Between single calls, a smaller ratio is within the noise.
CLEAR_LEAD = 1.5


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 20 else f"{value:.1f}" if value >= 1 else f"{value:.2f}"


def table(titles: list[str], rows: list[list[str | float]]) -> str:
    cells = [[cell if isinstance(cell, str) else figure(cell) for cell in row] for row in rows]
    rule = ["---"] + ["---:"] * (len(titles) - 1)
    return "\n".join(f"| {' | '.join(row)} |" for row in [titles, rule, *cells])


def headline(run: Run) -> str:
    titles = ["Method", "Table bytes", "Throughput, ns", "Latency, ns", "Cold, ns"]
    rows: list[list[str | float]] = [
        [
            title,
            size,
            run.fastest[f"independent/{name}"],
            run.fastest[f"chain/{name}"],
            cold_median(run, name) or "",
        ]
        for name, title, size in OWN_METHODS
    ]
    rows.append(["`batch`", "33,312, unread with SIMD", run.fastest["bulk_x1/batch"], "", ""])
    columns = len(titles) if run.cold else -1
    return table(titles[:columns], [row[:columns] for row in rows])


def cold_median(run: Run, name: str) -> float | None:
    """With the code flushed too, which is what a rare call meets."""
    return run.cold["all", name][0] if run.cold else None


def spares(run: Run) -> str:
    # Choose the empty cells, then share the spare stones among the others.
    classes = {"all": 24_310} | {str(n): comb(9, n) * comb(8, n) for n in range(1, 9)}
    rows: list[list[str | float]] = []
    for title, grids in classes.items():
        times = [run.fastest[f"spares_{title}/{name}"] for name in ("table", "phf_map", "dp")]
        rows.append([title, f"{grids:,}", *times, f"{times[2] / times[0]:,.0f}×"])
    return table(["Spare stones", "Grids", "Table, ns", "`phf_map`", "DP", "DP ÷ table"], rows)


def warm(run: Run) -> str:
    rows: list[list[str | float]] = [
        [title, *run.both(f"independent/{name}"), *run.both(f"chain/{name}")]
        for name, title, _ in [("floor", "one load (the floor)", ""), *METHODS]
    ]
    return table(
        ["ns per grid", "Throughput, fastest", "median", "Latency, fastest", "median"], rows
    )


def cold(run: Run) -> str:
    if not run.cold:
        return "This run has no cold figures: they need Linux on x86-64, with `clflushopt`."
    methods = [("empty_call", "an empty call", ""), *METHODS]
    rows: list[list[str | float]] = [
        [title, *run.cold["data", name], *run.cold["all", name]] for name, title, _ in methods
    ]
    return table(["ns per call", "Data flushed, median", "99th", "Code too, median", "99th"], rows)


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


def bursts(run: Run) -> str:
    titles = ["Grids", "Warm, fastest", "median", "Data flushed, median", "Code too, median"]
    rows: list[list[str | float]] = []
    for grids in (1, 8, 31, 32):
        name = f"batch_of_{grids}"
        cold_times = [run.cold[flushed, name][0] for flushed in ("data", "all") if run.cold]
        rows.append([str(grids), *run.both(f"bursts/{name}"), *cold_times])
    return table(titles[: len(rows[0])], rows)


def bad_grid(run: Run) -> str:
    titles = {"bursts/all_good": "1,024 good grids", "bursts/last_bad": "the last of them bad"}
    return listed(run, titles)


def others(run: Run) -> str:
    titles = {
        "pairs/distance": "`distance`",
        "pairs/min_cost_flow": "a general minimum-cost flow",
        "command/text": "the command, per line, to text",
        "command/csv": "the command, per line, to CSV",
        "command/json": "the command, per line, to JSON",
    }
    return listed(run, titles)


def handlings(run: Run) -> str:
    columns = {
        "dropped": "Dropped",
        "unwrapped": "`unwrap`",
        "passed_on": "`?`",
        "logged": "Logged",
    }
    titles = {
        "lookup": "`minimum_stone_moves`",
        "new": "`Grid::new`",
        "from_cells": "`Grid::from_cells`",
        "from_rows": "`Grid::from_rows` of a `Vec<Vec<i32>>`",
        "apply": "`Grid::apply`",
    }
    rows: list[list[str | float]] = [
        [title, *(run.fastest[f"{handling}/{way}"] for handling in columns)]
        for way, title in titles.items()
    ]
    return table(["ns per grid", *columns.values()], rows)


def ways_in(run: Run) -> str:
    titles = {
        "ways_in/grid": "from a `Grid`",
        "ways_in/grid_formula": "from a `Grid`, by `formula::minimum_moves`",
        "ways_in/cells": "from nine bytes, by `Grid::from_cells`",
        "ways_in/key": "from a key, by `Grid::unpack`",
        "ways_in/phf_key": "from a key, by `phf_map::get`",
        "ways_in/index": "from an index, by `Grid::from_index`",
        "ways_in/to_key": "to a key, by `Grid::pack`",
        "ways_in/to_index": "to an index, by `Grid::index`",
    }
    return listed(run, titles)


def moves(run: Run) -> str:
    titles = {
        "moves/successors": "a node's children and their answers, by `successors`",
        "moves/apply": "the same, by `legal_moves` and `apply`",
        "moves/search": "a breadth-first search of all grids, with a `HashMap<Grid, u8>`",
        "moves/legal": "`legal_moves`, all of them",
        "moves/best": "`best_moves`, all of them",
        "moves/plan": "`moves`, a whole plan",
        "moves/hint": "a hint, by `moves().next()`",
        "moves/next_move": "a hint, by `formula::next_move`",
        "moves/distance": "`Grid::distance`",
    }
    return listed(run, titles)


def steps(run: Run) -> str:
    titles = {
        "steps/edit_table": "edit the rows, then `minimum_stone_moves`",
        "steps/edit_formula": "edit the rows, then `formula`",
        "steps/apply": "`Grid::apply`, then `minimum_moves`",
    }
    return listed(run, titles)


def profiles(run: Run) -> str:
    builds = {"": "Level 3", "2:": "2", "s:": "`s`", "z:": "`z`", "oldest:": "3, on Rust 1.85"}
    builds |= {"debug 0:": "Debug", "debug 1:": "Debug, level 1"}
    titles = {
        "independent/table": "`minimum_stone_moves`",
        "passed_on/lookup": "the same, in a plain loop",
        "ways_in/key": "from a key",
        "passed_on/from_rows": "from a `Vec<Vec<i32>>`",
        "passed_on/apply": "a move, by `apply`",
        "independent/formula": "`formula`",
        "bulk_x1/batch": "`batch`",
        "pairs/distance": "`distance`",
        "moves/successors": "a node's children",
    }
    rows: list[list[str | float]] = [
        [title, *(run.fastest.get(build + name, "") for build in builds)]
        for name, title in titles.items()
    ]
    return table(["ns per grid", *builds.values()], rows)


def size(kib: int) -> str:
    return f"{kib} KiB" if kib < 1024 else f"{kib // 1024} MiB"


def working_set(run: Run) -> str:
    rows: list[list[str | float]] = [[size(kib), *both] for kib, both in run.working_set.items()]
    return table(["Data touched between calls", "Table, ns", "Formula, ns"], rows)


def crossing(run: Run) -> str:
    """From the size at which the formula leads clearly, and at every larger one."""
    times = run.working_set
    close = [kib for kib, (table, formula) in times.items() if table < CLEAR_LEAD * formula]
    ahead = [kib for kib in times if kib > max(close, default=0)]
    if not ahead:
        return (
            f"On the processor measured, the table takes less than {CLEAR_LEAD}× the formula's"
            f" time, even when the program touches {size(max(times))} of data between calls."
        )
    return (
        "The formula beats the table once your program touches enough of its own data between"
        " calls. How much depends on the processor. On the one measured, the table takes at least"
        f" {CLEAR_LEAD}× the formula's time from **{size(ahead[0])}**."
    )


def builds(run: Run) -> str:
    rows: list[list[str | float]] = [[f"`cargo {name}`", cpu] for name, cpu in run.builds.items()]
    return table(["From nothing", "CPU-seconds"], rows)


def costs(run: Run) -> str:
    check, build, bench = (f"{run.builds[name]:.0f}" for name in ("check", "build", COMPILE))
    return (
        f"- A clean build takes {build} CPU-seconds, and `cargo check` {check}. Compiling the"
        f" benchmark takes {bench}.\n- In a debug build a lookup takes"
        f" {figure(run.fastest['debug 0:independent/table'])} ns. `opt-level = 1` in your own"
        " `[profile.dev]` fixes that."
    )


def listed(run: Run, titles: dict[str, str]) -> str:
    rows: list[list[str | float]] = [[title, *run.both(name)] for name, title in titles.items()]
    return table(["ns", "Fastest", "Median"], rows)


def speed_chart(run: Run) -> str:
    rows = [
        chart.Row(
            title.strip("`"),
            run.fastest[f"independent/{name}"],
            cold_median(run, name),
            "`" in title,
        )
        for name, title, _ in METHODS
    ]
    rows.append(chart.Row("batch", run.fastest["bulk_x1/batch"], None, True))
    rows.sort(key=lambda row: row.low)
    title = "Nanoseconds per grid (less is better; this crate in bold)"
    return chart.draw(title, ("warm throughput", "cold, with the clock"), rows, figure)


def spares_chart(run: Run) -> str:
    rows = [
        chart.Row(
            f"{n} spare", run.fastest[f"spares_{n}/table"], run.fastest[f"spares_{n}/dp"], False
        )
        for n in range(1, 9)
    ]
    return chart.draw("Nanoseconds per grid, by its spare stones", ("table", "DP"), rows, figure)
