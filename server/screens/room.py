"""A table's seats: where people gather before a game, and sort out absences during one."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from textual.containers import Vertical
from textual.widget import Widget

from paytable.core.errors import PaytableError
from paytable.core.text.words import count, duration, option_words, sentence
from paytable.server.player import Player
from paytable.server.screens.chat import ChatField, LatestChat
from paytable.server.screens.seat_list import SeatList
from paytable.server.screens.sitting_down import offer_orders
from paytable.server.tables import seating
from paytable.server.tables.room import Room
from paytable.tui.old.ink import Line, joined, say
from paytable.tui.old.screens.dialog import Dialog, nothing, notice
from paytable.tui.old.screens.page import Command, Page
from paytable.tui.old.widgets.caption import Caption
from paytable.tui.old.widgets.menu import Item
from paytable.tui.old.widgets.preview import WithPreview, latest
from paytable.tui.screens.page import Page as NewPage

Deed = Callable[[Room, int, int], Awaitable[None]]


def leave_closed_table(page: Page | NewPage, room: Room, account: int) -> None:
    if account == room.hosting.creator:
        page.close()
    else:
        page.replace_with(notice(room.title, f"{room.creator_name} has closed this table."))


class RoomPage(Page):
    AUTO_FOCUS = "SeatList"

    def __init__(
        self, player: Player, room: Room, game_page: Callable[[], NewPage] | None, *, just_sat: bool = False
    ) -> None:
        """Without `game_page`, it was opened from the game, and goes back there."""
        super().__init__()
        self._player = player
        self._room = room
        self._game_page = game_page
        self._just_sat = just_sat
        self._was_started = room.hosting.started
        self._seats = SeatList(room, self._act)
        self._talk = LatestChat(room)
        self._about = Caption(id="about-table")
        self._prompt = Caption(id="next-step")
        self._notice = Caption(id="room-notice")
        self._chat = ChatField(room, player.id, self._notice.show)

    @property
    def _mine(self) -> bool:
        return self._room.hosting.creator == self._player.id

    def content(self) -> Iterable[Widget]:
        table = Vertical(self._about, self._prompt, self._seats, self._talk, self._notice)
        yield from (WithPreview(table, lambda: latest(self._room.history), from_width=120), self._chat)

    def commands(self) -> list[Command]:
        started = self._room.hosting.started
        commands = [Command("enter", "Sit down or change a seat" if self._room.open_seats else "Change a seat")]
        if self._mine and not started:
            commands.append(Command("s", "Start", self._confirm_start))
        if started and self._game_page:
            commands.append(Command("w", "Watch", self._to_the_game))
        commands.append(Command("t", "Chat", self._chat.begin))
        if self._mine:
            commands.append(Command("x", "Close table", self._confirm_close))
        return commands + super().commands()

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
            self._to_the_game()
        self.title_bar.show((room.title, "bold accent"), room.history.game.progress() if room.hosting.started else "")
        self._about.show(self._description())
        self._prompt.show((self._next_step(), "bold"))
        self._seats.show(range(len(room.setup.seats)))
        self._talk.repaint()
        self.show_keys()

    def _description(self) -> Line:
        room, hosting = self._room, self._room.hosting
        terms = [f"{room.setup.edition['name']} edition", *option_words(room.setup.options)]
        terms.append("hints allowed" if hosting.hints else "no hints")
        if hosting.timer:
            terms.append(f"{duration(hosting.timer)} a decision")
        text = say("{}: {}. ", (room.setup.kind.title, "bold"), ", ".join(terms))
        text += say(
            "{} code is {}. ", "It is private: its" if hosting.private else "Its", (hosting.code, "bold accent")
        )
        if room.watchers:
            text += say("Watching: {}. ", joined(sorted(map(room.lobby.name_of, room.watchers))))
        return text

    def _next_step(self) -> str:
        room = self._room
        if room.open_seats and not room.belongs_to(self._player.id):
            return "To play, press Enter on an open seat."
        if room.hosting.started:
            return ""
        if self._mine:
            return "Press s to start; an AI takes any empty seat."
        return f"{room.creator_name} will start the game."

    async def _act(self, seat: int) -> None:
        room, me = self._room, self._player.id
        holder, started = room.hosting.holders[seat], room.hosting.started
        deeds: list[tuple[str, Deed]] = []
        if seat in room.open_seats:
            deeds.append(("Sit here", self._sit))
        if holder == me:
            deeds.append(("Give up this seat", seating.reopen))
        elif room.may_cover(me, seat) and seat in room.setup.people:
            if started and not room.setup.seats[seat].level:
                deeds.append(("Hand it to an AI", seating.hand_to_ai))
            if self._mine and holder is not None:
                deeds.append(("Reopen it for someone else", seating.reopen))
        elif self._mine and not room.history.game.over:
            deeds.append(("Open it for a person", seating.open_ai_seat))
        if not deeds:
            self._notice.show(("Only its holder, or whoever runs the table, can change that seat.", "accent"))
        elif deeds == [("Sit here", self._sit)] and not room.seats_of(me):
            await self._try(partial(self._sit, room, me, seat))
        else:
            items = [Item(label, partial(self._try, partial(deed, room, me, seat))) for label, deed in deeds]
            self.open(Dialog(room.setup.seats[seat].name, "", [Item("Leave it as it is", nothing), *items]))

    async def _try(self, deed: Callable[[], Awaitable[None]]) -> None:
        try:
            self._notice.show("")
            await deed()
        except PaytableError as error:
            self._notice.show((sentence(error), "bold loss"))

    async def _sit(self, room: Room, account: int, seat: int) -> None:
        await seating.claim(room, account, seat)
        offer_orders(self, room, account, {seat}, self._to_the_game if room.hosting.started else nothing)

    async def _confirm_start(self) -> None:
        start = partial(self._try, partial(seating.start, self._room, self._player.id))
        if empty := self._room.open_seats:
            items = [Item("Start, with an AI in each", start, "s"), Item("Wait for people to sit down", nothing, "n")]
            self.open(Dialog("Start now?", f"This table still has {count(len(empty), 'open seat')}.", items))
        else:
            await start()

    def _confirm_close(self) -> None:
        close = partial(self._try, partial(seating.close, self._room, self._player.id))
        items = [Item("Keep it", nothing, "n"), Item("Close it", close, "y")]
        text = "It leaves the lobby, for every player. Only whoever runs the server can bring its game back."
        self.open(Dialog("Close this table?", text, items))

    def _to_the_game(self) -> None:
        if self._game_page is None:
            self.close()
        elif self.app.screen is self:
            self.replace_with(self._game_page())
