"""The Payout! board: a walled track that winds in to the center."""

from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from paytable.core.payout.rules.state import IN_VAULT
from paytable.tui.old.ink import HIGHLIGHT, Line, fit, joined, line, under, width_of
from paytable.tui.old.layout import to_height
from paytable.tui.old.widgets.board import Board

if TYPE_CHECKING:
    from paytable.tui.old.payout.view import PayoutView

Cell = tuple[int, int]

_LARGEST_CELL = (13, 5)
# By which of up, down, left and right a wall runs from a corner.
_CORNERS = " ───│╭╮┬│╰╯┴│├┤┼"
_ARROWS = {(1, 0): "›", (-1, 0): "‹", (0, 1): "▾", (0, -1): "▴"}
_WALL = "accent"


class Spiral(Board):
    view: "PayoutView"

    def __init__(self, view: "PayoutView") -> None:
        super().__init__(view, view.game.board.cells)
        self._spaces = {cell: space for space, cell in self.cells.items()}

    def space_of(self, seat: int) -> int | None:
        space = self.view.game.spaces[seat]
        return None if space == IN_VAULT else space

    def paint(self, width: int, height: int) -> list[Line]:
        edition, pawns = self.view.game.edition, self.pawns()
        across = min((width - 1) // edition.columns, _LARGEST_CELL[0]) - 1
        down = min((height - 1) // edition.rows, _LARGEST_CELL[1], across // 2) - 1
        down = max(down, 1)
        floors, walls = _walls(tuple(self.cells.values()), across, arrows=not self.view.cast.ascii_only)
        rows = [self._top(floors[0], pawns.get(0, []))]
        for y in range(edition.rows):
            strips: list[Line] = [[] for _ in range(down)]
            for x in range(edition.columns):
                space = self._spaces[x, y]
                cell = self._cell(space, pawns.get(space, []), across, down)
                for depth, (strip, part) in enumerate(zip(strips, cell, strict=True)):
                    if width_of(part) == across:  # six pawns in a small cell stand on its wall too
                        strip.append(_upright(walls[y][x], depth == (down - 1) // 2))
                    strip += part
            rows += [[*strip, ("│", _WALL)] for strip in strips]
            rows.append(floors[y + 1])
        margin = " " * ((width - width_of(rows[-1])) // 2)
        return to_height([line(margin, under("on:felt", row)) for row in rows], height, middle=True)

    def _top(self, wall: Line, waiting: list[int]) -> Line:
        """The top wall, with the pawns that have yet to come on to the board."""
        label = line((" Start ", "muted"), self.view.cast.pawns(waiting, width_of(wall) - 12), " ") if waiting else []
        if width_of(label) > width_of(wall) - 2:
            label = self.view.cast.pawns(waiting, 0)
        return line(("╭", _WALL), label, ("─" * (width_of(wall) - 2 - width_of(label)) + "╮", _WALL))

    def _cell(self, space: int, seats: list[int], width: int, height: int) -> list[Line]:
        frame, board = self.view.frame, self.view.game.board
        glyphs = joined(map(self.view.shapes.glyph, board.shapes[space]), " " if width > 6 or not seats else "")
        if key := frame.targets.get(space):
            glyphs += [(f"[{key}]", HIGHLIGHT if space == frame.aimed else "bold accent")]
        if space == frame.selected:
            glyphs = line(("▸", "bold accent"), glyphs)
        if height > 1:
            number = [fit((f"{space}", "line"), width)] if height > 2 else []
            stakes = [self._stakes(space)] if height > 3 else []
            rows = [*number, glyphs, *stakes, self.view.cast.pawns(seats, width)]
        else:
            rows = [self._crowded(glyphs, seats, width)]
        ground = "raised" if space in (frame.selected, frame.aimed) or space > board.track_end else "felt"
        return [under(f"on:{ground} @space:{space}", fit(row, max(width, width_of(row)), "center")) for row in rows]

    def _stakes(self, space: int) -> Line:
        """The state of the space's vault, on a board large enough to say."""
        game = self.view.game
        if space > game.board.track_end:
            return line(("home", "accent"))
        shape = game.board.shapes[space][0]
        if (owner := game.owners[shape]) is not None:
            return line(("pay ", "loss"), (self.view.cast.pawn(owner)[0], f"bold {self.view.cast.color(owner)}"))
        return line((f"take {game.money(game.vaults[shape])}", "gain") if game.vaults[shape] else ("pay in", "muted"))

    def _crowded(self, glyphs: Line, seats: list[int], width: int) -> Line:
        """Shape, key and pawns in one row. Pawns always show; the rest gives way."""
        while glyphs and width_of(glyphs) + len(seats) > width:
            glyphs = glyphs[1:]
        return glyphs + self.view.cast.pawns(seats, width - width_of(glyphs))


def _upright(mark: str, middle: bool) -> tuple[str, str]:
    if mark in "│▞":
        return mark, _WALL
    return mark if middle else " ", "line"


@lru_cache(maxsize=16)
def _walls(path: tuple[Cell, ...], across: int, *, arrows: bool) -> tuple[list[Line], list[list[str]]]:
    """The rows between the rows of cells, and what stands to the left of each cell: a wall, or the way through.

    In ASCII there are no arrows, as they would be taken for shapes.
    """
    ways = {frozenset((a, b)): _ARROWS[b[0] - a[0], b[1] - a[1]] if arrows else " " for a, b in pairwise(path)}
    columns, rows = (max(axis) + 1 for axis in zip(*path, strict=True))

    def wall(a: Cell, b: Cell) -> bool:
        return (a in path or b in path) and frozenset((a, b)) not in ways

    floors = []
    for y in range(rows + 1):
        floor: Line = []
        for x in range(columns + 1):
            up, down = wall((x - 1, y - 1), (x, y - 1)), wall((x - 1, y), (x, y))
            left, right = wall((x - 1, y - 1), (x - 1, y)), wall((x, y - 1), (x, y))
            floor.append((_CORNERS[8 * up + 4 * down + 2 * left + right], _WALL))
            if x < columns:
                way = ways.get(frozenset(((x, y - 1), (x, y))), "")
                floor.append(("─" * across, _WALL) if right else (way.center(across), "line"))
        floors.append(floor)
    uprights = [[ways.get(frozenset(((x - 1, y), (x, y))), "│") for x in range(columns)] for y in range(rows)]
    uprights[0][0] = "▞"
    return floors, uprights
