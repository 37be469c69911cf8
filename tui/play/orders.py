"""Standing orders, and handing a seat to an AI or taking it back."""

from collections.abc import Iterable

from msgspec.structs import replace
from textual.widget import Widget

from paytable.core.engine.orders import ALWAYS, ASK, AWAY, NEVER
from paytable.core.errors import PaytableError
from paytable.core.records.setup import HUMAN
from paytable.core.table.table import Table
from paytable.core.table.viewer import Viewer
from paytable.tui.old.cast import AI_PLAYERS
from paytable.tui.old.widgets.fields import Spinner, labelled
from paytable.tui.screens.form import FormPage

_SETTINGS = {ASK: "Ask me", ALWAYS: "Always", NEVER: "Never", AWAY: "While I am away"}
_PLAYERS = {HUMAN: "A person", **AI_PLAYERS}


class OrdersPage(FormPage):
    ACCEPT = "Save"

    def __init__(self, table: Table, viewer: Viewer, first: int, *, can_be_away: bool) -> None:
        super().__init__("Standing orders")
        seats = sorted(viewer.seats)
        self._table = table
        self._viewer = viewer
        self._drafts = {seat: table.setup.seats[seat] for seat in seats}
        self._editing = first if first in seats else seats[0]
        self._seat = Spinner(seats, self._editing, lambda seat: self._drafts[seat].name, "Whose orders these are.")
        advice = "Hand the seat to an AI, or take it back. You can change this at any time."
        self._player = Spinner(list(_PLAYERS), HUMAN, _PLAYERS.__getitem__, advice)
        self._settings = {
            order: [setting for setting in order.settings if can_be_away or setting != AWAY]
            for order in table.setup.standing_orders
        }
        self._orders = {
            order: Spinner(settings, ASK, _SETTINGS.__getitem__, order.about)
            for order, settings in self._settings.items()
        }

    def content(self) -> Iterable[Widget]:
        rows = [labelled("Seat", self._seat)] if len(self._drafts) > 1 else []
        rows += [labelled("Played by", self._player), *(labelled(o.title, field) for o, field in self._orders.items())]
        yield self.sheet(
            rows, "Save with the game", "Answer once, instead of every time. Real choices, such as a deal, stay yours."
        )

    def on_mount(self) -> None:
        self._show_draft()

    def on_spinner_changed(self, event: Spinner.Changed) -> None:
        if event.spinner is self._seat:
            self._editing = self._seat.value
            self._show_draft()
            return
        draft, player = self._drafts[self._editing], self._player.value
        orders = {order.key: field.value for order, field in self._orders.items() if field.value != ASK}
        if self._table.setup.seats[self._editing].player == HUMAN:
            draft = replace(draft, stand_in=None if player == HUMAN else player)
        else:
            draft = replace(draft, player=player)
        self._drafts[self._editing] = replace(draft, orders=orders)

    async def accept(self) -> None:
        for seat, draft in self._drafts.items():
            changes = {"player": draft.player, "stand_in": draft.stand_in, "orders": draft.orders}
            if draft != self._table.setup.seats[seat] and not self._table.instruct(self._viewer, seat, **changes):
                raise PaytableError("this screen no longer holds that seat")
        self.close()

    def _show_draft(self) -> None:
        draft = self._drafts[self._editing]
        self._player.offer(list(_PLAYERS), draft.level or HUMAN)
        for order, field in self._orders.items():
            field.offer(self._settings[order], draft.orders.get(order.key, ASK))
