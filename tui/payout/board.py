"""The Payout! board: a walled track that winds in to the center."""

from functools import lru_cache
from itertools import pairwise

from paytable.session.payout.board import Space, Spiral, Track
from paytable.session.picture import Board
from paytable.session.words.text import Line, heading, joined, line, marked, notice, quiet
from paytable.tui.drawing.layout import to_height
from paytable.tui.drawing.rows import clickable, fit, width_of
from paytable.tui.game.board import BoardView, huddle, pawns_by_space

Cell = tuple[int, int]

_LARGEST_CELL = (13, 5)
# By which of up, down, left and right a wall runs from a corner.
_CORNERS = " ───│╭╮┬│╰╯┴│├┤┼"
_ARROWS = {(1, 0): "›", (-1, 0): "‹", (0, 1): "▾", (0, -1): "▴"}

_OnSpace = tuple[int, tuple[Line, ...], Line, Line, bool, bool]
"""A space's number, its pawns, its stakes, the key that leads there, and whether it is aimed at and selected."""


class SpiralView(BoardView):
    def paint(self, width: int, height: int) -> list[Line]:
        return spiral_rows(self.part, width, height)


@lru_cache(maxsize=32)
def spiral_rows(board: Board, width: int, height: int) -> list[Line]:
    spiral, pawns, keys = board.spaces, pawns_by_space(board), dict(reversed(board.targets))
    assert isinstance(spiral, Spiral)
    track, grid = spiral.track, _grid(spiral.track)
    across = min((width - 1) // len(grid[0]), _LARGEST_CELL[0]) - 1
    down = max(1, min((height - 1) // len(grid), _LARGEST_CELL[1], across // 2) - 1)
    floors = _walls(track, across)[0]
    margin = " " * ((width - width_of(floors[0])) // 2)

    def on(number: int) -> _OnSpace:
        vault = track.spaces[number - 1].vault
        stakes = () if down < 4 else notice("home") if vault is None else spiral.stakes[vault]
        key = marked("highlight" if number == board.aimed else "heading", f"[{keys[number]}]") if number in keys else ()
        return number, pawns.get(number, ()), stakes, key, number == board.aimed, number == board.selected

    rows = [line(margin, marked("felt", _top(width_of(floors[0]), pawns.get(0, ()))))]
    for y, numbers in enumerate(grid):
        rows += _row_of_spaces(track, y, tuple(map(on, numbers)), margin, across, down)
    return to_height(rows, height, middle=True)


@lru_cache(maxsize=8)
def _grid(track: Track) -> list[list[int]]:
    """The spaces' numbers, row by row."""
    numbers = {space.cell: number for number, space in enumerate(track.spaces, 1)}
    columns, rows = (max(axis) + 1 for axis in zip(*numbers, strict=True))
    return [[numbers[x, y] for x in range(columns)] for y in range(rows)]


def _top(width: int, waiting: tuple[Line, ...]) -> Line:
    """The top wall, with the pawns that have yet to come on to the board."""
    label = line(quiet(" Start "), huddle(waiting, width - 12), " ") if waiting else ()
    if width_of(label) > width - 2:
        label = huddle(waiting, 0)
    return marked("wall", "╭") + label + marked("wall", "─" * (width - 2 - width_of(label)) + "╮")


@lru_cache(maxsize=128)
def _row_of_spaces(
    track: Track, y: int, spaces: tuple[_OnSpace, ...], margin: str, across: int, down: int
) -> list[Line]:
    """With the wall under it."""
    floors, uprights = _walls(track, across)
    rows: list[Line] = [()] * down
    for upright, on in zip(uprights[y], spaces, strict=True):
        for depth, part in enumerate(_space(track.spaces[on[0] - 1], on, across, down)):
            if width_of(part) == across:  # six pawns in a small cell stand on its wall too
                is_wall, middle = upright in "│▞", depth == (down - 1) // 2
                rows[depth] += (
                    marked("felt wall", upright) if is_wall else marked("felt edge", upright if middle else " ")
                )
            rows[depth] += part
    return [*(line(margin, row, marked("felt wall", "│")) for row in rows), line(margin, floors[y + 1])]


@lru_cache(maxsize=512)
def _space(space: Space, on: _OnSpace, width: int, height: int) -> list[Line]:
    number, pawns, stakes, key, aimed, selected = on
    glyphs = line(heading("▸" * selected), joined(space.glyphs, " " if width > 6 or not pawns else ""), key)
    if height > 1:
        label = [fit(marked("edge", str(number)), width)] if height > 2 else []
        rows = [*label, glyphs, *([stakes] if height > 3 else []), huddle(pawns, width)]
    else:
        if len(pawns) > width + 1:
            pawns = (*pawns[:width], quiet("+"))
        while glyphs and width_of(glyphs) + len(pawns) > width:  # pawns always show, and the rest gives way
            glyphs = glyphs[1:]
        rows = [glyphs + huddle(pawns, width - width_of(glyphs))]
    ground = "raised" if aimed or selected or space.vault is None else "felt"
    return [clickable(str(number), marked(ground, fit(row, max(width, width_of(row)), "center"))) for row in rows]


@lru_cache(maxsize=16)
def _walls(track: Track, across: int) -> tuple[list[Line], list[list[str]]]:
    """The rows between the rows of spaces, and what stands to the left of each space: a wall, or the way through."""
    path = [space.cell for space in track.spaces]
    ways = {frozenset((a, b)): _ARROWS[b[0] - a[0], b[1] - a[1]] if track.arrows else " " for a, b in pairwise(path)}
    columns, rows = len(_grid(track)[0]), len(_grid(track))

    def wall(a: Cell, b: Cell) -> bool:
        return (a in path or b in path) and frozenset((a, b)) not in ways

    floors = []
    for y in range(rows + 1):
        floor: Line = ()
        for x in range(columns + 1):
            up, down = wall((x - 1, y - 1), (x, y - 1)), wall((x - 1, y), (x, y))
            left, right = wall((x - 1, y - 1), (x - 1, y)), wall((x, y - 1), (x, y))
            floor += marked("wall", _CORNERS[8 * up + 4 * down + 2 * left + right])
            if x < columns:
                way = ways.get(frozenset(((x, y - 1), (x, y))), "")
                floor += marked("wall", "─" * across) if right else marked("edge", way.center(across))
        floors.append(marked("felt", floor))
    uprights = [[ways.get(frozenset(((x - 1, y), (x, y))), "│") for x in range(columns)] for y in range(rows)]
    uprights[0][0] = "▞"
    return floors, uprights
