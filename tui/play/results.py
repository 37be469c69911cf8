"""The end of a game."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Center, HorizontalGroup, Vertical
from textual.widget import Widget
from textual.widgets import Button

from paytable.session.narrator import Moment, Narrator
from paytable.session.play.venue import Venue
from paytable.session.reports.results import FINAL_BOARD, headline, next_steps, standings, tally
from paytable.session.words.text import heading, line
from paytable.tui.play.banner import Banner
from paytable.tui.play.replay import Replay
from paytable.tui.play.review import ReviewPage
from paytable.tui.reports.score_chart import ScoreChart
from paytable.tui.reports.seasons import Seasons
from paytable.tui.reports.tables import SheetTable
from paytable.tui.screens.page import Page
from paytable.tui.widgets.text import Words

if TYPE_CHECKING:
    from paytable.tui.phone.results import PhoneResults


class _Offer(Button, can_focus=False):
    """Never has the focus, so that one Enter too many at the end of a game does nothing."""


class Results(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "scroll_by(-1)", show=False),
        Binding("down", "scroll_by(1)", show=False),
    ]

    def __init__(self, narrator: Narrator, venue: Venue, carry_out: Callable[[str], None]) -> None:
        """The venue's choices are carried out on the page underneath, once this one has closed."""
        super().__init__(narrator.title())
        self._narrator = narrator
        self._venue = venue
        self._carry_out = carry_out
        self._news = Words(id="afterwards")
        self._phone: PhoneResults | None = None
        self._steps = next_steps(narrator, venue)
        for step in self._steps:  # they depend on the venue, so they cannot be the class's
            self._bindings.bind(step.key, f"take({step.move!r})", step.label)

    def content(self) -> Iterable[Widget]:
        narrator, table = self._narrator, SheetTable()
        table.show_sheet(standings(narrator))
        offers = (
            _Offer(
                self.app.styled(line(heading(f"[{step.key}]"), " ", step.label)),
                action=f"screen.take({step.move!r})",
                compact=True,
            )
            for step in self._steps
        )
        yield Vertical(
            Banner(),
            Words(headline(narrator), id="verdict"),
            Center(table),
            *([Words(wins, id="tally")] if (wins := tally(narrator)) else []),
            HorizontalGroup(*offers, id="next-steps"),
            self._news,
            ScoreChart(narrator, Moment.after(narrator.history)),
            id="results",
        )

    def on_resize(self) -> None:
        if self.app.is_phone and not self._phone:
            from paytable.tui.phone.results import PhoneResults

            self._phone = PhoneResults(self._narrator, self._steps, self._venue.afterwards())
            self.query_one("#results").mount(self._phone)

    def on_screen_resume(self) -> None:
        self.show_news()

    def show_news(self) -> None:
        self._news.show(news := self._venue.afterwards())
        if self._phone:
            self._phone.show(news)

    def action_scroll_by(self, rows: int) -> None:
        if self._phone:
            self._phone.scroll_by(rows)

    def action_take(self, step: str) -> None:
        if step == "review":
            self.open(ReviewPage(self._narrator.history))
        elif step == "replay":
            self.open(Replay(self._narrator.history))
        elif step == "seasons":
            if seasons := self._narrator.seasons(len(self._narrator.history.steps)):
                self.open(Seasons(seasons))
        elif self.app.screen is self:
            self.close()
            if step != FINAL_BOARD.move:
                self._carry_out(step)
