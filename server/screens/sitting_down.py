"""The standing orders that a person is offered on taking a seat."""

from collections.abc import Callable, Set
from functools import partial

from paytable.core.engine.orders import ALWAYS, ASK, AWAY
from paytable.core.errors import PaytableError
from paytable.core.text.words import duration
from paytable.server.tables import seating
from paytable.server.tables.room import Room
from paytable.tui.old.screens.dialog import Dialog, nothing, trouble
from paytable.tui.old.screens.page import Page
from paytable.tui.old.widgets.menu import Item


def offer_orders(page: Page, room: Room, account: int, seats: Set[int], then: Callable[[], object] = nothing) -> None:
    async def give(rolling: str) -> None:
        try:
            await seating.set_rolling(room, account, seats, rolling)
        except PaytableError as error:
            page.open(trouble("Your orders were not saved", error))
        else:
            then()

    items = [
        Item("Wait for me", partial(give, ASK), "w"),
        Item("While I am away, roll for me up to a real choice", partial(give, AWAY), "a"),
        Item("Always roll for me", partial(give, ALWAYS), "r"),
    ]
    timer = room.hosting.timer
    patience = f"for {duration(timer)}; then an AI stands in" if timer else "for days if need be"
    text = f"The others wait for you, {patience}. The game can roll for you instead. Change this later with o."
    page.open(Dialog("When it is your turn", text, items))
