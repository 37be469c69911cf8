"""A sheet of figures in a narrow space. No figure is ever cut short."""

from collections.abc import Sequence
from functools import lru_cache

from paytable.session.words.pages import Sheet
from paytable.session.words.text import Line, heading, quiet
from paytable.tui.drawing.layout import centered, figures
from paytable.tui.drawing.rows import at_most, fit, width_of
from paytable.tui.drawing.wrapping import wrap

_SHORTEST_NAME = 8


@lru_cache(maxsize=4)
def sheet_rows(sheet: Sheet, width: int) -> list[Line]:
    """A row for each seat if that fits, or else a column for each; failing both, the rows in several tables."""
    room = width - 2
    by_rows = [[(), *map(quiet, sheet.headings)], *map(list, sheet.rows)]
    if _need(by_rows, 1) + _SHORTEST_NAME <= room:
        tables = [figures(by_rows, room)]
    elif turned := _turned(by_rows, room):
        tables = [figures(turned, room)]
    else:
        tables = [figures(table, room) for table in _parted(by_rows, room)]
    title = [fit(row, width, "center") for row in wrap(heading(sheet.title), room)]
    return title + [row for table in tables for row in centered(table, width)]


def _name(seat: Line, width: int) -> Line:
    """Its pawn alone, where too little of the name would show."""
    return at_most(seat, width) if width >= min(_SHORTEST_NAME, width_of(seat)) else seat[:1]


def _need(rows: Sequence[Sequence[Line]], first: int) -> int:
    """The cells for the columns from this one on, each with a gap."""
    return sum(max(map(width_of, column)) + 1 for column in list(zip(*rows, strict=True))[first:])


def _turned(rows: Sequence[Sequence[Line]], room: int) -> list[list[Line]]:
    (_, *names), *rest = map(list, zip(*rows, strict=True))
    if _need(rest, 0) - 1 > room:
        return []
    widths = [max(map(width_of, column)) for column in list(zip(*rest, strict=True))[1:]]
    spare = (room + 1 - _need(rest, 0)) // len(names)
    return [[(), *(_name(name, each + spare) for name, each in zip(names, widths, strict=True))], *rest]


def _parted(rows: Sequence[Sequence[Line]], room: int) -> list[list[list[Line]]]:
    """As few tables as will hold the columns, beside a pawn at the least."""
    columns = len(rows[0]) - 1
    for count in range(columns, 0, -1):
        count_each = -(-columns // -(-columns // count))
        tables = [
            [[row[0], *row[first : first + count_each]] for row in rows] for first in range(1, columns + 1, count_each)
        ]
        spare = room - max(_need(table, 1) for table in tables)
        if spare >= 2:
            break
    return [[[_name(name, spare), *cells] for name, *cells in table] for table in tables]
