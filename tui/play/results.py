"""The end of a game."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from textual.widget import Widget

from paytable.core.records.history import History
from paytable.session.narrator import Moment, Narrator
from paytable.session.play.venue import Venue
from paytable.session.words.text import plain
from paytable.tui.old.bridge import view_of
from paytable.tui.old.screens.page import Command, Page
from paytable.tui.old.widgets.caption import Caption
from paytable.tui.old.widgets.podium import Podium
from paytable.tui.play.replay import Replay
from paytable.tui.play.review import ReviewPage


def looking_back(page: Page, history: History) -> list[Command]:
    return [
        Command("v", "Review", lambda: page.open(ReviewPage(history))),
        Command("w", "Replay", lambda: page.open(Replay(history))),
    ]


class Results(Page):
    def __init__(self, narrator: Narrator, venue: Venue, carry_out: Callable[[str], None]) -> None:
        """The venue's choices are carried out on the page underneath, once this one has closed."""
        view = view_of(narrator, Moment.after(narrator.history))
        choices = (*venue.endgame_choices(), venue.way_out)
        *first, last = (Command(each.key, each.label, partial(carry_out, each.move)) for each in choices)
        super().__init__(view.title())
        *before, after = (replace(each, action=partial(self.close_then, each.action)) for each in (*first, last))
        self._offers = [*before, Command("b", "Final board", self.close), *looking_back(self, view.history), after]
        self._view = view
        self._news = venue.afterwards
        self._caption = Caption(center=True, id="news")

    def content(self) -> Iterable[Widget]:
        from paytable.tui.old.widgets.score_chart import ScoreChart  # plotext is slow to import

        yield from (Podium(self._view, self._offers), self._caption, ScoreChart(self._view, classes="if-tall"))

    def on_screen_resume(self) -> None:
        self.show_news()

    def show_news(self) -> None:
        self._caption.show(plain(self._news()))

    def commands(self) -> list[Command]:
        return [*self._offers, *super().commands()]
