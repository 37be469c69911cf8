"""The banner, the standings, and how each score came about."""

from collections.abc import Sequence
from random import Random

from paytable.tui.old.art import big_text, keycap
from paytable.tui.old.cast import Cast
from paytable.tui.old.ink import Line, Part, fit, joined, line, say, under
from paytable.tui.old.layout import centered, columns, to_height
from paytable.tui.old.screens.page import Command
from paytable.tui.old.view import GameView
from paytable.tui.old.widgets.canvas import Canvas

_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")
_CONFETTI_FRAMES = 12
_ROOM_FOR_GAPS = 90


def verdict(cast: Cast) -> Line:
    game = cast.history.game
    winners = game.winners()
    template = "{} wins with {}!" if len(winners) == 1 else "{} share the win, with {} each!"
    return say(template, cast.names(winners), cast.sum(game.scores()[winners[0]]))


class Podium(Canvas):
    def __init__(self, view: GameView, offers: Sequence[Command]) -> None:
        super().__init__()
        self._view = view
        self._offers = offers
        self._sheet = view.reckoning()
        self._fallen = 0

    def on_mount(self) -> None:
        if self.app.settings.motion and self.app.settings.pace != "instant":
            self.set_interval(0.15, self._let_confetti_fall, repeat=_CONFETTI_FRAMES)

    def paint(self, width: int, height: int) -> list[Line]:
        banner = big_text("GAME OVER", "accent", ascii_only=self.app.ascii_only, double=width >= 126 and height >= 22)
        offers = (under(f"@key:{each.key}", keycap(f"[{each.key}]", each.label)) for each in self._offers)
        blocks = [
            self._with_confetti(banner, width),
            [fit(line(("Game over", "bold accent"), " · ", verdict(self._view.cast)), width, "center")],
            centered(self._standings(width - 2), width),
            [fit(row, width, "center") for row in self._tally()],
            [fit(joined(offers, "   " if width > _ROOM_FOR_GAPS else "  "), width, "center")],
        ]
        gap: list[Line] = [[], []] if height >= 32 else [[]]
        return to_height([row for block in blocks if block for row in (*block, *gap)][: -len(gap)], height, middle=True)

    def _standings(self, width: int) -> list[Line]:
        cast, scores = self._view.cast, self._view.history.game.scores()
        rows: list[list[Part]] = [["", "", *((heading, "muted") for heading in self._sheet.headings)]]
        for seat in sorted(range(len(scores)), key=lambda seat: -scores[seat]):
            place = sum(score > scores[seat] for score in scores)
            medal = (f"★ {_PLACES[place]}", "bold accent") if place == 0 else (f"  {_PLACES[place]}", "muted")
            rows.append([medal, cast.badge(seat), *self._sheet.rows[seat]])
        return columns(rows, "l*" + "r" * len(self._sheet.headings), width)

    def _tally(self) -> list[Line]:
        history, cast = self._view.history, self._view.cast
        if not any(seat.wins for seat in history.setup.seats):
            return []
        wins = [seat.wins + (number in history.game.winners()) for number, seat in enumerate(history.setup.seats)]
        tally = (line(cast.name(seat), f" {wins[seat]}") for seat in sorted(range(len(wins)), key=lambda n: -wins[n]))
        return [line(("Games won: ", "muted"), joined(tally, " · "))]

    def _with_confetti(self, banner: list[Line], width: int) -> list[Line]:
        side = max(0, (width - len(banner[0][0][0])) // 2)

        def scatter(row: int, salt: int) -> Line:
            rng = Random((row - self._fallen) * 2 + salt)
            bits = [
                (rng.choice("●★◆·"), f"seat{rng.randrange(6)}") if rng.random() < 0.16 else " " for _ in range(side - 2)
            ]
            return line(" ", *bits, " ")

        return [line(scatter(y, 0), row, scatter(y, 1)) for y, row in enumerate(banner)]

    def _let_confetti_fall(self) -> None:
        self._fallen += 1
        self.repaint()
