"""Every seat's score over time, and the game's highlights."""

from collections.abc import Iterable

from textual.widget import Widget

from paytable.session.narrator import Moment, Narrator
from paytable.tui.old.bridge import view_of
from paytable.tui.old.ink import Line, line, rule
from paytable.tui.old.layout import columns
from paytable.tui.old.screens.page import Command, Page
from paytable.tui.old.view import GameView
from paytable.tui.old.widgets.canvas import Canvas
from paytable.tui.old.widgets.score_chart import ScoreChart
from paytable.tui.old.wrapping import wrap


class _Highlights(Canvas):
    def __init__(self, view: GameView) -> None:
        super().__init__(id="highlights")
        self._view = view
        self._rows = view.highlights()

    def paint(self, width: int, height: int) -> list[Line]:
        legend = self._view.cast.scoreline(self._view.frame.game.scores())
        highlights = columns(self._rows, "lr*", width) if self._rows else [line(("None yet.", "muted"))]
        return [*wrap(legend, width), rule("Highlights", width), *highlights]


class Chart(Page):
    def __init__(self, narrator: Narrator, moment: Moment) -> None:
        view = view_of(narrator, moment)
        super().__init__(f"{view.score_title} over time")
        self._view = view

    def content(self) -> Iterable[Widget]:
        yield from (ScoreChart(self._view, classes="body"), _Highlights(self._view))

    def commands(self) -> list[Command]:
        return [Command("c", "", self.close), *super().commands()]
