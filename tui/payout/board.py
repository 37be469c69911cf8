"""The Payout! board: a walled track that winds in to the center."""

from functools import lru_cache
from itertools import pairwise

from paytable.session.payout.board import Spiral, Stake, Track
from paytable.session.picture import Board
from paytable.session.words.text import Line, gain, line, loss, marked, quiet, say, strong
from paytable.tui.drawing.layout import to_height
from paytable.tui.drawing.rows import clickable, fit, width_of
from paytable.tui.game.board import BoardView, huddle, pawns_by_space
from paytable.tui.payout.ribbon import TILE_ROWS, TILE_WIDTHS, Edges, tile_rows
from paytable.tui.payout.space import BARE, Marks, Size, space_rows

Cell = tuple[int, int]

_LARGEST = (14, 6)  # a space, without its walls
_NARROWEST_TILE = 8  # cells, for a large shape
_CRAMPED = 5  # cells; between narrower spaces, arrows are faint, or they would drown the shapes
# By which of up, down, left and right a wall runs from a corner.
_CORNERS = " ───│╭╮┬│╰╯┴│├┤┼"
_ARROWS = {(1, 0): "▸", (-1, 0): "◂", (0, 1): "▾", (0, -1): "▴"}
_LEGEND = quiet(say("{} takes coins   {} pays in   {} pays the owner", strong(gain("+")), loss("−"), loss("→")))


class SpiralView(BoardView):
    def paint(self, width: int, height: int) -> list[Line]:
        return spiral_rows(self.part, width, height, pictured=self.pictured)


@lru_cache(maxsize=32)
def spiral_rows(board: Board, width: int, height: int, *, pictured: bool = False) -> list[Line]:
    """Shapes are large only if `pictured`: with few colors, pawns would be lost among them."""
    spiral, pawns, keys = board.spaces, pawns_by_space(board), dict(reversed(board.targets))
    assert isinstance(spiral, Spiral)
    track, prospects = spiral.track, dict(board.prospects)
    size, span = _measure(track, width, height, pictured=pictured)
    is_ribbon = size.pictured and size.down == TILE_ROWS
    margin = " " * ((width - span) // 2)
    marks: list[list[tuple[int, Marks]]] = [[] for _ in _grid(track)]
    for n in sorted({n for n in (*pawns, *keys, *prospects, board.selected) if n}):
        here = pawns.get(n, ())
        passing = is_ribbon and here == (board.passing,)
        on = Marks(here, prospects.get(n), keys.get(n, ""), n == board.aimed, n == board.selected, passing)
        marks[track.spaces[n - 1].cell[1]].append((n, on))
    rows = [_top(margin, span, pawns.get(0, ()), walled=not is_ribbon)]
    draw = _row_of_tiles if is_ribbon else _row_of_spaces
    for y, in_row in enumerate(marks):
        rows += draw(track, y, spiral.stakes, tuple(in_row), margin, size)
    if (size.pictured or size.down == 1) and len(rows) < height and width_of(_LEGEND) <= width:
        rows.append(fit(_LEGEND, width, "center"))
    return to_height(rows, height, middle=True)


@lru_cache(maxsize=16)
def _measure(track: Track, width: int, height: int, *, pictured: bool) -> tuple[Size, int]:
    """The size of a space, and the width of the board."""
    columns, rows = len(_grid(track)[0]), len(_grid(track))
    across = min((width - 1) // columns - 1, _LARGEST[0])
    down = max(
        1, min((height - 1) // rows - 1, _LARGEST[1], across // 2 if across >= _NARROWEST_TILE else 1 + (across > 3))
    )
    if down > 2:  # a large shape is an even number of cells wide
        across = min(across - across % 2, 2 * down + 4)
    elif pictured and (tile := min(width // columns, TILE_WIDTHS[-1])) in TILE_WIDTHS and height > TILE_ROWS * rows:
        return Size(tile, TILE_ROWS, True), columns * tile
    return Size(across, down, pictured and down > 2), columns * (across + 1) + 1


@lru_cache(maxsize=8)
def _grid(track: Track) -> list[list[int]]:
    """The spaces' numbers, row by row."""
    numbers = {space.cell: number for number, space in enumerate(track.spaces, 1)}
    columns, rows = (max(axis) + 1 for axis in zip(*numbers, strict=True))
    return [[numbers[x, y] for x in range(columns)] for y in range(rows)]


@lru_cache(maxsize=32)
def _top(margin: str, width: int, waiting: tuple[Line, ...], *, walled: bool) -> Line:
    """The top wall, with the pawns that have yet to come on to the board."""
    label = line(quiet(" Start "), huddle(waiting, width - 12), " " * bool(waiting))
    if width_of(label) > width - 2:
        label = huddle(waiting, 0)
    if not walled:
        return line(margin, fit(label, width))
    return line(margin, marked("wall", "╭"), label, marked("wall", "─" * (width - 2 - width_of(label)) + "╮"))


@lru_cache(maxsize=256)
def _row_of_tiles(
    track: Track, y: int, stakes: tuple[Stake, ...], marks: tuple[tuple[int, Marks], ...], margin: str, size: Size
) -> list[Line]:
    top = foot = line(margin)
    marked_spaces = dict(marks)
    for number, edges in zip(_grid(track)[y], _edges(track)[y], strict=True):
        space = track.spaces[number - 1]
        stake = None if space.vault is None else stakes[space.vault]
        upper, lower = tile_rows(number, space, stake, marked_spaces.get(number, BARE), edges, size.across)
        top, foot = top + upper, foot + lower
    return [top, foot]


@lru_cache(maxsize=8)
def _edges(track: Track) -> list[list[Edges]]:
    """Row by row. A ribbon shows its own way, so it has arrows only where it starts or has just turned."""
    ways = _ways(track)
    arrows = {pair: way for (pair, way), last in zip(ways.items(), ("", *ways.values()), strict=False) if way != last}

    def edges(x: int, y: int) -> Edges:
        left, below, beside = (
            frozenset(pair) for pair in (((x - 1, y), (x, y)), ((x, y), (x, y + 1)), ((x - 1, y), (x - 1, y + 1)))
        )
        return Edges(
            left not in ways, below not in ways, beside not in ways, arrows.get(left, ""), arrows.get(below, "")
        )

    return [[edges(x, y) for x in range(len(row))] for y, row in enumerate(_grid(track))]


def _ways(track: Track) -> dict[frozenset[Cell], str]:
    """The arrow between each space and the next, from the start."""
    arrows = _ARROWS | ({(0, -1): ":"} if track.ascii_only else {})  # there, an arrow up would be taken for a triangle
    path = (space.cell for space in track.spaces)
    return {frozenset((a, b)): arrows[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(path)}


@lru_cache(maxsize=256)
def _row_of_spaces(
    track: Track, y: int, stakes: tuple[Stake, ...], marks: tuple[tuple[int, Marks], ...], margin: str, size: Size
) -> list[Line]:
    """With the wall under it."""
    floors, uprights = _walls(track, size)
    rows, floor, marked_spaces = [line(margin)] * size.down, floors[y + 1], dict(marks)
    for x, (upright, number) in enumerate(zip(uprights[y], _grid(track)[y], strict=True)):
        space, on = track.spaces[number - 1], marked_spaces.get(number, BARE)
        if not size.pictured and 2 * len(on.pawns) - 1 > size.across:  # half of a crowd stands on the wall below
            half = (len(on.pawns) + 1) // 2
            on, spilled = on._replace(pawns=on.pawns[:half]), huddle(on.pawns[half:], size.across)
            floor = [*floor]
            floor[2 * x + 1] = clickable(str(number), fit(spilled, size.across, "center"))
        stake = None if space.vault is None else stakes[space.vault]
        for depth, part in enumerate(space_rows(number, space, stake, on, size)):
            is_crowded = on is not BARE and width_of(part) > size.across
            rows[depth] += part if is_crowded else upright[depth] + part
    return [*(row + marked("wall", "│") for row in rows), line(margin, *floor)]


@lru_cache(maxsize=16)
def _walls(track: Track, size: Size) -> tuple[list[list[Line]], list[list[list[Line]]]]:
    """What lies between rows of spaces, corner and side in turn; and the rows of what stands left of each space."""
    path, ways, across = [space.cell for space in track.spaces], _ways(track), size.across
    columns, rows = len(_grid(track)[0]), len(_grid(track))

    def wall(a: Cell, b: Cell) -> bool:
        return (a in path or b in path) and frozenset((a, b)) not in ways

    def upright(x: int, y: int) -> list[Line]:
        if way := ways.get(frozenset(((x - 1, y), (x, y)))):
            role = "way edge" if across < _CRAMPED else "way"
            return [marked(role, way if depth == (size.down - 1) // 2 else " ") for depth in range(size.down)]
        return [marked("wall", "│" if x or y else "▞")] * size.down

    floors = []
    for y in range(rows + 1):
        floor = []
        for x in range(columns + 1):
            up, down = wall((x - 1, y - 1), (x, y - 1)), wall((x - 1, y), (x, y))
            left, right = wall((x - 1, y - 1), (x - 1, y)), wall((x, y - 1), (x, y))
            floor.append(marked("wall", _CORNERS[8 * up + 4 * down + 2 * left + right]))
            if x < columns:
                way = ways.get(frozenset(((x, y - 1), (x, y))), "") * (2 - across % 2)
                floor.append(marked("wall", "─" * across) if right else marked("way", way.center(across)))
        floors.append(floor)
    return floors, [[upright(x, y) for x in range(columns)] for y in range(rows)]
