"""Runs the benchmarks once, and writes their figures into the docs.

Usage: python3 benches/report
"""

import re
from pathlib import Path

import pages
from measure import firmware_tables, machine, measure

ROOT = Path(__file__).resolve().parents[2]


def fill(page: Path, **blocks: str) -> None:
    """Replaces what stands between `<!-- name -->` and `<!-- end -->`."""
    text = page.read_text(encoding="utf-8")
    for name, block in blocks.items():
        marked = f"<!-- {name} -->\n\n{block}\n\n<!-- end -->"
        text, count = re.subn(f"<!-- {name} -->.*?<!-- end -->", marked, text, flags=re.DOTALL)
        assert count == 1, f"{page} has no place for {name}"
    page.write_text(text, encoding="utf-8")


def main() -> None:
    measured_on = machine()
    fill(ROOT / "docs/embedded.md", **firmware_tables(ROOT))
    run = measure(ROOT)
    fill(
        ROOT / "README.md",
        headline=pages.headline(run),
        crossing=pages.crossing(run),
        costs=pages.costs(run),
    )
    fill(
        ROOT / "docs/performance.md",
        machine=measured_on,
        spares=pages.spares(run),
        warm=pages.warm(run),
        handlings=pages.handlings(run),
        ways_in=pages.ways_in(run),
        profiles=pages.profiles(run),
        moves=pages.moves(run),
        steps=pages.steps(run),
        working_set=pages.working_set(run),
        builds=pages.builds(run),
        cold=pages.cold(run),
        bulk=pages.bulk(run),
        bursts=pages.bursts(run),
        bad_grid=pages.bad_grid(run),
        others=pages.others(run),
    )
    (ROOT / "docs/speed.svg").write_text(pages.speed_chart(run), encoding="utf-8")
    (ROOT / "docs/spares.svg").write_text(pages.spares_chart(run), encoding="utf-8")


if __name__ == "__main__":
    main()
