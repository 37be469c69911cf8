"""A review's figures: each seat's luck against its choices."""

from paytable.core.ai.review import Breakdown
from paytable.tui.old.art import progress_bar
from paytable.tui.old.cast import Cast
from paytable.tui.old.ink import Line, Part, fit, line, rule
from paytable.tui.old.layout import centered
from paytable.tui.old.view import Sheet
from paytable.tui.old.widgets.band import sheet_rows
from paytable.tui.old.widgets.canvas import Canvas
from paytable.tui.old.wrapping import wrap

_LEGEND = (
    "Par: what the seat could expect at the start. Luck: each roll and draw against the average one. "
    "Choices: its own, against the coach's. Others: everyone else's play, and what the estimates miss."
)
_BAR = 50


class Accounts(Canvas):
    """A progress bar, and then the figures."""

    def __init__(self, cast: Cast) -> None:
        super().__init__()
        self._cast = cast
        self._share = 0.0
        self._sheet: Sheet | None = None
        self.styles.height = len(cast.history.setup.seats) + 6

    def progress(self, share: float) -> None:
        self._share = share
        self.repaint()

    def show(self, accounts: list[Breakdown]) -> None:
        cast = self._cast
        rows: list[list[Part]] = [
            [
                cast.money(each.par, 11),
                *(cast.signed(part, 11) for part in (each.luck, each.choices, each.others)),
                cast.sum(each.result, 11),
            ]
            for each in accounts
        ]
        result = "Result" if cast.history.game.over else "Heading for"
        self._sheet = Sheet("", ("Par", "Luck", "Choices", "Others", result), rows)
        self.repaint()

    def paint(self, width: int, height: int) -> list[Line]:
        if self._sheet is None:
            bar = line(progress_bar(self._share, _BAR), f" {self._share:4.0%}")
            return [
                [],
                [],
                fit("Weighing every roll and choice. Esc cancels.", width, "center"),
                fit(bar, width, "center"),
            ]
        table = centered(sheet_rows(self._sheet, self._cast, width), width)
        legend = [*wrap((_LEGEND, "muted"), width), [], []][:3]
        return [[], *table, *legend, rule("The costliest decisions", width)]
