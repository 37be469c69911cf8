"""Every seat's score over time, and the game's highlights."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widget import Widget

from paytable.session.narrator import Moment, Narrator
from paytable.session.words.text import quiet
from paytable.tui.reports.score_chart import ScoreChart
from paytable.tui.reports.tables import Table
from paytable.tui.screens.page import Page
from paytable.tui.widgets.text import Unbroken, Words


class Chart(Page):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "close", show=False)]

    def __init__(self, narrator: Narrator, moment: Moment) -> None:
        super().__init__(f"{narrator.score_title} over time")
        self._narrator = narrator
        self._moment = moment

    def content(self) -> Iterable[Widget]:
        highlights: Widget = Words(quiet("None yet."), id="bests")
        if rows := self._narrator.highlights(self._moment.moves):
            highlights = Table(text_column=2, id="bests")
            highlights.show(rows)
        highlights.border_title = " Highlights "
        name = self._narrator.name.at(self._moment.moves)
        scores = Unbroken(self._narrator.scoreline(self._moment.game, name), id="scoreline")
        yield VerticalScroll(ScoreChart(self._narrator, self._moment), scores, highlights, id="chart")
