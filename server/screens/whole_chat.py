"""All of a table's chat, for its page, which has room for only the last few lines."""

from collections.abc import Iterable, Sequence

from textual.widget import Widget

from paytable.saves.hosted import ChatLine
from paytable.session.chat import spoken
from paytable.tui.screens.page import Page
from paytable.tui.widgets.reader import Reader


class WholeChat(Page):
    def __init__(self, chat: Sequence[ChatLine]) -> None:
        super().__init__("The table's chat")
        self._reader = Reader([("Oldest first", [spoken(said) for said in chat])])

    def content(self) -> Iterable[Widget]:
        yield self._reader
