"""Pay Day on a phone."""

from collections.abc import Sequence

from paytable.session.payday.finances import Finances
from paytable.session.payday.tiles import WEEK, Calendar
from paytable.session.picture import Board
from paytable.session.words.text import Line, heading, line, marked, quiet, strong
from paytable.tui.drawing.layout import centered
from paytable.tui.drawing.rows import clickable, fit, spread
from paytable.tui.drawing.spots import spot
from paytable.tui.game.board import pawns_by_space
from paytable.tui.payday.board import calendar_rows
from paytable.tui.payday.tile import label
from paytable.tui.phone.tile import in_a_row, small_tile, tile_widths

_ROOM_FOR_FULL_TILES = 49  # columns
_ROOM_FOR_MARGINS = 7


def last_day(board: Board) -> int:
    return len(_calendar(board).tiles) - 1


def day(board: Board, _finances: object, number: int, pawns: Sequence[Line], width: int) -> list[Line]:
    tile, picked = _calendar(board).tiles[number], number in (board.selected, board.aimed)
    inner = width - 2 if width >= _ROOM_FOR_MARGINS else width
    top = spread(strong(f"{'▸' * (picked and width > 4)}{number or ''}"), tile.icon, inner)
    (name,), under = label(tile, inner)
    ground, floor = ("paper", "") if picked else (f"tile-{tile.tone}", f"floor-{tile.tone}")
    return small_tile(number, ground, top, strong(name), pawns, width, line(under), floor)


def calendar(board: Board, width: int, height: int, pictured: bool) -> list[Line]:
    if width >= _ROOM_FOR_FULL_TILES:
        return calendar_rows(board, width, height, pictured)
    widths, pawns, count = tile_widths(WEEK, width, width), pawns_by_space(board), last_day(board) + 1
    days = [day(board, None, number, pawns.get(number, ()), widths[number % WEEK]) for number in range(count)]
    weeks = [in_a_row(days[first : first + WEEK]) for first in range(0, count, WEEK)]
    spare = sum(each + 1 for each in widths[count % WEEK or WEEK :]) - 1
    amount = spot("jackpot", strong(_calendar(board).jackpot))
    words = (heading("★ JACKPOT ★"), amount, quiet(f"roll a {_calendar(board).winning_roll}"))
    if spare < len("roll a 5 or 6"):
        weeks.append([clickable(str(count), fit(line(words[0], " ", words[1]), sum(widths) + WEEK - 1, "center"))])
    else:
        corner = [clickable(str(count), marked("panel", fit(row, spare, "center"))) for row in words]
        weeks[-1] = in_a_row([weeks[-1], corner])
    return centered([row for week in weeks for row in week], width)


def figures(board: Board, finances: Finances) -> list[Line]:
    mailbox, ledger, hand = finances.mailbox, finances.ledger, finances.hand
    held = (
        ("Cash", finances.cash, True),
        ("Bills", mailbox.total, mailbox.bills),
        (ledger.title.split()[0], ledger.total, ledger.in_use),
        ("Deals", hand.total, hand.deals),
        ("Jackpot", spot("jackpot", strong(_calendar(board).jackpot)), True),
    )
    return [line(quiet(name), " ", total[-1:]) for name, total, matters in held if matters]


def _calendar(board: Board) -> Calendar:
    assert isinstance(board.spaces, Calendar)
    return board.spaces
