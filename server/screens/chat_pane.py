"""The chat's own pane: beside the game where there is room, and otherwise over the board."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import ClassVar

from textual import getters
from textual.app import ComposeResult, RenderResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from paytable.core.errors import PaytableError
from paytable.core.text.words import sentence
from paytable.saves.hosted import ChatLine
from paytable.server.tables.room import Room
from paytable.session.chat import NOTHING_SAID, ONLY_PLAYERS_TALK
from paytable.session.words.text import Line, joined, loss, quiet
from paytable.tui.app import PaytableApp
from paytable.tui.drawing.chat import message_rows
from paytable.tui.drawing.rows import rule
from paytable.tui.play.game_area import GameArea
from paytable.tui.widgets.text import Words
from paytable.tui.widgets.text_field import TextField

_ROOM_BESIDE = 116  # columns: 80 for the game, and 36 for the chat
_AGING_SECONDS = 60


class Messages(Words):
    """Only the messages on show are ever wrapped. It scrolls a message at a time."""

    def __init__(self, now: Callable[[], float], first_unread: ChatLine | None) -> None:
        super().__init__()
        self._now = now
        self._first_unread = first_unread
        self._chat: Sequence[ChatLine] = ()
        self._last: ChatLine | None = None  # the lowest on show; None follows the chat
        self._drawn: list[Line] = []

    @property
    def following(self) -> bool:
        return self._below == 0

    def show_chat(self, chat: Sequence[ChatLine]) -> None:
        self._chat = chat
        self._redraw()

    def scroll_by(self, messages: int) -> None:
        """Positive is down."""
        below = max(0, min(self._below - messages, len(self._chat) - self._fitting(self._chat)))
        self._last = self._chat[-1 - below] if below else None
        self._redraw()

    def scroll_by_pages(self, pages: int) -> None:
        self.scroll_by(pages * self._fitting(self._chat[: len(self._chat) - self._below][::-1]))

    def on_mount(self) -> None:
        self.set_interval(_AGING_SECONDS, self._redraw)

    def render(self) -> RenderResult:
        return self.app.styled(joined([row or " " for row in self._rows()], "\n"))

    @property
    def _below(self) -> int:
        if self._last is None:
            return 0
        oldest_page = len(self._chat) - self._fitting(self._chat)  # for when that message is no longer kept
        return next((below for below, said in enumerate(reversed(self._chat)) if said is self._last), oldest_page)

    def _redraw(self) -> None:
        if self.size.area and (rows := self._rows()) != self._drawn:
            self._drawn = rows
            self.refresh()

    def _rows_of(self, said: ChatLine) -> list[Line]:
        width = self.size.width
        return [*([rule("new", width)] if said is self._first_unread else []), *message_rows(said, self._now(), width)]

    def _fitting(self, chat: Sequence[ChatLine]) -> int:
        """How many of these fit whole, from the first, over the row that a scrolled pane ends with."""
        room = self.size.height - 1
        for number, said in enumerate(chat):
            if (room := room - len(self._rows_of(said))) < 0:
                return max(1, number)
        return len(chat)

    def _rows(self) -> list[Line]:
        if not self._chat:
            return [quiet(NOTHING_SAID)]
        return list(islice(self._upwards(), self.size.height))[::-1]

    def _upwards(self) -> Iterator[Line]:
        if below := self._below:
            yield rule(f"▾ {below} newer", self.size.width)
        for said in islice(reversed(self._chat), below, None):
            yield from reversed(self._rows_of(said))


class ChatPane(Vertical, can_focus=True):
    """It is mounted only while it is wanted. The game goes on around it."""

    app = getters.app(PaytableApp)
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "send", "Send", priority=True),
        Binding("up", "scroll_by(-1)", "Earlier", priority=True),
        Binding("down", "scroll_by(1)", "Later", priority=True),
        Binding("pageup", "scroll_by_pages(-1)", show=False, priority=True),
        Binding("pagedown", "scroll_by_pages(1)", show=False, priority=True),
        Binding("escape", "close", "Close", priority=True),
        Binding("escape", "back", "Back", priority=True),
    ]

    def __init__(self, room: Room, account: int, area: GameArea, on_read: Callable[[], None]) -> None:
        """`on_read` is called whenever the latest message is on show."""
        super().__init__()
        self._on_read = on_read
        self._room = room
        self._account = account
        self._area = area
        self._messages = Messages(room.services.clock.now, next(iter(room.unread_chat(account)), None))
        self._notice = Words(id="chat-notice")
        self._field = TextField(most=room.services.limits.chat_length)
        self._field.placeholder = "Say something to the table"
        self._may_talk = True
        self.border_title = "Chat"

    @classmethod
    async def open(cls, room: Room, account: int, area: GameArea, on_read: Callable[[], None]) -> None:
        """Or go back into it, if it stands beside the game already."""
        page = area.screen
        pane = next((each for each in page.query(cls) if each.display), None)  # one just closed may still be there
        if pane is None:
            await page.mount(pane := cls(room, account, area, on_read), after=area)
        if pane.is_attached:  # a page that is closing takes no widgets
            pane.begin()

    def compose(self) -> ComposeResult:
        yield from (self._messages, self._notice, self._field)

    def begin(self) -> None:
        self._show_chat()
        self.screen.set_focus(self._field if self._may_talk else self)

    def on_mount(self) -> None:
        self._room.listeners.add(self._room_changed)
        self.screen.screen_layout_refresh_signal.subscribe(self, lambda _: self._take_place())
        self.app.screen_change_signal.subscribe(self, lambda _: self._show_chat())
        self._take_place()

    def on_unmount(self) -> None:
        self._room.listeners.discard(self._room_changed)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        on_phone = self.app.is_phone  # where it fills the screen, as a page does
        return {"send": self._may_talk, "close": not on_phone, "back": on_phone}.get(action, True)

    def on_text_field_cut(self, event: TextField.Cut) -> None:
        self._tell(loss(event.notice))

    def on_mouse_scroll_up(self) -> None:
        self.action_scroll_by(-1)

    def on_mouse_scroll_down(self) -> None:
        self.action_scroll_by(1)

    def on_click(self) -> None:
        self.begin()

    def action_scroll_by(self, messages: int) -> None:
        self._messages.scroll_by(messages)
        self._show_chat()

    def action_scroll_by_pages(self, pages: int) -> None:
        self._messages.scroll_by_pages(pages)
        self._show_chat()

    async def action_send(self) -> None:
        try:
            self._room.say(self._account, self._field.value)
        except PaytableError as refusal:
            self._tell(loss(sentence(refusal)))
            return
        self._field.value = ""
        self._tell(())
        self.action_scroll_by(len(self._room.chat))
        if self._area.overlaid:
            await self.action_close()
        else:
            self.screen.set_focus(self._area)

    async def action_close(self) -> None:
        area, screen = self._area, self.screen
        screen.set_focus(area)
        self.display = False
        screen.remove_class("-chat-beside", "-chat-over")
        area.overlaid = False
        self.remove()

    async def action_back(self) -> None:
        await self.action_close()

    def _take_place(self) -> None:
        if self.display:
            beside = self.app.size.width >= _ROOM_BESIDE and not self.app.is_phone
            self._area.overlaid = not beside
            self.screen.set_class(beside, "-chat-beside")
            self.screen.set_class(not beside and self.app.is_phone, "-chat-over")

    def _tell(self, text: Line) -> None:
        self._notice.show(text)
        self._notice.display = bool(text)

    def _room_changed(self) -> None:
        self.call_later(self._show_chat)

    def _show_chat(self) -> None:
        room, account = self._room, self._account
        if self._may_talk != room.may_talk(account):
            self._may_talk = self._field.display = room.may_talk(account)
            self._tell(() if self._may_talk else quiet(ONLY_PLAYERS_TALK))
            if self.has_focus_within:
                self.screen.set_focus(self._field if self._may_talk else self)
        self._messages.show_chat(room.chat_for(account))
        if self.screen.is_active and self.display and self._messages.following:
            self._on_read()
