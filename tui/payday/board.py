"""The Pay Day board: a month of tinted tiles, with the jackpot in the corner."""

from functools import lru_cache

from paytable.session.payday.tiles import WEEK, Calendar, Tile
from paytable.session.picture import Board
from paytable.session.words.text import Line, heading, line, marked, quiet, strong
from paytable.tui.drawing import pictures
from paytable.tui.drawing.layout import beside, to_height
from paytable.tui.drawing.rows import clickable, first_fitting, fit, width_of
from paytable.tui.drawing.spots import spot
from paytable.tui.game.board import BoardView, pawns_by_space
from paytable.tui.payday.tile import day_tile

_WEEKDAYS = ("Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday")
_JACKPOT_TILES = 3
_LARGEST_TILE = (20, 8)
_POT = (14, 5)  # its picture, with the gap beside it

_OnTile = tuple[Tile, tuple[Line, ...], bool, str, Line]
"""A tile, the pawns on it, whether it is picked out, the keys that lead to it, and a pawn that is passing."""


class CalendarView(BoardView):
    def paint(self, width: int, height: int) -> list[Line]:
        return calendar_rows(self.part, width, height, self.pictured)


@lru_cache(maxsize=32)
def calendar_rows(board: Board, width: int, height: int, pictured: bool = False) -> list[Line]:
    calendar, pawns = board.spaces, pawns_by_space(board)
    assert isinstance(calendar, Calendar)
    keys: dict[int, str] = {}
    for day, key in board.targets:
        keys[day] = keys.get(day, "") + key
    picked = (board.selected, board.aimed)
    passing = {day: pawn for day, pawn in board.pawns if pawn == board.passing}
    days = [
        (tile, pawns.get(day, ()), day in picked, keys.get(day, ""), passing.get(day, ()))
        for day, tile in enumerate(calendar.tiles)
    ]
    weeks = -(-(len(days) + _JACKPOT_TILES) // WEEK)
    across = min(width // WEEK, _LARGEST_TILE[0])
    down = max(3, min(height // weeks, across // 2 + 1, _LARGEST_TILE[1]))
    margin = " " * ((width - WEEK * across) // 2)
    rows = [
        row
        for first in range(0, weeks * WEEK, WEEK)
        for row in _week(first, tuple(days[first : first + WEEK]), margin, across, down, pictured)
    ]
    corner = min(WEEK, weeks * WEEK - len(days)) * across - (not pictured)
    jackpot = _jackpot(calendar.jackpot, calendar.winning_roll, len(days), corner, down, pictured)
    rows[-down:] = [left + right for left, right in zip(rows[-down:], jackpot, strict=True)]
    if height > len(rows):
        rows.insert(0, _weekdays(margin, across))
    return to_height(rows, height, middle=True)


@lru_cache(maxsize=16)
def _weekdays(margin: str, across: int) -> Line:
    names = [name if across > len("Wednesday") else name[:3] for name in _WEEKDAYS]
    return line(margin, *(quiet(fit(name, across, "center")) for name in names))


@lru_cache(maxsize=128)
def _week(first: int, days: tuple[_OnTile, ...], margin: str, across: int, down: int, pictured: bool) -> list[Line]:
    tiles = [day_tile(number, *day[:-1], across, down, pictured, day[-1]) for number, day in enumerate(days, first)]
    return [line(margin, *[tile[y] for tile in tiles]) for y in range(down)]


@lru_cache(maxsize=32)
def _jackpot(amount: str, roll: str, space: int, width: int, height: int, pictured: bool) -> list[Line]:
    hint = first_fitting((f"roll a {roll} to win it", f"roll a {roll}"), width)
    words = [heading("★ JACKPOT ★"), spot("jackpot", strong(amount)), quiet(hint)]
    across = max(map(width_of, words))
    rows = [fit(row, across, "center") for row in words]
    if pictured and height >= _POT[1] and width >= across + _POT[0] + 2:
        rows = beside(pictures.large("jackpot"), to_height(rows, _POT[1], middle=True), gap=2)
    rows = to_height(rows, height, middle=True)
    return [clickable(str(space), marked("panel", fit(row, width, "center"))) for row in rows]
