"""The end of a game."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from textual.widget import Widget

from paytable.tui.screens.page import Command, Page
from paytable.tui.view import GameView
from paytable.tui.widgets.podium import Podium


class Results(Page):
    def __init__(self, view: GameView, offers: Sequence[Command]) -> None:
        """`offers` act on the page underneath, once this one has closed."""
        super().__init__(view.history.setup.kind.title)
        self._offers = [Command(each.key, each.label, partial(self._take, each.action)) for each in offers]
        self._offers.insert(min(1, len(offers)), Command("b", "Final board", self.close))
        self._podium = Podium(view, self._offers)

    def content(self) -> Iterable[Widget]:
        yield self._podium

    def commands(self) -> list[Command]:
        return [*self._offers, *super().commands()]

    def _take(self, action: Callable[[], object] | None) -> None:
        if action and self.app.screen is self:
            self.close()
            self.app.screen.call_next(action)
