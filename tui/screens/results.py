"""The end of a game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from textual.widget import Widget

from paytable.core.records.history import History
from paytable.tui.old.ink import Line
from paytable.tui.old.screens.page import Command, Page
from paytable.tui.old.view import GameView
from paytable.tui.old.widgets.caption import Caption
from paytable.tui.old.widgets.podium import Podium
from paytable.tui.screens.replay import Replay
from paytable.tui.screens.review import ReviewPage


def looking_back(page: Page, history: History) -> list[Command]:
    return [
        Command("v", "Review", lambda: page.open(ReviewPage(history))),
        Command("w", "Replay", lambda: page.open(Replay(history))),
    ]


class Results(Page):
    def __init__(self, view: GameView, first: Sequence[Command], last: Command, news: Callable[[], Line]) -> None:
        """`first` and `last` act on the page underneath, once this one has closed."""
        super().__init__(view.title())
        *before, after = (replace(each, action=partial(self.close_then, each.action)) for each in (*first, last))
        self._offers = [*before, Command("b", "Final board", self.close), *looking_back(self, view.history), after]
        self._view = view
        self._news = news
        self._caption = Caption(center=True, id="news")

    def content(self) -> Iterable[Widget]:
        from paytable.tui.old.widgets.score_chart import ScoreChart  # plotext is slow to import

        yield from (Podium(self._view, self._offers), self._caption, ScoreChart(self._view, classes="if-tall"))

    def on_screen_resume(self) -> None:
        self.show_news()

    def show_news(self) -> None:
        self._caption.show(self._news())

    def commands(self) -> list[Command]:
        return [*self._offers, *super().commands()]
