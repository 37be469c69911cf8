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
    space: int, ground: str, top: Part, name: Part, pawns: Sequence[Line], width: int, under: Line = (), floor: str = ""
) -> list[Line]:
    """Three rows, the last with the roles of `floor`. Pawns stand in place of the words `under` the name.

    A crowd of them takes the rows above as well.
    """
    *above, last = crowd(pawns, width, 3) or [under]
    if pawns or not under:
        bare = width - width_of(last)
        last = marked("seam", "▁" * (bare // 2)) + last + marked("seam", "▁" * (bare - bare // 2))
    rows = [*((row, ground) for row in (*(top, name)[: 2 - len(above)], *above)), (last, f"{ground} {floor}")]
    return [clickable(str(space), marked(roles, fit(row, width, "center"))) for row, roles in rows]
