"""The log at full height."""

from collections.abc import Callable, Iterable, Sequence

from textual.widget import Widget

from paytable.tui.old.scene import Remark
from paytable.tui.old.screens.page import Command, Page
from paytable.tui.old.view import GameView
from paytable.tui.old.widgets.log import Log


class WholeLog(Page):
    def __init__(self, view: GameView, remarks: Callable[[], Sequence[Remark]]) -> None:
        super().__init__("The game so far")
        self._story = Log(view, remarks)
        self._story.can_focus = True
        self._story.add_class("body")

    def content(self) -> Iterable[Widget]:
        yield self._story

    def commands(self) -> list[Command]:
        scrolling = [
            Command("up", "Earlier"),
            Command("down", "Later"),
            Command("home", "First"),
            Command("end", "Last"),
        ]
        return [*scrolling, Command("l", "", self.close), *super().commands()]
