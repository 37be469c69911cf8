"""The standing orders that a person is offered on taking a seat."""

from collections.abc import Callable, Set
from functools import partial

from paytable.core.engine.orders import ALWAYS, ASK, AWAY
from paytable.core.errors import PaytableError
from paytable.server.tables import seating, wording
from paytable.server.tables.room import Room
from paytable.tui.screens.dialog import Dialog, trouble
from paytable.tui.screens.page import Page
from paytable.tui.widgets.menu import Item


def offer_orders(
    page: Page, room: Room, account: int, seats: Set[int], then: Callable[[], object] | None = None
) -> None:
    """By post there is nothing to ask: the table calls nobody only to throw a die."""

    async def give(rolling: str) -> None:
        try:
            await seating.set_rolling(room, account, seats, rolling)
        except PaytableError as error:
            page.open(trouble("Your orders were not saved", error))
        else:
            if then:
                then()

    items = [
        Item("Wait for me", partial(give, ASK), "w"),
        Item("While I am away, roll for me up to a real choice", partial(give, AWAY), "a"),
        Item("Always roll for me", partial(give, ALWAYS), "r"),
    ]
    if not room.hosting.by_post:
        page.open(Dialog("When it is your turn", page.app.for_device(wording.how_long_others_wait(room)), items))
    elif then:
        then()
