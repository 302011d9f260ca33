"""Draws warm and cold times as dots on one logarithmic axis."""

from collections.abc import Callable
from math import log10
from typing import NamedTuple

WIDTH, LEFT, TOP, ROW_HEIGHT, DECADE = 790, 210, 56, 30, 108
WARM, COLD, INK, FAINT = "#c2410c", "#1d4ed8", "#1f2937", "#6b7280"


class Row(NamedTuple):
    title: str
    warm: float
    cold: float | None
    ours: bool


def across(nanos: float) -> float:
    """The axis starts at a tenth of a nanosecond."""
    return round(LEFT + DECADE * (log10(nanos) + 1), 1)


def text(x: float, y: float, words: str, colour: str, anchor: str, weight: str = "normal") -> str:
    return f'<text x="{x}" y="{y + 4}" fill="{colour}" text-anchor="{anchor}" font-weight="{weight}">{words}</text>'


def dot(x: float, y: float, colour: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="5" fill="{colour}"/>'


def draw(rows: list[Row], figure: Callable[[float], str]) -> str:
    bottom = TOP + ROW_HEIGHT * len(rows)
    height = bottom + 28
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" '
        'font-family="sans-serif" font-size="13">',
        f'<rect width="{WIDTH}" height="{height}" rx="6" fill="white"/>',
        text(16, 24, "Nanoseconds a grid (less is better; this crate in bold)", INK, "start"),
        dot(520, 24, WARM) + text(530, 24, "warm", WARM, "start"),
        dot(590, 24, COLD) + text(600, 24, "cold, with the clock", COLD, "start"),
    ]
    for power in range(-1, 5):
        x = across(10**power)
        parts.append(f'<path d="M{x} {TOP - 8}V{bottom}" stroke="#e5e7eb"/>')
        parts.append(text(x, bottom + 12, f"{10**power:,}", FAINT, "middle"))
    for place, row in enumerate(sorted(rows, key=lambda row: row.warm)):
        y, warm = TOP + ROW_HEIGHT * place + 10, across(row.warm)
        parts.append(text(LEFT - 10, y, row.title, INK, "end", "bold" if row.ours else "normal"))
        if row.cold is not None:
            cold = across(row.cold)
            parts.append(f'<path d="M{warm} {y}H{cold}" stroke="#9ca3af" stroke-width="2"/>')
            parts.append(dot(cold, y, COLD) + text(cold + 9, y, figure(row.cold), COLD, "start"))
        parts.append(dot(warm, y, WARM) + text(warm - 9, y, figure(row.warm), WARM, "end"))
    return "\n".join([*parts, "</svg>\n"])
