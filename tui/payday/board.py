"""The Pay Day board: a month of tinted tiles, with the jackpot in the corner."""

from functools import lru_cache

from paytable.session.payday.tiles import WEEK, Calendar, Tile
from paytable.session.picture import Board
from paytable.session.words.text import Line, heading, line, marked, quiet, strong
from paytable.tui.drawing.layout import to_height
from paytable.tui.drawing.rows import clickable, first_fitting, fit, spread, width_of
from paytable.tui.game.board import BoardView, huddle, pawns_by_space

_WEEKDAYS = ("Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday")
_JACKPOT_TILES = 3
_LARGEST_TILE = (20, 7)

_OnTile = tuple[Tile, tuple[Line, ...], bool, str]
"""A tile, the pawns on it, whether it is picked out, and the keys of the choices that lead to it."""


class CalendarView(BoardView):
    def paint(self, width: int, height: int) -> list[Line]:
        return calendar_rows(self.part, width, height)


@lru_cache(maxsize=32)
def calendar_rows(board: Board, width: int, height: int) -> list[Line]:
    calendar, pawns = board.spaces, pawns_by_space(board)
    assert isinstance(calendar, Calendar)
    keys: dict[int, str] = {}
    for day, key in board.targets:
        keys[day] = keys.get(day, "") + key
    picked = (board.selected, board.aimed)
    days = [(tile, pawns.get(day, ()), day in picked, keys.get(day, "")) for day, tile in enumerate(calendar.tiles)]
    weeks = -(-(len(days) + _JACKPOT_TILES) // WEEK)
    across = min(width // WEEK, _LARGEST_TILE[0])
    down = max(3, min(height // weeks, across // 2 + 1, _LARGEST_TILE[1]))
    margin = " " * ((width - WEEK * across) // 2)
    rows = [
        row
        for first in range(0, weeks * WEEK, WEEK)
        for row in _week(first, tuple(days[first : first + WEEK]), margin, across, down)
    ]
    jackpot = _jackpot(
        calendar.jackpot, calendar.winning_roll, len(days), min(WEEK, weeks * WEEK - len(days)) * across - 1, down
    )
    rows[-down:] = [left + right for left, right in zip(rows[-down:], jackpot, strict=True)]
    if height > len(rows):
        rows.insert(0, _weekdays(margin, across))
    return to_height(rows, height, middle=True)


@lru_cache(maxsize=16)
def _weekdays(margin: str, across: int) -> Line:
    names = [name if across > len("Wednesday") else name[:3] for name in _WEEKDAYS]
    return line(margin, *(quiet(fit(name, across, "center")) for name in names))


@lru_cache(maxsize=128)
def _week(first: int, days: tuple[_OnTile, ...], margin: str, across: int, down: int) -> list[Line]:
    tiles = [_tile(number, *day, across, down) for number, day in enumerate(days, first)]
    return [line(margin, *[tile[y] for tile in tiles]) for y in range(down)]


@lru_cache(maxsize=512)
def _tile(
    number: int, tile: Tile, pawns: tuple[Line, ...], picked: bool, keys: str, width: int, height: int
) -> list[Line]:
    inner = width - 1
    pad = " " if inner > 12 else ""
    corner = f"{pad}{'▸' if picked else ''}{number or ''}"
    top = _with_keys(corner, keys, inner) if keys else spread(strong(corner), f"{tile.icon}{pad}", inner)
    figure = first_fitting((tile.figure, ""), inner) if height > 3 else ""
    name = first_fitting(tile.names if figure else tile.short_names or tile.names, inner)
    words = [strong(name), line(figure)] if height > 3 else [line(name)]
    body = to_height([fit(row, inner, "center") for row in words], height - 2, middle=True)
    standing = huddle(pawns, inner)
    gap = max(0, inner - width_of(standing))
    floor = marked("seam", "▁" * (gap // 2)) + standing + marked("seam", "▁" * (gap - gap // 2))
    roles = "paper" if picked else f"tile-{tile.tone}"
    return [clickable(str(number), marked(roles, fit(row, inner)) + marked("gap", "│")) for row in (top, *body, floor)]


def _with_keys(corner: str, keys: str, width: int) -> Line:
    """The day's number gives way to them."""
    badge = first_fitting((f"[{' '.join(keys)}]", f"[{keys}]", keys), width)
    room = max(0, width - len(badge))
    return line(strong(fit(corner if len(corner) <= room else "", room)), marked("highlight", badge))


@lru_cache(maxsize=32)
def _jackpot(amount: str, roll: str, space: int, width: int, height: int) -> list[Line]:
    rows = to_height(
        [
            heading("★ JACKPOT ★"),
            strong(amount),
            quiet(first_fitting((f"roll a {roll} to win it", f"roll a {roll}"), width)),
        ],
        height,
        middle=True,
    )
    return [clickable(str(space), marked("panel", fit(row, width, "center"))) for row in rows]
