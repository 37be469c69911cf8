"""The chart: a line for each seat, which ends at its pawn."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil

from paytable.session.narrator import Narrator
from paytable.session.reports.chart import Axis, Sample, axis, upright
from paytable.session.reports.places import best_first
from paytable.session.words.money import Money
from paytable.session.words.text import Line, Span, line, marked, quiet
from paytable.tui.drawing.rows import fit, width_of

_FIGURE = 10  # cells for an amount
_ANY_FIGURE = 1_000
_CLOSEST_SEASONS = 7  # cells
_ROWS_FOR_SOLID = 4  # for each seat
_BLANK_BRAILLE = 0x2800
_DOTS = ((0x40, 0x04, 0x02, 0x01), (0x80, 0x20, 0x10, 0x08))  # a braille cell's two columns, from the bottom up


def plot(narrator: Narrator, samples: Sequence[Sample], width: int, height: int, *, lettered: bool) -> list[Line]:
    """`lettered` draws each line with its seat's token, for terminals that lack color or box drawing."""
    scores, last = [score for sample in samples for score in sample.scores], samples[-1]
    up = upright(min(scores), max(scores), height - 2)
    amounts = _amounts(narrator.money, up, width)
    margin = max(map(width_of, (narrator.chapter_title, *amounts.values()))) + 1
    pawns = [(round(up.place(score)), narrator.name.pawn(seat)) for seat, score in enumerate(last.scores)]
    room = width - margin - 2 - max(Counter(row for row, _ in pawns).values())
    along = axis(samples[0].time, last.time, room, closest=len(f"{last.time:.0f}") + 3)

    # A solid line is the easier to follow, but dots are four times as fine, and so keep crowded lines apart.
    solid = lettered or up.length >= _ROWS_FOR_SOLID * max(3, len(pawns))
    cells = _seasons(narrator.season_length, along, up) | _lines(narrator, samples, along, up, lettered, solid)
    rows = []
    for y in reversed(range(up.length)):
        ground = "╌" if y == round(up.place(0)) and y else " ·  " if y in amounts and solid else " "
        drawn = tuple(cells.get((x, y), (ground[x % len(ground)], "edge")) for x in range(along.length))
        scale = line(
            fit(quiet(amounts.get(y, "")), margin - 1, "right"), marked("edge", " ┤" if y in amounts else " │")
        )
        rows.append(line(scale, drawn, " ", *(pawn for row, pawn in pawns if row == y)))

    # A chapter's tick is where it starts, so one at the very end would name a chapter that has not been played.
    chapters = {x: str(n) for x, n in along.ticks().items() if 1 <= n < last.time}
    base = "".join("┬" if x in chapters else "─" for x in range(along.length))
    labels = narrator.chapter_title.rjust(margin - 1)
    for x, label in chapters.items():
        labels = labels.ljust(min(margin + 1 + x - len(label) // 2, width - len(label))) + label
    return [*rows, line(" " * margin, marked("edge", f"└{base}")), quiet(labels)]


def _seasons(length: int, along: Axis, up: Axis) -> dict[tuple[int, int], Span]:
    """A named line where each season starts; or, where they are too close for that, every few seasons."""
    if not length:
        return {}
    cells: dict[tuple[int, int], Span] = {}
    apart = length * along.spacing / along.step
    every = ceil(_CLOSEST_SEASONS / apart)
    for start in range(1, ceil(along.high), length * every):
        x, number = round(along.place(start)), (start - 1) // length + 1
        name = f"Season {number}" if apart > len("Season 99") + 1 else f"S{number}"
        cells |= {(x, y): ("┊", "edge") for y in range(up.length) if start > 1}
        if x + len(name) < along.length:
            cells |= {(at, up.length - 1): (letter, "quiet") for at, letter in enumerate(name, x + 1)}
    return cells


def _amounts(money: Money, up: Axis, width: int) -> dict[int, str]:
    """Each tick's figure. All are shortened, as in $1.5M, if one is too long and that makes none of them untrue."""
    ticks = up.ticks()
    whole = {row: money(amount, _ANY_FIGURE) for row, amount in ticks.items()}
    too_long = max(map(width_of, whole.values()), default=0) > min(_FIGURE, width // 8)
    if too_long and all(len(str(abs(amount)).rstrip("0")) <= 2 for amount in ticks.values()):
        return {row: re.sub(r"\.0(?=\D)", "", money(amount, 0)) for row, amount in ticks.items()}
    return whole


def _lines(
    narrator: Narrator, samples: Sequence[Sample], along: Axis, up: Axis, lettered: bool, solid: bool
) -> dict[tuple[int, int], Span]:
    """What to draw in each cell. Where lines meet, the one that ends higher is on top."""
    cells: dict[tuple[int, int], Span] = {}
    draw = _solid if solid else _dotted
    for seat in reversed(best_first(samples[-1].scores)):
        token, role = narrator.name.token(seat), f"edge-{narrator.name.color(seat)}"
        points = [(along.place(each.time), up.place(each.scores[seat])) for each in samples]
        cells |= {cell: (token if lettered else glyph, role) for cell, glyph in draw(points).items()}
    return cells


def _solid(points: Sequence[tuple[float, float]]) -> dict[tuple[int, int], str]:
    glyphs: dict[tuple[int, int], str] = {}
    rows = {round(x): round(y) for x, y in points}
    before = rows[min(rows)]
    for x in range(min(rows), max(rows) + 1):
        y = rows.get(x, before)
        glyphs |= {(x, between): "│" for between in range(min(before, y), max(before, y))}
        glyphs[x, before], glyphs[x, y] = ("─", "─") if y == before else ("╯", "╭") if y > before else ("╮", "╰")
        before = y
    return glyphs


def _dotted(points: Sequence[tuple[float, float]]) -> dict[tuple[int, int], str]:
    dots: dict[tuple[int, int], int] = {}
    for x, y in _joined_up([(int(x * 2 + 1), int(y * 4 + 2)) for x, y in points]):
        dots[x // 2, y // 4] = dots.get((x // 2, y // 4), 0) | _DOTS[x % 2][y % 4]
    return {cell: chr(_BLANK_BRAILLE + bits) for cell, bits in dots.items()}


def _joined_up(corners: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    for (x, y), (next_x, next_y) in pairwise(corners):
        steps = max(abs(next_x - x), abs(next_y - y), 1)
        for step in range(steps + 1):
            yield x + round((next_x - x) * step / steps), y + round((next_y - y) * step / steps)
