"""The end of a game."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Center, HorizontalGroup, Vertical
from textual.widget import Widget
from textual.widgets import Button

from paytable.session.awards.giving import Award, awards
from paytable.session.narrator import Moment, Narrator
from paytable.session.play.venue import Venue
from paytable.session.reports.results import FINAL_BOARD, next_steps, standings, tally
from paytable.session.words.levels import forms_of
from paytable.session.words.names import Names
from paytable.session.words.text import Line, heading, joined, line
from paytable.tui.drawing.awards import award_rows, title_of
from paytable.tui.drawing.seats import with_note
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

_FEW_SEATS = 4  # which leave the lowest screen rows to spare
_IN_KEY_BAR = ("seasons", "review", "replay")  # the other steps are buttons, and all of them would not fit in a row


class _Offer(Button, can_focus=False):
    """Never has the focus, so that one Enter too many at the end of a game does nothing."""


class _Standings(SheetTable):
    def _fitted(self, text: Line, width: int) -> Sequence[Line]:
        """The level is the last span, if there is one."""
        return [with_note(text[:-2], text[-1:], width)] if forms_of(text[-1:]) else super()._fitted(text, width)


class _Awards(Words):
    def __init__(self, given: Sequence[Award], name: Names) -> None:
        super().__init__("\n" * (len(given) - 1), id="awards")
        self.border_title = f" {title_of(given)} "
        self._given, self._names = given, name

    def on_resize(self) -> None:
        self.show(joined(award_rows(self._given, self._names, self.size.width), "\n"))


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
        self._awards = awards(narrator)
        self._news = Words(id="afterwards")
        self._bests = Words(id="personal-bests", classes="-empty")
        self._best_lines: list[Line] = []
        self._phone: PhoneResults | None = None
        self._steps = next_steps(narrator, venue)
        for step in self._steps:  # they depend on the venue, so they cannot be the class's
            self._bindings.bind(step.key, f"take({step.move!r})", step.label, show=step.move in _IN_KEY_BAR)

    def content(self) -> Iterable[Widget]:
        narrator, table = self._narrator, _Standings()
        table.show_sheet(standings(narrator))
        offers = (
            _Offer(
                self.app.styled(line(heading(f"[{step.key}]"), " ", step.label)),
                action=f"screen.take({step.move!r})",
                compact=True,
            )
            for step in self._steps
            if step.move not in _IN_KEY_BAR
        )
        yield Vertical(
            Banner(narrator),
            Words(narrator.verdict(), id="verdict"),
            *([Words(wins, id="tally")] if (wins := tally(narrator)) else []),
            self._bests,
            Center(table),
            *([Center(_Awards(self._awards, narrator.name))] if self._awards else []),
            HorizontalGroup(*offers, id="next-steps"),
            self._news,
            ScoreChart(narrator, Moment.after(narrator.history)),
            id="results",
            classes="-few" if len(narrator.history.setup.seats) <= _FEW_SEATS else "-crowded" if wins else "",
        )

    def on_mount(self) -> None:
        self.start(self._show_bests)

    async def _show_bests(self) -> None:
        if bests := await self._venue.personal_bests():
            self._best_lines = bests
            self._bests.show(joined(bests, "\n"))
            self._bests.remove_class("-empty")
            self.show_news()

    def on_resize(self) -> None:
        if self.app.is_phone and not self._phone:
            from paytable.tui.phone.results import PhoneResults

            self._phone = PhoneResults(self._narrator, self._awards, self._steps, self._phone_news())
            self.query_one("#results").mount(self._phone)

    def on_screen_resume(self) -> None:
        self.show_news()

    def show_news(self) -> None:
        self._news.show(news := self._venue.afterwards())
        self._news.set_class(not news, "-empty")
        if self._phone:
            self._phone.show(self._phone_news())

    def _phone_news(self) -> tuple[Line, ...]:
        return (*self._best_lines, self._venue.afterwards())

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
