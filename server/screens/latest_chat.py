"""The end of a table's chat."""

from collections.abc import Iterable, Sequence

from textual.app import RenderResult

from paytable.saves.hosted import ChatLine
from paytable.session.chat import spoken
from paytable.session.words.text import joined
from paytable.tui.drawing.wrapping import wrap
from paytable.tui.widgets.text import Words


class LatestChat(Words):
    """As many rows as fit. A message's later rows are indented, so that none can pass for another message."""

    def __init__(self) -> None:
        super().__init__()
        self._chat: list[ChatLine] = []

    def show_chat(self, chat: Iterable[ChatLine]) -> None:
        self._chat = list(chat)
        self.refresh()

    def has_room_for(self, said: ChatLine, chat: Sequence[ChatLine]) -> bool:
        """Whether all of the chat from this message on would show."""
        width, height = self.size
        end = chat[chat.index(said) :]
        return len(end) <= height and sum(len(wrap(spoken(each), width, 2)) for each in end) <= height

    def render(self) -> RenderResult:
        width, height = self.size
        rows = [row for said in self._chat[-height:] for row in wrap(spoken(said), width, 2)]
        return self.app.styled(joined(rows[-height:], "\n"))
