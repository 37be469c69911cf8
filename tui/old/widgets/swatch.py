"""A little of everything that a theme colors."""

from paytable.tui.old.ink import Line, fit, joined, line
from paytable.tui.old.views import VIEWS
from paytable.tui.old.widgets.canvas import Canvas


class Swatch(Canvas):
    def paint(self, width: int, height: int) -> list[Line]:
        pawns = joined(((f" {token} ", f"bold ground on:seat{seat}") for seat, token in enumerate("FOHMWT")), " ")
        money = line(("+$3,500", "gain"), "  ", ("-$400", "loss"))
        emblems = joined((view.emblem for view in VIEWS.values()), "    ")
        return [fit(row, width, "center") for row in (emblems, [], line(pawns, "    ", money))]
