"""The standing orders that a person is offered on taking a seat."""

from collections.abc import Callable
from functools import partial

from paytable.core.errors import PaytableError
from paytable.core.orders import ALWAYS, AWAY, ROLL_FOR_ME
from paytable.server import seating
from paytable.server.room import Room
from paytable.tui.screens.dialog import Dialog, nothing, trouble
from paytable.tui.screens.page import Page
from paytable.tui.widgets.menu import Item


def offer_orders(page: Page, room: Room, account: int, then: Callable[[], object] = nothing) -> None:
    async def give(orders: dict[str, str]) -> None:
        try:
            await seating.give_orders(room, account, orders)
        except PaytableError as error:
            page.open(trouble("Your orders were not saved", error))
        else:
            then()

    away = {order.key: AWAY for order in room.setup.standing_orders}
    stop = "deals" if room.setup.kind.orders else "choices"
    items = [
        Item("Wait for me", partial(give, {}), "w"),
        Item(f"Roll for me while I am away, and stop at {stop}", partial(give, away), "a"),
        Item("Always roll for me", partial(give, {ROLL_FOR_ME.key: ALWAYS}), "r"),
    ]
    text = "The game waits for you, for days if need be. Standing orders keep it moving; o changes them."
    page.open(Dialog("When it is your turn", text, items))
