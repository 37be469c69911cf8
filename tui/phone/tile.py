"""A space, as small as it can be and still be read and tapped."""

from collections.abc import Sequence

from paytable.session.words.text import Line, Part, line, marked
from paytable.tui.drawing.rows import clickable, fit, width_of
from paytable.tui.game.board import huddle

_ROOM_FOR_GAP = 6


def tile_widths(count: int, width: int, widest: int) -> list[int]:
    """All alike, unless that would leave none of them a gap: then as many have one as can."""
    each, left_over = divmod(width, count)
    return [min(each + (each < _ROOM_FOR_GAP and index < left_over), widest) for index in range(count)]


def inside(width: int) -> int:
    """The cells for words. The narrowest tiles lend them their edge."""
    return width - (width >= _ROOM_FOR_GAP)


def small_tile(space: int, ground: str, top: Part, name: Part, pawns: Sequence[Line], width: int) -> list[Line]:
    """Three rows. Pawns that the last cannot hold stand in place of the name."""
    inner = inside(width)
    if len(pawns) > inner:
        name, pawns = line(*pawns[: len(pawns) // 2]), pawns[len(pawns) // 2 :]
    standing = huddle(pawns, inner)
    bare = inner - width_of(standing)
    floor = marked("seam", "▁" * (bare // 2)) + standing + marked("seam", "▁" * (bare - bare // 2))
    rows = [*(_walled(row, width) for row in (top, name)), floor + marked("gap", "│" * (width - inner))]
    return [clickable(str(space), marked(ground, row)) for row in rows]


def _walled(words: Part, width: int) -> Line:
    if width_of(words) >= width:
        return fit(words, width)
    return fit(words, width - 1, "center") + (marked("gap", "│") if width >= _ROOM_FOR_GAP else marked("seam", "▕"))
