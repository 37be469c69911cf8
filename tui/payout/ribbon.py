"""The spiral as a ribbon of tiles, where there is no room for both walls and large shapes.

A tile is two rows high. In place of a wall, a gap takes half of its lower row, or of its first column.
"""

from functools import lru_cache
from typing import NamedTuple

from paytable.session.payout.board import Space, Stake
from paytable.session.words.text import Line, heading, line, marked, plain, quiet
from paytable.tui.drawing.rows import clickable, fit, width_of
from paytable.tui.game.board import huddle
from paytable.tui.payout.figures import large_shape
from paytable.tui.payout.space import Marks, in_one_row, key_label, prospect

TILE_ROWS = 2
TILE_WIDTHS = range(6, 9)

_FIGURE = 3  # cells, for a shape or a pawn
_NOTE = 2  # cells, for a sign or an amount
# The first cell of the lower row: by whether there is a gap on the left, and then by how much of one is below.
_CORNERS = (" ▖▄", "▌▌▙")
_INKS = ("gain", "loss", "seam")  # roles with no ground, in which a blank looks as it would in none


class Edges(NamedTuple):
    """Where a tile is parted from its neighbors, and which way the track runs through it."""

    left: bool
    below: bool
    below_left: bool
    """Whether the tile on its left has a gap below."""
    arrow_left: str
    arrow_below: str


@lru_cache(maxsize=1024)
def tile_rows(number: int, space: Space, stake: Stake | None, marks: Marks, edges: Edges, width: int) -> list[Line]:
    ground = "raised" if space.vault is None else f"road-{space.vault}"
    top, foot = _face(space, stake, marks, width - 1)
    upper = heading("▸") if marks.selected else quiet(edges.arrow_left) or marked("seam", "▌" if edges.left else " ")
    lower = marked("seam", _CORNERS[edges.left][2 if edges.below else edges.below_left])
    rows = upper + top, lower + _on_floor(foot, edges, width - 1)
    return [clickable(str(number), marked(ground, _merged(row))) for row in rows]


def _face(space: Space, stake: Stake | None, marks: Marks, width: int) -> tuple[Line, Line]:
    """The upper row, which is full; and what stands in the lower one, from the left."""
    pawns, key = marks.pawns, key_label(marks)
    margin = " " * ((width - _FIGURE - _NOTE + 1) // 2)
    is_crowded = len(pawns) > 2 or (len(pawns) == 2 and (key or (marks.prospect or 0) > 9))
    if stake is None or is_crowded:
        half = (len(pawns) + 1) // 2
        top = in_one_row(space, None, Marks(pawns[:half], marks.prospect), width)
        rest = huddle(pawns[half:], width - width_of(key))
        foot = rest + key if width_of(rest + key) <= width else rest
        return fit(top, width, "center"), foot or line(" " * ((width - 4) // 2), heading("HOME"))
    role = f"shape-{space.vault}" if marks.selected else f"inlay-{space.vault}"
    head, foot = (marked(role, row) for row in large_shape(plain(space.glyphs[0]), TILE_ROWS))
    note = prospect(marks.prospect, _NOTE, boxed=not pawns)
    if marks.passing:
        note = pawns[0]
    elif pawns:
        head = huddle(pawns[:1], _FIGURE)
        foot = (
            key or huddle(pawns[1:], _FIGURE) or marked(pawns[0][0][1], "▀ ▀")
        )  # in its own colors, a neck and a base
    else:
        head, foot, note = fit(space.glyphs[0], _FIGURE, "center") if key else head, key or foot, note or stake.sign
    return fit(line(margin, head, note), width), line(margin, foot)


def _on_floor(foot: Line, edges: Edges, width: int) -> Line:
    """A cell has only two colors, so above a gap, whatever stands in one hides the tile there."""
    spare = width - width_of(foot)
    if not edges.below:
        return line(foot, quiet(edges.arrow_below[:spare]), " " * (spare - len(edges.arrow_below)))
    cells = ((cell, roles) for text, roles in line(foot, " " * spare) for cell in text)
    return tuple(("▄", "seam") if cell == " " and "pawn" not in on else (cell, f"page {on}") for cell, on in cells)


def _merged(row: Line) -> Line:
    """Every span costs time in each frame."""
    spans = [row[0]]
    for text, roles in row[1:]:
        last, last_roles = spans[-1]
        if roles == last_roles or (not roles and last_roles.endswith(_INKS)):
            spans[-1] = last + text, last_roles
        else:
            spans.append((text, roles))
    return tuple(spans)
