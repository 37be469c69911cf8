"""A table's seats: where people gather before a game, and sort out absences during one."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from textual.widget import Widget

from paytable.core.errors import PaytableError
from paytable.core.words import sentence
from paytable.server import seating
from paytable.server.player import Player
from paytable.server.room import Room
from paytable.server.screens.chat import ChatField, spoken
from paytable.server.screens.sitting_down import offer_orders
from paytable.tui.cast import Cast
from paytable.tui.ink import Line, joined, line, say, spread, under
from paytable.tui.screens.dialog import Dialog, nothing
from paytable.tui.screens.page import Command, Page
from paytable.tui.widgets.canvas import Canvas
from paytable.tui.widgets.caption import Caption
from paytable.tui.widgets.card_list import CardList
from paytable.tui.widgets.menu import Item
from paytable.tui.wrapping import wrap

Deed = Callable[[Room, int, int], Awaitable[None]]


class SeatList(CardList[int]):
    room: Room

    def card(self, seat: int, width: int) -> tuple[Line, Line]:
        room = self.room
        holder, level = room.hosting.holders[seat], room.setup.seats[seat].level
        state, about = ("AI", "muted"), ""
        if holder is not None:
            state = ("● online", "gain") if room.hall.is_online(holder) else ("○ away", "muted")
            about = f"Held by {room.hall.name_of(holder)}{', who runs the table' * (holder == room.hosting.creator)}. "
        elif seat in room.open_seats:
            state, about = ("open", "bold accent"), "Anyone can sit here. "
        about += f"The {level} AI plays it." if level else ""
        return spread(Cast(room.history).badge(seat), state, width), line((about, "muted"))


class LatestChat(Canvas):
    room: Room

    def paint(self, width: int, height: int) -> list[Line]:
        return [row for said in list(self.room.chat)[-height:] for row in wrap(spoken(said), width, 2)][-height:]


class RoomPage(Page):
    AUTO_FOCUS = "SeatList"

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
        self._seats = SeatList(self._act, classes="body")
        self._talk = LatestChat(id="room-chat")
        self._seats.room = self._talk.room = room
        self._about = Caption(id="about-table")
        self._notice = Caption(id="room-notice")
        self._chat = ChatField(room, player.id, self._notice.show)

    @property
    def _mine(self) -> bool:
        return self._room.hosting.creator == self._player.id

    def content(self) -> Iterable[Widget]:
        yield from (self._about, self._seats, self._talk, self._notice, self._chat)

    def commands(self) -> list[Command]:
        started = self._room.hosting.started
        return [
            Command("enter", "Sit down or change a seat" if self._room.open_seats else "Change a seat"),
            *[Command("s", "Start", partial(self._try, self._start))] * (self._mine and not started),
            *[Command("w", "Watch", self._to_the_game)] * (started and self._game_page is not None),
            Command("t", "Chat", self._chat.begin),
            *[Command("x", "Close table", self._confirm_close)] * self._mine,
            *super().commands(),
        ]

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
        if room.closed:
            self.close()
        elif room.hosting.started and not self._was_started:
            self._to_the_game()
        self.title_bar.show((room.title, "bold accent"), room.history.game.progress() * room.hosting.started)
        self._about.show(self._description())
        self._seats.repaint()
        self._talk.repaint()
        self.show_keys()

    def _description(self) -> Line:
        room, hosting = self._room, self._room.hosting
        options = [f"{name} {value}".replace(" True", "") for name, value in room.setup.options.items() if value]
        terms = [f"{room.setup.edition['name']} edition", *options, "hints allowed" if hosting.hints else "no hints"]
        terms += [f"{hosting.timer} seconds a decision"] * bool(hosting.timer)
        text = say("{}: {}. ", (room.setup.kind.title, "bold"), ", ".join(terms))
        text += say(
            "{} code is {}. ", "It is private: its" if hosting.private else "Its", (hosting.code, "bold accent")
        )
        if room.watchers:
            text += say("Watching: {}. ", joined(sorted(map(room.hall.name_of, room.watchers))))
        if hosting.started:
            return text
        creator = room.hall.name_of(hosting.creator or 0)
        return text + under(
            "bold", "Press s to start; an AI takes any empty seat." if self._mine else f"{creator} will start the game."
        )

    async def _act(self, seat: int) -> None:
        room, me = self._room, self._player.id
        holder, started = room.hosting.holders[seat], room.hosting.started
        deeds: list[tuple[str, Deed]] = []
        if seat in room.open_seats:
            deeds.append(("Sit here", self._sit))
        if holder == me:
            deeds.append(("Give up this seat", seating.reopen))
        elif room.may_cover(me, seat) and seat in room.setup.people:
            deeds += [("Hand it to an AI", seating.hand_to_ai)] * (started and not room.setup.seats[seat].level)
            deeds += [("Reopen it for someone else", seating.reopen)] * (self._mine and holder is not None)
        if deeds == [("Sit here", self._sit)] and not room.seats_of(me):
            await self._try(partial(self._sit, room, me, seat))
        elif deeds:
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

    async def _start(self) -> None:
        await seating.start(self._room, self._player.id)

    def _confirm_close(self) -> None:
        close = partial(self._try, partial(seating.close, self._room, self._player.id))
        items = [Item("Keep it", nothing, "n"), Item("Close it", close, "y")]
        self.open(
            Dialog(
                "Close this table?",
                "It leaves the lobby, for every player. Only the host can bring its game back.",
                items,
            )
        )

    def _to_the_game(self) -> None:
        if self._game_page is None:
            self.close()
        elif self.app.screen is self:
            self.replace_with(self._game_page())
