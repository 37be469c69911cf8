"""The board and panels for each game in core.registry."""

from paytable.tui.game.board import BoardView
from paytable.tui.game.sidebar import Panels
from paytable.tui.payday.board import CalendarView
from paytable.tui.payday.panels import seat_panels
from paytable.tui.payout.board import SpiralView
from paytable.tui.payout.vault_panel import vault_panel

BOARDS: dict[str, type[BoardView]] = {"payday": CalendarView, "payout": SpiralView}
PANELS: dict[str, Panels] = {"payday": seat_panels, "payout": vault_panel}
