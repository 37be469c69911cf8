"""The chart's ticks, read back from what is drawn."""

import re
from decimal import Decimal
from itertools import pairwise

import pytest

from paytable.session.games import narrator_for
from paytable.session.reports.chart import Sample, upright
from paytable.session.words.text import plain
from paytable.tui.drawing.plot import plot
from tests.games import history_of

SIZES = [
    (38, 10),
    (38, 16),
    (58, 12),
    (78, 10),
    (78, 15),
    (104, 9),
    (104, 10),
    (104, 11),
    (104, 7),
    (104, 8),
    (118, 29),
    (198, 39),
]
RANGES = [
    *[(0, 0), (20, 21), (0, 37), (3_500, 40_900), (-52_700, 6_100), (-9_000_000, -3), (3_500, 987_654_321)],
    *[(-41_000, 33_000), (-45_000, 38_000), (-30_000, 44_000)],
    *[(999_000_000, 999_000_450), (1_100_000_000, 1_390_000_000), (-(10**13), 7 * 10**14), (-3 * 10**22, 3_500)],
]
UNITS = {"": 1, "K": 10**3, "M": 10**6, "B": 10**9, "T": 10**12}


def amount_of(label):
    sign, figure, unit = re.fullmatch(r"(-?)\$([\d,.e]+)([KMBT]?)", label).groups()
    return int(Decimal(sign + figure.replace(",", "")) * UNITS[unit])


def assert_even_and_round(ticks):
    (_,) = {after - before for before, after in pairwise(ticks)}
    (step,) = {abs(after - before) for before, after in pairwise(ticks.values())}
    assert re.fullmatch("[125]0*", str(step))
    assert all(value % step == 0 for value in ticks.values())


@pytest.mark.parametrize(("low", "high"), RANGES)
def test_ticks_are_evenly_spaced_on_round_figures(low, high):
    narrator = narrator_for(history_of())
    for width, height in SIZES:
        for months in (1, 2, 7, 12, 240):
            samples = [Sample(1, (low, low)), Sample(1 + months / 2, (high, low)), Sample(1 + months, (low, high))]
            rows = list(map(plain, plot(narrator, samples, width, height, lettered=False)))
            assert len(rows) <= height
            assert max(map(len, rows)) <= width
            amounts = {y: amount_of(row.split("┤")[0].strip()) for y, row in enumerate(rows) if "┤" in row}
            assert_even_and_round(amounts)
            marks = [x for x, glyph in enumerate(rows[-2]) if glyph == "┬"]
            named = dict(zip(marks, map(int, re.findall(r"\d+", rows[-1])), strict=True))
            assert named
            if len(named) > 1:
                assert_even_and_round(named)


@pytest.mark.parametrize("rows", [6, 7, 8, 9])
def test_a_short_chart_has_a_scale_and_its_lines_are_not_squashed(rows):
    for low in range(-60_000, 0, 3_700):
        for high in range(3_500, 60_000, 4_300):
            up = upright(low, high, rows)
            assert len(up.ticks()) > 1
            assert up.place(high) - up.place(low) >= (rows - 1) / 3
