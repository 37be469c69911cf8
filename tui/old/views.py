"""The view for each game in core.registry."""

from paytable.tui.old.payday.view import PayDayView
from paytable.tui.old.payout.view import PayoutView
from paytable.tui.old.view import GameView

VIEWS: dict[str, type[GameView]] = {"payday": PayDayView, "payout": PayoutView}
