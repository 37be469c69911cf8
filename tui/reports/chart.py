"""Every seat's score over time, and the game's highlights."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widget import Widget

from paytable.session.narrator import Moment, Narrator
from paytable.session.words.levels import level_note
from paytable.session.words.names import Names
from paytable.session.words.text import Line, joined, line, quiet, unbroken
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
        scores = Unbroken(joined(map(unbroken, self._legend(name)), "   "), id="scoreline")
        yield VerticalScroll(ScoreChart(self._narrator, self._moment), scores, highlights, id="chart")

    def _legend(self, name: Names) -> Iterator[Line]:
        for seat, score in enumerate(self._moment.game.scores()):
            level = level_note(name.seats[seat])
            yield line(name.with_pawn(seat), " ", level, " " * bool(level), self._narrator.money.total(score, 11))
