"""The board and panels for each game in core.registry."""

from paytable.core.engine.by_game import ByGame
from paytable.tui.game.board import BoardView
from paytable.tui.game.sidebar import Panels

BOARDS = ByGame[type[BoardView]](
    payday="paytable.tui.payday.board:CalendarView",
    payout="paytable.tui.payout.board:SpiralView",
)
PANELS = ByGame[Panels](
    payday="paytable.tui.payday.panels:seat_panels",
    payout="paytable.tui.payout.vault_panel:vault_panel",
)
