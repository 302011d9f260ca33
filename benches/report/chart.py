"""Draws pairs of times as dots on one logarithmic axis."""

from collections.abc import Callable
from math import log10
from typing import NamedTuple

WIDTH, LEFT, TOP, ROW_HEIGHT, DECADE = 840, 210, 56, 30, 108
LOW, HIGH, INK, FAINT = "#c2410c", "#1d4ed8", "#1f2937", "#6b7280"


class Row(NamedTuple):
    title: str
    low: float
    high: float | None
    bold: bool


def across(nanos: float) -> float:
    """The axis starts at a tenth of a nanosecond."""
    return round(LEFT + DECADE * (log10(nanos) + 1), 1)


def text(x: float, y: float, words: str, colour: str, anchor: str, weight: str = "normal") -> str:
    style = f'fill="{colour}" text-anchor="{anchor}" font-weight="{weight}"'
    return f'<text x="{x:.1f}" y="{y + 4}" {style}>{words}</text>'


def dot(x: float, y: float, colour: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="5" fill="{colour}"/>'


def draw(
    title: str, legend: tuple[str, str], rows: list[Row], figure: Callable[[float], str]
) -> str:
    bottom = TOP + ROW_HEIGHT * len(rows)
    height = bottom + 28
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" '
        'font-family="sans-serif" font-size="13">',
        f'<rect width="{WIDTH}" height="{height}" rx="6" fill="white"/>',
        text(16, 24, title, INK, "start"),
        dot(480, 24, LOW) + text(490, 24, legend[0], LOW, "start"),
        dot(630, 24, HIGH) + text(640, 24, legend[1], HIGH, "start"),
    ]
    for power in range(-1, 5):
        x = across(10**power)
        parts.append(f'<path d="M{x} {TOP - 8}V{bottom}" stroke="#e5e7eb"/>')
        parts.append(text(x, bottom + 12, f"{10**power:,}", FAINT, "middle"))
    for at, row in enumerate(rows):
        y, low = TOP + ROW_HEIGHT * at + 10, across(row.low)
        parts.append(text(LEFT - 10, y, row.title, INK, "end", "bold" if row.bold else "normal"))
        if row.high is not None:
            high = across(row.high)
            parts.append(f'<path d="M{low} {y}H{high}" stroke="#9ca3af" stroke-width="2"/>')
            parts.append(dot(high, y, HIGH) + text(high + 9, y, figure(row.high), HIGH, "start"))
        parts.append(dot(low, y, LOW) + text(low - 9, y, figure(row.low), LOW, "end"))
    return "\n".join([*parts, "</svg>\n"])
