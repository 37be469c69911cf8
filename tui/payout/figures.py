"""Payout!'s shapes and coins, drawn large in block characters."""

from collections.abc import Sequence
from functools import cache

# By which of a cell's quarters are filled: top left, top right, bottom left, bottom right.
_QUARTERS = " ▗▖▄▝▐▞▟▘▚▌▙▀▜▛█"

# The left half of each shape, in quarters of a cell, from the top down; by the rows that it takes.
# The hexagon has a hole, as a nut has, or at this size it would pass for the circle.
_HALVES = {
    2: {
        "●": ".## ### .## ...",
        "▲": "..# .## ### ...",
        "■": "### ### ### ...",
        "◆": "..# ### ..# ...",
        "★": "..# ### .#. ...",
        "⬢": ".## ##. .## ...",
    },
    3: {
        "●": "...### .##### ###### ###### .##### ...###",
        "▲": ".....# ....## ...### ..#### .##### ######",
        "■": "...... ..#### ..#### ..#### ..#### ......",
        "◆": ".....# ...### .##### .##### ...### .....#",
        "★": ".....# ....## ###### ..#### ..#### .##...",
        "⬢": "....## .##### .####. .####. .##### ....##",
    },
    4: {
        "●": ".....### ..###### .####### ######## ######## .####### ..###### .....###",
        "▲": ".......# ......## .....### ....#### ...##### ..###### .####### ########",
        "■": "........ ..###### ..###### ..###### ..###### ..###### ..###### ........",
        "◆": ".......# .....### ...##### .####### .####### ...##### .....### .......#",
        "★": ".......# ......## ######## ..###### ....#### ...##### ..####.. ..##....",
        "⬢": "......## ...##### .####### .#####.. .#####.. .####### ...##### ......##",
    },
}

COINS = (
    (".######.", "########", "########", ".######."),
    (".####.", "######", ".####."),
)
"""In quarters of a cell, from the largest."""


@cache
def large_shape(glyph: str, height: int) -> tuple[str, ...]:
    """In the middle of `height` rows, at least 2. It is 3 cells wide; from 3 rows up 6, and from 5 up 8."""
    halves = _HALVES[min(height, 3) if height < 5 else 4][glyph].split()
    margin = ["." * len(halves[0])] * (height - len(halves) // 2)
    return in_blocks([half + half[::-1] for half in (*margin, *halves, *margin)])


def in_blocks(picture: Sequence[str]) -> tuple[str, ...]:
    """From a rectangle of quarters of a cell, an even number each way, with # for those that are filled."""
    dots = [[dot == "#" for dot in row] for row in picture]
    return tuple(
        "".join(_QUARTERS[8 * top[x] + 4 * top[x + 1] + 2 * low[x] + low[x + 1]] for x in range(0, len(top), 2))
        for top, low in zip(dots[::2], dots[1::2], strict=True)
    )
