"""One seat in the set-up form: its pawn, name, token and player."""

from collections.abc import Mapping
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.widgets import Input

from paytable.core.records.setup import Seat
from paytable.core.text.checks import NAME_CELLS
from paytable.session.fields import Field
from paytable.session.words.names import pawn
from paytable.tui.widgets.choice import Choice
from paytable.tui.widgets.text import Words
from paytable.tui.widgets.text_field import TextField

_NAME_ADVICE = f"Type a name: up to {NAME_CELLS} characters, in any script."
_TOKEN_ADVICE = "The token on the board: any one character. Left empty, it is the name's initial."


class _SeatText(TextField, inherit_bindings=False):
    # The other fields' keys, in their order. A key bar that had to be rebuilt would treble the cost of Up and Down.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "cursor_right", "Change"),
        *(each for each in Binding.make_bindings(Input.BINDINGS) if each.key not in ("right", "enter")),
    ]


class SeatRow(HorizontalGroup):
    def __init__(self, seat: Seat, players: Mapping[str, str]) -> None:
        self._pawn = Words(classes="pawn")
        self._name_field = _SeatText(seat.name, most=4 * NAME_CELLS, advice=_NAME_ADVICE, classes="name")
        self._token = _SeatText(seat.token, most=2, advice=_TOKEN_ADVICE, classes="token")
        self._player = Choice(Field("Player", players, seat.player, "← and → change who plays this seat."))
        super().__init__(self._pawn, self._name_field, self._token, self._player, classes="field-row")

    @property
    def seat(self) -> Seat:
        return Seat(self._name_field.value.strip(), self._player.picked, self._token.value.strip())

    def show_pawn(self, token: str, color: int) -> None:
        self._token.placeholder = token
        self._pawn.show(pawn(f" {token} ", color))
