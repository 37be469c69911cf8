"""A space, as small as it can be and still be read and tapped."""

from collections.abc import Sequence

from paytable.session.words.text import Line, Part, joined, marked
from paytable.tui.drawing.rows import clickable, fit, width_of
from paytable.tui.game.board import crowd

_AT_EASE = 5  # cells


def tile_widths(count: int, width: int, widest: int) -> list[int]:
    """With a cell between them. They are all alike, unless that would cramp them all: then only the first give way."""
    each, left_over = divmod(width - count + 1, count)
    return [min(each + (each < _AT_EASE and index >= count - left_over), widest) for index in range(count)]


def in_a_row(tiles: Sequence[Sequence[Line]]) -> list[Line]:
    return [joined(row, marked("gap", "│")) for row in zip(*tiles, strict=True)]


def small_tile(
    space: int, ground: str, top: Part, name: Part, pawns: Sequence[Line], width: int, under: Line = ()
) -> list[Line]:
    """Three rows. Pawns stand in place of the words `under` the name, and of the name too if they need its row."""
    *above, standing = crowd(pawns, width, 2) or [under]
    bare = width - width_of(standing)
    floor = marked("seam", "▁" * (bare // 2)) + standing + marked("seam", "▁" * (bare - bare // 2))
    rows = (top, above[0] if above else name, floor)
    return [clickable(str(space), marked(ground, fit(row, width, "center"))) for row in rows]
