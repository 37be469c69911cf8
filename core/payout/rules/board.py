"""The spiral: where each space lies and which shapes it bears."""

from functools import lru_cache
from itertools import cycle, islice

from msgspec import Struct

from paytable.core.payout.rules.edition import Edition


class Board(Struct, frozen=True):
    """Spaces count from 1, with 0 for off the board. A shape is its index in the edition's `shapes`."""

    track_end: int
    last: int
    shapes: tuple[tuple[int, ...], ...]
    """For each space: one shape on the track, two in the center."""
    cells: dict[int, tuple[int, int]]
    """Each space's column and row."""
    neighbors: tuple[frozenset[int], ...]
    """For each space, those that share a side with it."""


@lru_cache(maxsize=32)
def board_of(edition: Edition) -> Board:
    cells = dict(enumerate(_spiral(edition.columns, edition.rows), 1))
    spaces = {cell: space for space, cell in cells.items()}
    listed = edition.track or islice(cycle(edition.shapes), edition.track_length)
    track = [(edition.shapes.index(shape),) for shape in listed]
    center = [tuple(sorted(edition.shapes.index(shape) for shape in pair)) for pair in edition.center]
    neighbors = [
        frozenset(spaces[cell] for cell in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)) if cell in spaces)
        for x, y in cells.values()
    ]
    return Board(len(track), len(cells), ((), *track, *center), cells, (frozenset(), *neighbors))


def _spiral(columns: int, rows: int) -> list[tuple[int, int]]:
    """Every cell of a grid, clockwise from the top left to the middle."""
    path = [(0, 0)]
    dx, dy = 1, 0
    while len(path) < columns * rows:
        x, y = path[-1][0] + dx, path[-1][1] + dy
        if 0 <= x < columns and 0 <= y < rows and (x, y) not in path:
            path.append((x, y))
        else:
            dx, dy = -dy, dx
    return path
