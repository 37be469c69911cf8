"""The board and panels for each game in core.registry."""

from paytable.core.engine.by_game import ByGame
from paytable.tui.game.board import BoardView
from paytable.tui.game.sidebar import Panels


def _payday_board() -> type[BoardView]:
    from paytable.tui.payday.board import CalendarView

    return CalendarView


def _payout_board() -> type[BoardView]:
    from paytable.tui.payout.board import SpiralView

    return SpiralView


def _payday_panels() -> Panels:
    from paytable.tui.payday.panels import seat_panels

    return seat_panels


def _payout_panels() -> Panels:
    from paytable.tui.payout.vault_panel import vault_panel

    return vault_panel


BOARDS = ByGame[type[BoardView]](payday=_payday_board, payout=_payout_board)
PANELS = ByGame[Panels](payday=_payday_panels, payout=_payout_panels)
