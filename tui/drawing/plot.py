"""The chart: a line for each seat, which ends at its pawn."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil

from paytable.session.narrator import Narrator
from paytable.session.reports.chart import Axis, Sample, axis
from paytable.session.words.text import Line, Span, line, marked, quiet
from paytable.tui.drawing.rows import fit, width_of

_FIGURE = 10  # cells for an amount
_CLOSEST_SEASONS = 7  # cells
_BLANK_BRAILLE = 0x2800
_DOTS = ((0x40, 0x04, 0x02, 0x01), (0x80, 0x20, 0x10, 0x08))  # a braille cell's two columns, from the bottom up


def plot(narrator: Narrator, samples: Sequence[Sample], width: int, height: int, *, lettered: bool) -> list[Line]:
    """`lettered` draws each line with its seat's token, for terminals that lack color or braille."""
    scores, last = [score for sample in samples for score in sample.scores], samples[-1]
    up = axis(min(scores), max(scores), height - 2, closest=2)
    amounts = {row: narrator.money(amount, _FIGURE) for row, amount in up.ticks().items()}
    margin = max(map(width_of, amounts.values()), default=0) + 1
    pawns = [(round(up.place(score)), narrator.name.pawn(seat)) for seat, score in enumerate(last.scores)]
    room = width - margin - 2 - sum(width_of(pawn) for _, pawn in pawns)
    along = axis(samples[0].time, last.time, room, closest=len(f"{narrator.chapter_title} {last.time:.0f}") + 2)

    cells = _seasons(narrator.season_length, along, up) | _lines(narrator, samples, along, up, lettered)
    rows = []
    for y in reversed(range(up.length)):
        ground = ("╌", "edge") if y == up.place(0) and y else (" ", "")
        drawn = tuple(cells.get((x, y), ground) for x in range(along.length))
        scale = line(
            fit(quiet(amounts.get(y, "")), margin - 1, "right"), marked("edge", " ┤" if y in amounts else " │")
        )
        rows.append(line(scale, drawn, " ", *(pawn for row, pawn in pawns if row == y)))

    # A chapter's tick is where it starts, so one at the very end would name a chapter that has not been played.
    chapters = {x: f"{narrator.chapter_title} {n}" for x, n in along.ticks().items() if 1 <= n < last.time}
    base = "".join("┬" if x in chapters else "─" for x in range(along.length))
    labels = ""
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


def _lines(
    narrator: Narrator, samples: Sequence[Sample], along: Axis, up: Axis, lettered: bool
) -> dict[tuple[int, int], Span]:
    """What to draw in each cell. Where lines cross, the later seat's is on top."""
    cells: dict[tuple[int, int], Span] = {}
    for seat in range(len(samples[0].scores)):
        corners = [(int(along.place(each.time) * 2 + 1), int(up.place(each.scores[seat]) * 4 + 2)) for each in samples]
        dots: dict[tuple[int, int], int] = {}
        for x, y in _joined_up(corners):
            dots[x // 2, y // 4] = dots.get((x // 2, y // 4), 0) | _DOTS[x % 2][y % 4]
        token, role = narrator.name.token(seat), f"edge-{narrator.name.color(seat)}"
        cells |= {cell: (token if lettered else chr(_BLANK_BRAILLE + bits), role) for cell, bits in dots.items()}
    return cells


def _joined_up(corners: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    for (x, y), (next_x, next_y) in pairwise(corners):
        steps = max(abs(next_x - x), abs(next_y - y), 1)
        for step in range(steps + 1):
            yield x + round((next_x - x) * step / steps), y + round((next_y - y) * step / steps)
