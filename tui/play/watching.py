"""The moves that a player missed, played on the normal game screen. It closes when they have all been shown."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget

from paytable.core.records.history import History
from paytable.session.play.watching import WatchSession
from paytable.tui.play.extras import ActionTab, Extras
from paytable.tui.play.game_area import GameArea
from paytable.tui.screens.page import Page

_EXTRAS = Extras((ActionTab("Skip the rest", "skip_all"),))


class Watching(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "skip", "Next turn"),
        Binding("enter", "skip_all", "Skip the rest"),
        Binding("plus,equals_sign", "pace(1)", show=False),
        Binding("minus", "pace(-1)", show=False),
    ]

    def __init__(self, history: History, since: int) -> None:
        super().__init__()
        self.session = WatchSession(history, self.app, since)

    def content(self) -> Iterable[Widget]:
        yield GameArea(self.session, self.title_bar, lambda: _EXTRAS)

    def on_screen_resume(self) -> None:
        self.start(self._watch, group="watching")

    def on_screen_suspend(self) -> None:
        self.workers.cancel_group(self, "watching")

    def action_skip(self) -> None:
        self.session.skip()

    def action_skip_all(self) -> None:
        self.close()

    def action_pace(self, faster: int) -> None:
        self.session.change_pace(faster)

    async def _watch(self) -> None:
        await self.session.play()
        self.close()
