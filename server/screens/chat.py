"""Chat on the page of a table's seats."""

from collections.abc import Callable
from typing import ClassVar

from textual.binding import Binding, BindingType

from paytable.core.errors import PaytableError
from paytable.core.text.words import sentence
from paytable.server.tables.room import Room
from paytable.session.chat import ONLY_PLAYERS_TALK
from paytable.session.words.text import Line, loss
from paytable.tui.widgets.text_field import TextField


class ChatField(TextField):
    """Takes the place of the key bar while a message is typed. A phone keeps the bar, for its Send and Back."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "send", "Send", priority=True),
        Binding("escape", "leave", "Back", priority=True),
    ]

    def __init__(self, room: Room, account: int, tell: Callable[[Line], None]) -> None:
        super().__init__(most=room.services.limits.chat_length)
        self._room = room
        self._account = account
        self._tell = tell

    def begin(self) -> None:
        if not self._room.may_talk(self._account):
            self._tell(loss(ONLY_PLAYERS_TALK))
            return
        keys = "" if self.screen.has_class("-phone") else " Enter sends it, and Esc goes back."
        self.placeholder = f"Say something to the table.{keys}"
        self.display = True
        self.screen.set_focus(self)

    def action_send(self) -> None:
        try:
            self._room.say(self._account, self.value)
            self.value = ""
        except PaytableError as refusal:
            self._tell(loss(sentence(refusal)))
        self.blur()

    def action_leave(self) -> None:
        self.blur()

    def on_text_field_cut(self, event: TextField.Cut) -> None:
        self._tell(loss(event.notice))

    def on_blur(self) -> None:
        self.display = False
