"""Changes to standing orders, and to who plays a seat, until they are saved."""

from collections.abc import Mapping

from msgspec.structs import replace

from paytable.core.engine.orders import ALWAYS, ASK, AWAY, NEVER
from paytable.core.errors import PaytableError
from paytable.core.records.setup import HUMAN
from paytable.core.table.table import Table
from paytable.core.table.viewer import Viewer
from paytable.session.fields import Field
from paytable.session.words.names import AI_PLAYERS

_SETTINGS = {ASK: "Ask me", ALWAYS: "Always", NEVER: "Never", AWAY: "While I am away"}
_PLAYERS = {HUMAN: "A person", **AI_PLAYERS}


class OrdersDraft:
    """For all the seats of one viewer."""

    def __init__(self, table: Table, viewer: Viewer, *, can_be_away: bool) -> None:
        self._table = table
        self._viewer = viewer
        self._settings = {key: words for key, words in _SETTINGS.items() if can_be_away or key != AWAY}
        self._seats = {seat: table.setup.seats[seat] for seat in sorted(viewer.seats)}

    def seat_field(self, seat: int) -> Field:
        names = {number: each.name for number, each in self._seats.items()}
        return Field("Seat", names, seat, "Whose orders these are.")

    def player_field(self, seat: int) -> Field:
        advice = "Hand the seat to an AI, or take it back. You can change this at any time."
        return Field("Played by", _PLAYERS, self._seats[seat].level or HUMAN, advice)

    def order_fields(self, seat: int) -> dict[str, Field]:
        fields = {}
        for order in self._table.setup.standing_orders:
            labels = {key: self._settings[key] for key in order.settings if key in self._settings}
            fields[order.key] = Field(order.title, labels, self._seats[seat].orders.get(order.key, ASK), order.about)
        return fields

    def change(self, seat: int, player: str, orders: Mapping[str, str]) -> None:
        draft = replace(self._seats[seat], orders={key: each for key, each in orders.items() if each != ASK})
        if self._table.setup.seats[seat].player == HUMAN:
            self._seats[seat] = replace(draft, stand_in=None if player == HUMAN else player)
        else:
            self._seats[seat] = replace(draft, player=player)

    def save(self) -> None:
        """Raises PaytableError."""
        for seat, draft in self._seats.items():
            changes = {"player": draft.player, "stand_in": draft.stand_in, "orders": draft.orders}
            if draft != self._table.setup.seats[seat] and not self._table.instruct(self._viewer, seat, **changes):
                raise PaytableError("this screen no longer holds that seat")
