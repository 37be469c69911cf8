"""Standing orders, and handing a seat to an AI or taking it back."""

from collections.abc import Iterable

from textual.containers import CenterMiddle
from textual.widget import Widget

from paytable.core.table.table import Table
from paytable.core.table.viewer import Viewer
from paytable.session.orders import OrdersDraft
from paytable.tui.screens.page import Page
from paytable.tui.widgets.choice import Choice
from paytable.tui.widgets.form import Form, column

_INTRO = "Answer once, instead of every time. Real choices, such as a deal, stay yours."
_MONTH_TURNS = "\nIn the others' months you are never asked: “Ask me” then enters the lottery, and passes on poker."


class OrdersPage(Page):
    def __init__(self, table: Table, viewer: Viewer, first: int, *, can_be_away: bool) -> None:
        super().__init__("Standing orders")
        self._draft = OrdersDraft(table, viewer, can_be_away=can_be_away)
        self._intro = _INTRO + (_MONTH_TURNS if table.setup.options.get("month_turns") else "")
        self._seat = Choice(self._draft.seat_field(first))
        self._player = Choice(self._draft.player_field(self._seat.picked))
        self._orders = {key: Choice(field) for key, field in self._draft.order_fields(self._seat.picked).items()}

    def content(self) -> Iterable[Widget]:
        seat = [self._seat] if len(self._seat.field.labels) > 1 else []
        rows = map(Choice.row, (*seat, self._player, *self._orders.values()))
        yield CenterMiddle(Form(*column(rows, "Save with the game", self._intro), accept=self._save, verb="Save"))

    def on_choice_picked(self, event: Choice.Picked) -> None:
        seat = self._seat.picked
        if event.choice is self._seat:
            self._player.offer(self._draft.player_field(seat))
            for key, field in self._draft.order_fields(seat).items():
                self._orders[key].offer(field)
        else:
            self._draft.change(seat, self._player.picked, {key: each.picked for key, each in self._orders.items()})

    async def _save(self) -> None:
        self._draft.save()
        self.close()
