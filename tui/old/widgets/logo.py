"""The picture on the home screen. It imports nothing of the games, so that the first frame comes quickly."""

from paytable.tui.old.art import big_text, dice, text_on
from paytable.tui.old.ink import Line, fit, line, under
from paytable.tui.old.layout import beside, centered, to_height
from paytable.tui.old.widgets.canvas import Canvas

_TILES = (
    ("mail", "✉", "Mail", ""),
    ("deal", "◆", "Deal", "F"),
    ("prize", "★", "Lotto", ""),
    ("buyer", "»", "Buyer", "O"),
    ("gold", "★", "PAYDAY", ""),
)


class Logo(Canvas):
    def paint(self, width: int, height: int) -> list[Line]:
        ascii_only = self.app.ascii_only
        double = width >= 116 and height >= 15
        name = big_text("PAYTABLE", "accent", ascii_only=ascii_only, double=double) + ([[]] if double else [])
        tagline = line(
            ("Pay Day", "bold"), (" and ", "muted"), ("Payout!", "bold"), (": two money games, one table", "muted")
        )
        strip = beside(dice(5)(3), *(_tile(number, *tile) for number, tile in enumerate(_TILES)), dice(3)(3))
        rows = [*centered(name, width), fit(tagline, width, "center"), [], *centered(strip, width), []]
        return to_height(rows if len(rows) <= height else rows[: len(name) + 2], height, middle=True)


def _tile(number: int, tone: str, icon: str, name: str, pawn: str) -> list[Line]:
    chip = (f" {pawn} ", f"bold ground on:seat{number // 2}") if pawn else ""
    return [under(text_on(tone), fit(row, 8, "center")) for row in (icon, (name, "bold"), chip)]
