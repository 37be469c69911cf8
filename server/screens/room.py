"""A table's seats: where people gather before a game, and sort out absences during one."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widget import Widget

from paytable.core.errors import PaytableError
from paytable.core.text.words import count, sentence
from paytable.server.player import Player
from paytable.server.screens.chat import ChatField
from paytable.server.screens.latest_chat import LatestChat
from paytable.server.screens.seat_list import SeatList
from paytable.server.screens.sitting_down import offer_orders
from paytable.server.screens.with_preview import WithPreview
from paytable.server.tables import seating, wording
from paytable.server.tables.room import Room
from paytable.session.games import narrator_for
from paytable.session.picture import glance
from paytable.session.words import text
from paytable.tui.screens.dialog import Dialog, notice
from paytable.tui.screens.page import Page
from paytable.tui.widgets.menu import Item
from paytable.tui.widgets.preview import Preview
from paytable.tui.widgets.text import Words

SeatChange = Callable[[Room, int, int], Awaitable[None]]
"""Takes an account and a seat."""


def leave_closed_table(page: Page, room: Room, account: int) -> None:
    if account == room.hosting.creator:
        page.close()
    else:
        page.replace_with(notice(room.title, f"{room.creator_name} has closed this table."))


class RoomPage(Page):
    AUTO_FOCUS = "SeatList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s", "start", "Start"),
        Binding("w", "watch", "Watch"),
        Binding("t", "chat", "Chat"),
        Binding("x", "close_table", "Close table"),
    ]

    def __init__(
        self, player: Player, room: Room, game_page: Callable[[], Page] | None, *, just_sat: bool = False
    ) -> None:
        """Without `game_page`, it was opened from the game, and goes back there."""
        super().__init__()
        self._player = player
        self._room = room
        self._game_page = game_page
        self._just_sat = just_sat
        self._was_started = room.hosting.started
        self._seats = SeatList(room, self._change_seat)
        self._talk = LatestChat()
        self._about = Words(id="about-table")
        self._prompt = Words(id="next-step")
        self._notice = Words(id="room-notice")
        self._preview = Preview()
        self._chat = ChatField(room, player.id, self._notice.show)

    @property
    def _mine(self) -> bool:
        return self._room.hosting.creator == self._player.id

    def content(self) -> Iterable[Widget]:
        table = Vertical(self._about, self._prompt, self._seats, self._talk, self._notice, id="table-details")
        yield from (WithPreview(table, self._preview), self._chat)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        started = self._room.hosting.started
        offered = {
            "start": self._mine and not started,
            "watch": started and self._game_page is not None,
            "close_table": self._mine,
        }
        return offered.get(action, True)

    def on_mount(self) -> None:
        room = self._room
        room.listeners.add(self._room_changed)
        self._seats.show(range(len(room.setup.seats)), next(iter(room.open_seats), 0))
        if self._just_sat:
            self.call_after_refresh(offer_orders, self, room, self._player.id, room.seats_of(self._player.id))

    def on_unmount(self) -> None:
        self._room.listeners.discard(self._room_changed)

    def on_screen_resume(self) -> None:
        self._show()

    def on_descendant_blur(self) -> None:
        if self.focused is None:
            self._seats.focus()

    def _room_changed(self) -> None:
        self.call_later(self._show)

    def _show(self) -> None:
        room = self._room
        if room.closed and self._game_page:
            leave_closed_table(self, room, self._player.id)
        elif room.closed:
            self.close()  # the game underneath will say so
        elif room.hosting.started and not self._was_started:
            self.action_watch()
        progress = room.history.game.progress() if room.hosting.started else ""
        self.title_bar.show(text.heading(room.title), progress)
        self._about.show(wording.description(room, self._player.id))
        self._prompt.show(text.strong(wording.next_step(room, self._player.id)))
        self._seats.show(range(len(room.setup.seats)))
        self._talk.show_chat(room.chat_for(self._player.id))
        self._preview.show(glance(narrator_for(room.history, ascii_only=self.app.ascii_only)))
        self.refresh_bindings()

    async def _change_seat(self, seat: int) -> None:
        room, me = self._room, self._player.id
        holder, started = room.hosting.holders[seat], room.hosting.started
        changes: list[tuple[str, SeatChange]] = []
        if seat in room.open_seats:
            changes.append(("Sit here", self._sit))
        if holder == me:
            changes.append(("Give up this seat", seating.reopen))
        elif room.may_cover(me, seat) and seat in room.setup.people:
            if started and not room.setup.seats[seat].level:
                changes.append(("Hand it to an AI", seating.hand_to_ai))
            if self._mine and holder is not None:
                changes.append(("Reopen it for someone else", seating.reopen))
        elif self._mine and not room.history.game.over:
            changes.append(("Open it for a person", seating.open_ai_seat))
        if not changes:
            self._notice.show(text.notice("Only its holder, or whoever runs the table, can change that seat."))
        elif changes == [("Sit here", self._sit)] and not room.seats_of(me):
            await self._try(partial(self._sit, room, me, seat))
        else:
            items = [Item(label, partial(self._try, partial(change, room, me, seat))) for label, change in changes]
            self.open(Dialog(room.setup.seats[seat].name, "", [Item("Leave it as it is"), *items]))

    async def _try(self, change: Callable[[], Awaitable[None]]) -> None:
        try:
            self._notice.show("")
            await change()
        except PaytableError as error:
            self._notice.show(text.warning(sentence(error)))

    async def _sit(self, room: Room, account: int, seat: int) -> None:
        if await seating.claim(room, account, seat):
            offer_orders(self, room, account, {seat}, self.action_watch if room.hosting.started else None)

    async def action_start(self) -> None:
        start = partial(self._try, partial(seating.start, self._room, self._player.id))
        if empty := self._room.open_seats:
            items = [Item("Start, with an AI in each", start, "s"), Item("Wait for people to sit down", key="n")]
            self.open(Dialog("Start now?", f"This table still has {count(len(empty), 'open seat')}.", items))
        else:
            await start()

    def action_close_table(self) -> None:
        close = partial(self._try, partial(seating.close, self._room, self._player.id))
        items = [Item("Keep it", key="n"), Item("Close it", close, "y")]
        warning = "It leaves the lobby, for every player. Only whoever runs the server can bring its game back."
        self.open(Dialog("Close this table?", warning, items))

    def action_chat(self) -> None:
        self._chat.begin()

    def action_watch(self) -> None:
        if self._game_page is None:
            self.close()
        elif self.app.screen is self:
            self.replace_with(self._game_page())
