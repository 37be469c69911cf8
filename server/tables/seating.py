"""Who may take, leave and give away the seats of a table. Every function raises Refused or StoreError."""

from collections.abc import Set
from itertools import count
from typing import Any

from paytable.core.engine.orders import ASK, AWAY, ROLL_FOR_ME
from paytable.core.errors import BadSetup
from paytable.core.records.setup import HUMAN
from paytable.core.text.checks import appearance, check_name
from paytable.server.limits import Refused
from paytable.server.tables.absence import STAND_IN
from paytable.server.tables.room import Room


def open_seat_name(seat: int) -> str:
    return f"Open seat {seat + 1}"


async def claim(room: Room, account: int, seat: int) -> None:
    async with room.seating:
        if room.closed or seat not in room.open_seats:
            raise Refused("that seat is not open")
        if not room.belongs_to(account):
            room.services.directory.check_limit(account)
        if room.hosting.shared:
            await _amend(room, seat, stand_in=None)
        else:
            name = _free_name(room, seat, room.services.presence.name_of(account))
            await _amend(room, seat, name=name, token="", stand_in=None, orders={})
        room.table.uncover({seat})
        await _set_holder(room, seat, account, creator=room.hosting.creator or account)


async def reopen(room: Room, account: int, seat: int) -> None:
    """Its holder gives a seat up, or the creator frees one that has been abandoned."""
    async with room.seating:
        if not (own := room.hosting.holders[seat] == account):
            _check_creator(room, account)
            _check_abandoned(room, seat)
        if not room.hosting.started:
            await _amend(room, seat, name=_free_name(room, seat, open_seat_name(seat)), token="", orders={})
        await _set_holder(room, seat, None)
    if own and account not in room.hosting.holders:
        await pass_on_from(room, {account})


async def pass_on_from(room: Room, gone: Set[int]) -> None:
    """If the creator is among those who have gone, the next player runs the table."""
    async with room.seating:
        if (heir := room.hosting.heir(gone)) is not None:
            await room.amend(creator=heir)


async def hand_to_ai(room: Room, account: int, seat: int) -> None:
    """Its holder can take it back on returning, and an open one can still be claimed."""
    async with room.seating:
        if not room.may_cover(account, seat):
            _check_creator(room, account)
        _check_abandoned(room, seat)
        await _amend(room, seat, stand_in=STAND_IN)
        room.changed()


async def open_ai_seat(room: Room, account: int, seat: int) -> None:
    """For a latecomer. In a game that has started, the AI plays on until someone sits down."""
    async with room.seating:
        _check_creator(room, account)
        if seat in room.setup.people or room.history.game.over:
            raise Refused("that is not an AI's seat in an unfinished game")
        if room.hosting.started:
            await _amend(room, seat, player=HUMAN, stand_in=room.setup.seats[seat].player)
        else:
            await _amend(room, seat, player=HUMAN, name=_free_name(room, seat, open_seat_name(seat)), token="")
        room.changed()


async def set_rolling(room: Room, account: int, seats: Set[int], rolling: str) -> None:
    """How these seats roll. AWAY also covers the small choices for which they have no order yet."""
    async with room.seating:
        for seat in seats & room.seats_of(account):
            unset = {order.key: AWAY for order in room.setup.standing_orders if rolling == AWAY}
            orders = unset | room.setup.seats[seat].orders | {ROLL_FOR_ME.key: rolling}
            await _amend(room, seat, orders={key: setting for key, setting in orders.items() if setting != ASK})


async def start(room: Room, account: int) -> None:
    """Empty seats go to an AI."""
    async with room.seating:
        _check_creator(room, account)
        if room.hosting.started:
            return
        for seat in room.open_seats:
            await _amend(
                room, seat, name=_free_name(room, seat, f"Robot {seat + 1}"), token="", player=STAND_IN, stand_in=None
            )
        await room.amend(started=True)
        room.run()


async def close(room: Room, account: int) -> None:
    async with room.seating:
        _check_creator(room, account)
        await room.close()


def _check_creator(room: Room, account: int) -> None:
    if room.closed or account != room.hosting.creator:
        raise Refused("only the table's creator can do that")


def _check_abandoned(room: Room, seat: int) -> None:
    if seat not in room.setup.people:
        raise Refused("that seat is an AI's")
    if seat in room.table.present:
        raise Refused("that seat's player is at the table")


def _free_name(room: Room, seat: int, wanted: str) -> str:
    others = {appearance(other.name) for number, other in enumerate(room.setup.seats) if number != seat}
    for attempt in count(1):
        name = wanted if attempt == 1 else f"{wanted[:7]} {attempt}"
        try:
            room.setup.with_seat(seat, name=check_name(name))
        except BadSetup:
            continue
        if appearance(name) not in others:
            break
    return name


async def _amend(room: Room, seat: int, **changes: Any) -> None:
    if room.closed:
        raise Refused("this table has been closed")
    if room.hosting.started:
        room.table.amend_seat(seat, **changes)
        await room.table.flushed()
    else:
        await room.table.prepare_seat(seat, **changes)


async def _set_holder(room: Room, seat: int, holder: int | None, **changes: Any) -> None:
    holders = tuple(holder if index == seat else each for index, each in enumerate(room.hosting.holders))
    await room.amend(holders=holders, **changes)
