"""A space, as small as it can be and still be read and tapped."""

from collections.abc import Sequence

from paytable.session.words.text import Line, Part, joined, line, marked
from paytable.tui.drawing.rows import clickable, fit, width_of
from paytable.tui.game.board import huddle

_AT_EASE = 5  # cells


def tile_widths(count: int, width: int, widest: int) -> list[int]:
    """With a cell between them. They are all alike, unless that would cramp them all: then only the first give way."""
    each, left_over = divmod(width - count + 1, count)
    return [min(each + (each < _AT_EASE and index >= count - left_over), widest) for index in range(count)]


def in_a_row(tiles: Sequence[Sequence[Line]]) -> list[Line]:
    return [joined(row, marked("gap", "│")) for row in zip(*tiles, strict=True)]


def small_tile(space: int, ground: str, top: Part, name: Part, pawns: Sequence[Line], width: int) -> list[Line]:
    """Three rows. Pawns that the last cannot hold stand in place of the name."""
    if len(pawns) > width:
        name, pawns = line(*pawns[: len(pawns) // 2]), pawns[len(pawns) // 2 :]
    standing = huddle(pawns, width)
    bare = width - width_of(standing)
    floor = marked("seam", "▁" * (bare // 2)) + standing + marked("seam", "▁" * (bare - bare // 2))
    return [clickable(str(space), marked(ground, fit(row, width, "center"))) for row in (top, name, floor)]
