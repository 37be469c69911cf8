"""What each game gives the phone's screen."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from paytable.session.picture import Board
from paytable.session.words.text import Line
from paytable.tui.game.sidebar import Panels
from paytable.tui.games import PANELS
from paytable.tui.phone import payday, payout


class PhoneGame(NamedTuple):
    """`Any` is the game's part of the sidebar."""

    last_space: Callable[[Board], int]
    tile: Callable[[Board, Any, int, Sequence[Line], int], list[Line]]
    """One space of the road, with its pawns, for a width."""
    board: Callable[[Board, int, int, bool], list[Line]]
    """All of it, in 40×16 or more, with pictures or without."""
    figures: Callable[[Board, Any], list[Line]]
    """A few words each, to stand under the road. The last give way."""
    panels: Panels


def _spiral(board: Board, width: int, height: int, _pictured: bool) -> list[Line]:
    return payout.spiral(board, width, height)


PHONE_GAMES = {
    "payday": PhoneGame(payday.last_day, payday.day, payday.calendar, payday.figures, PANELS["payday"]),
    "payout": PhoneGame(payout.last_space, payout.space, _spiral, payout.figures, PANELS["payout"]),
}
