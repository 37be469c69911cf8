"""The view for each game in core.registry."""

from paytable.tui.payday.view import PayDayView
from paytable.tui.payout.view import PayoutView
from paytable.tui.view import GameView

VIEWS: dict[str, type[GameView]] = {"payday": PayDayView, "payout": PayoutView}
