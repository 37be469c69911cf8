"""A table's rows one under another, for a screen too narrow for its columns."""

from collections.abc import Sequence

from paytable.session.words.text import Line, joined, quiet
from paytable.tui.drawing.layout import beside
from paytable.tui.drawing.rows import spread, width_of
from paytable.tui.drawing.wrapping import wrap

_INDENT = 2
_GAP = 3


def labelled_blocks(rows: Sequence[Sequence[Line]], headings: Sequence[str], width: int) -> list[Line]:
    """Each row's name, and under it every figure beside its heading, in as many columns as fit."""
    room = width - _INDENT
    widest = [max(width_of(row[column]) for row in rows) for column in range(1, len(rows[0]))]
    needed = [width_of(heading) + 1 + cells for heading, cells in zip(headings, widest, strict=True)]
    columns = next(filter(None, (_columns(needed, across, room) for across in (3, 2))), [(range(len(needed)), room)])
    lines: list[Line] = []
    for name, *figures in rows:
        blocks = [[spread(quiet(headings[n]), figures[n], cells) for n in column] for column, cells in columns]
        lines += [*wrap(name, width, _INDENT), *beside([()], beside(*blocks, gap=_GAP), gap=_INDENT)]
    return lines


def captioned(rows: Sequence[Sequence[Line]], text_column: int, width: int) -> list[Line]:
    """Each row's name and figures, with its text under them."""
    lines: list[Line] = []
    for row in rows:
        name, *figures = (cell for column, cell in enumerate(row) if column != text_column)
        lines.append(spread(name, joined(figures, " "), width))
        lines += beside([()], wrap(row[text_column], width - _INDENT), gap=_INDENT)
    return lines


def _columns(needed: Sequence[int], across: int, room: int) -> list[tuple[range, int]]:
    """Which figures go down each column, and its width. Nothing if so many columns do not fit."""
    down = -(-len(needed) // across)
    columns = [range(top, min(top + down, len(needed))) for top in range(0, len(needed), down)]
    widths = [max(needed[n] for n in column) for column in columns]
    spare = room - sum(widths) - _GAP * (len(columns) - 1)
    return [
        (column, cells + spare // len(columns)) for column, cells in zip(columns, widths, strict=True) if spare >= 0
    ]
