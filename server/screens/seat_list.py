"""A table's seats, with who holds each."""

from collections.abc import Callable, Iterable
from typing import ClassVar, Self

from textual.binding import Binding, BindingType
from textual.visual import VisualType
from textual.widgets.option_list import Option

from paytable.server.tables import wording
from paytable.server.tables.room import Room
from paytable.session.words.names import Names
from paytable.session.words.text import Line
from paytable.tui.drawing.rows import spread
from paytable.tui.widgets.card_list import CardList

_MOST_WITH_LINES = 4


class SeatList(CardList[int]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "sit_or_change", "Sit down"),
        Binding("enter", "select", "Seat"),
    ]

    def __init__(self, room: Room, account: int, opened: Callable[[int], object]) -> None:
        super().__init__(opened, classes="body")
        self._room = room
        self._account = account

    def set_options(self, options: "Iterable[Option | VisualType | None]") -> Self:
        """With many seats, the lines between them are left out, so that the smallest screen shows them all."""
        crowded = len(self.entries) > _MOST_WITH_LINES
        return super().set_options(option for option in options if not (crowded and option is None))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "sit_or_change" or (bool(self._room.open_seats) and not self._room.belongs_to(self._account))

    def action_sit_or_change(self) -> None:
        self.action_select()

    def card(self, entry: int, width: int) -> tuple[Line, Line]:
        name = Names(self._room.history, ascii_only=self.app.ascii_only).with_pawn(entry)
        return spread(name, wording.seat_state(self._room, entry), width), wording.seat_holder(self._room, entry)
