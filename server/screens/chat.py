"""Table chat."""

from collections.abc import Callable

from textual import events

from paytable.core.errors import PaytableError
from paytable.core.text.words import sentence
from paytable.saves.hosted import ChatLine
from paytable.server.tables.room import Room
from paytable.tui.old.ink import Line, line
from paytable.tui.old.widgets.canvas import Canvas
from paytable.tui.old.widgets.fields import TextField
from paytable.tui.old.wrapping import wrap


def spoken(said: ChatLine) -> Line:
    """Marked so that no message can pass for one of the game's own sentences."""
    return line((f"» {said.name}: ", "bold accent"), (said.text, "italic"))


class ChatField(TextField):
    """Takes the place of the key bar while a message is typed. The game goes on around it."""

    def __init__(self, room: Room, account: int, tell: Callable[[Line], None]) -> None:
        super().__init__(most=room.lobby.limits.chat_length)
        self.placeholder = "Say something to the table. Enter sends it, and Esc goes back."
        self._room = room
        self._account = account
        self._tell = tell

    def begin(self) -> None:
        self.display = True
        self.screen.set_focus(self)

    async def on_key(self, event: events.Key) -> None:
        if event.key == "enter":
            try:
                self._room.say(self._account, self.value)
                self.value = ""
            except PaytableError as refusal:
                self._tell(line((sentence(refusal), "loss")))
        if event.key in ("enter", "escape"):
            event.stop()
            self.blur()

    def on_text_field_cut(self, event: TextField.Cut) -> None:
        self._tell(line((event.notice, "loss")))

    def on_blur(self) -> None:
        self.display = False


class LatestChat(Canvas):
    def __init__(self, room: Room) -> None:
        super().__init__(id="room-chat")
        self.room = room

    def paint(self, width: int, height: int) -> list[Line]:
        return [row for said in list(self.room.chat)[-height:] for row in wrap(spoken(said), width, 2)][-height:]
