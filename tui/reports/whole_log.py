"""The log at full height."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget

from paytable.session.story import Story
from paytable.tui.game.log import Log
from paytable.tui.screens.page import Page


class WholeLog(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "rows(-1)", "Earlier"),
        Binding("down", "rows(1)", "Later"),
        Binding("pageup", "pages(-1)", show=False),
        Binding("pagedown", "pages(1)", show=False),
        Binding("home", "first", "First"),
        Binding("end", "last", "Last"),
        Binding("l", "close", show=False),
    ]

    def __init__(self, story: Story) -> None:
        super().__init__("The game so far")
        self._story = Log(story, classes="body")

    def content(self) -> Iterable[Widget]:
        yield self._story

    def action_rows(self, rows: int) -> None:
        self._story.scroll_by(rows)

    def action_pages(self, pages: int) -> None:
        self._story.scroll_by_pages(pages)

    def action_first(self) -> None:
        self._story.scroll_to_start()

    def action_last(self) -> None:
        self._story.scroll_to_end()
