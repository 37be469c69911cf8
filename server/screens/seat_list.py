"""A table's seats, with who holds each."""

from collections.abc import Callable

from paytable.server.tables.room import Room
from paytable.tui.old.cast import Cast
from paytable.tui.old.ink import Line, line, spread
from paytable.tui.old.widgets.card_list import CardList


class SeatList(CardList[int]):
    def __init__(self, room: Room, opened: Callable[[int], object]) -> None:
        super().__init__(opened, classes="body")
        self.room = room

    def card(self, seat: int, width: int) -> tuple[Line, Line]:
        room = self.room
        holder, level = room.hosting.holders[seat], room.setup.seats[seat].level
        state, about = ("AI", "muted"), ""
        if holder is not None:
            state = ("● online", "gain") if room.lobby.is_online(holder) else ("○ away", "muted")
            role = ", who runs the table" if holder == room.hosting.creator else ""
            about = f"Held by {room.lobby.name_of(holder)}{role}. "
        elif seat in room.open_seats:
            state, about = ("open", "bold accent"), "Anyone can sit here. "
        about += f"The {level} AI plays it." if level else ""
        return spread(Cast(room.history).badge(seat), state, width), line((about, "muted"))
