"""The figures behind the chart: every seat's score over time, and axes with evenly spaced ticks."""

from collections.abc import Iterator
from itertools import count, takewhile
from math import ceil, floor

from msgspec import Struct

from paytable.core.records.history import History
from paytable.session.narrator import Moment

_SAMPLES = 120
_MOST_TICKS = 13
_FULL = 0.88  # an axis that takes this share of its cells is long enough, and more ticks count for more


class Sample(Struct, frozen=True):
    time: float
    """In months or rounds, which all count the same however many moves they took. Halfway through the third is 3.5."""
    scores: tuple[int, ...]


class Axis(Struct, frozen=True):
    """A scale along a row or column of cells, with a whole number of cells between ticks."""

    step: int
    """The difference between one tick's value and the next."""
    spacing: int
    """The cells from one tick to the next."""
    low: float
    high: float

    @property
    def length(self) -> int:
        return ceil(self.place(self.high)) + 1

    def place(self, value: float) -> float:
        """How many cells along a value is. Whole numbers are the middles of cells."""
        return value * self.spacing / self.step - floor(self.low * self.spacing / self.step)

    def ticks(self) -> dict[int, int]:
        """The value at each cell that has a tick."""
        values = range(floor(self.low / self.step) * self.step, ceil(self.high) + self.step, self.step)
        return {cell: value for value in values if 0 <= (cell := round(self.place(value))) < self.length}


def samples(history: History, moment: Moment) -> list[Sample]:
    """Evenly spaced in time, from the start to this moment. Their number does not grow with the game."""
    *_, latest = starts = history.chapters[: history.chapter_at(moment.moves)]
    whole = len(starts) - 1
    # Nobody knows how long the latest chapter will be, so it is measured against the average one.
    part = min(1, (moment.moves - latest) * whole / latest) if latest else 1
    ends = [*starts[1:], moment.moves]

    def moves_by(time: float) -> int:
        chapter = int(time)
        share = (time - chapter) / (part if chapter == whole else 1)
        return starts[chapter] + int(share * (ends[chapter] - starts[chapter]))

    times = {time: moves_by(time) for time in ((whole + part) * n / _SAMPLES for n in range(_SAMPLES))}
    scores = {moves: tuple(history.game_at(moves).scores()) for moves in set(times.values())}
    last = Sample(1 + whole + part, tuple(moment.game.scores()))
    return [*(Sample(1 + time, scores[moves]) for time, moves in times.items()), last]


def axis(low: float, high: float, cells: int, closest: int) -> Axis:
    """The one that makes most use of so many cells, with ticks at round numbers and at least `closest` cells apart."""
    high = max(high, low + 1)
    span = high - low
    steps = takewhile(lambda step: step <= 10 * span, _round_numbers())
    axes = [_widest(step, low, high, cells) for step in steps if span < step * _MOST_TICKS]
    fitting = [each for each in axes if each.length <= cells] or axes

    def merit(each: Axis) -> tuple[bool, int, float, int]:
        return each.spacing >= closest, min(len(each.ticks()), 3), min(each.length, _FULL * cells), -each.step

    return max(fitting, key=merit)


def upright(low: int, high: int, rows: int) -> Axis:
    """For amounts. One tick alone gives no scale, so the axis then reaches out to the nearest round number."""
    up = axis(low, high, rows, closest=2)
    for step in takewhile(lambda step: step <= 10 * (high - low), _round_numbers()):
        if len(up.ticks()) > 1:
            break
        if 4 * step >= high - low:
            below, above = low // step * step, -(-high // step) * step
            ends = (below, high) if low - below < above - high else (low, above)
            up = axis(*ends, rows, closest=2)
    return up


def _widest(step: int, low: float, high: float, cells: int) -> Axis:
    """Each end may be rounded outwards by up to a cell."""
    axes = (Axis(step, spacing, low, high) for spacing in range(int(cells * step / (high - low)), 0, -1))
    return next((each for each in axes if each.length <= cells), Axis(step, 1, low, high))


def _round_numbers() -> Iterator[int]:
    return (figure * 10**power for power in count() for figure in (1, 2, 5))
