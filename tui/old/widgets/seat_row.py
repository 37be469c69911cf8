"""One seat in the set-up form: its name, token and player."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.containers import Horizontal

from paytable.core.records.setup import Seat
from paytable.core.text.checks import NAME_CELLS
from paytable.tui.old.widgets.caption import Caption
from paytable.tui.old.widgets.fields import Spinner, TextField


class SeatRow(Horizontal):
    def __init__(self, seat: Seat, players: Mapping[str, str]) -> None:
        super().__init__(classes="row")
        self._pawn = Caption(classes="pawn")
        name_advice = f"Type a name: up to {NAME_CELLS} characters, in any script."
        self.name_field = TextField(seat.name, most=4 * NAME_CELLS, advice=name_advice, classes="name")
        token_advice = "The token on the board: any one character. Left empty, it is the name's initial."
        self._token = TextField(seat.token, most=2, advice=token_advice, classes="token")
        self.player = Spinner(list(players), seat.player, players.__getitem__, "← and → change who plays this seat.")

    @property
    def seat(self) -> Seat:
        return Seat(self.name_field.value.strip(), self.player.value, self._token.value.strip())

    def compose(self) -> ComposeResult:
        yield from (self._pawn, self.name_field, self._token, self.player)

    def show_pawn(self, token: str, color: str) -> None:
        self._token.placeholder = token
        self._pawn.show((f" {token} ", f"bold ground on:{color}"))
