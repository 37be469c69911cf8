"""Who may take, leave and give away the seats of a table. Every function raises Refused or StoreError."""

from itertools import count
from typing import Any

from msgspec.structs import replace

from paytable.core.errors import BadSetup
from paytable.core.table.store import summarize
from paytable.core.text import check_name
from paytable.server.absence import STAND_IN
from paytable.server.limits import Refused
from paytable.server.room import Room


def open_seat_name(seat: int) -> str:
    return f"Open seat {seat + 1}"


async def claim(room: Room, account: int, seat: int) -> None:
    async with room.seating:
        if room.closed or seat not in room.open_seats:
            raise Refused("that seat is not open")
        if not room.belongs_to(account):
            room.hall.check_room_for(account)
        if room.hosting.shared:
            await _amend(room, seat, stand_in=None)
        else:
            await _amend(
                room, seat, name=_free_name(room, seat, room.hall.name_of(account)), token="", stand_in=None, orders={}
            )
        room.table.covered.pop(seat, None)
        await _set_holder(room, seat, account, creator=room.hosting.creator or account)


async def reopen(room: Room, account: int, seat: int) -> None:
    """Its holder gives a seat up, or the creator frees one that has been abandoned."""
    async with room.seating:
        if room.hosting.holders[seat] != account:
            _check_abandoned(room, account, seat)
        if not room.hosting.started:
            await _amend(room, seat, name=_free_name(room, seat, open_seat_name(seat)), token="", orders={})
        await _set_holder(room, seat, None)


async def hand_to_ai(room: Room, account: int, seat: int) -> None:
    """Its holder can take it back on returning, and an open one can still be claimed."""
    async with room.seating:
        _check_abandoned(room, account, seat)
        await _amend(room, seat, stand_in=STAND_IN)
        room.changed()


async def give_orders(room: Room, account: int, orders: dict[str, str]) -> None:
    """For every seat that the account holds."""
    async with room.seating:
        for seat in room.seats_of(account):
            await _amend(room, seat, orders=orders)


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
        await _set_hosting(room, started=True)
        room.run()


async def close(room: Room, account: int) -> None:
    async with room.seating:
        _check_creator(room, account)
        await room.hall.remove(room)


def _check_creator(room: Room, account: int) -> None:
    if room.closed or account != room.hosting.creator:
        raise Refused("only the table's creator can do that")


def _check_abandoned(room: Room, account: int, seat: int) -> None:
    _check_creator(room, account)
    if seat not in room.setup.people:
        raise Refused("that seat is an AI's")
    if seat in room.table.present:
        raise Refused("that seat's player is at the table")


def _free_name(room: Room, seat: int, wanted: str) -> str:
    for attempt in count(1):
        name = wanted if attempt == 1 else f"{wanted[:7]} {attempt}"
        try:
            room.setup.with_seat(seat, name=check_name(name))
        except BadSetup:
            continue
        break
    return name


async def _amend(room: Room, seat: int, **changes: Any) -> None:
    if room.hosting.started:
        room.table.amend_seat(seat, **changes)
        return
    setup = room.setup.with_seat(seat, **changes)
    await room.store.save(len(room.history.steps), (), summarize(setup, room.history.game), setup)
    room.history.setup = setup


async def _set_holder(room: Room, seat: int, holder: int | None, **changes: Any) -> None:
    holders = tuple(holder if index == seat else each for index, each in enumerate(room.hosting.holders))
    await _set_hosting(room, holders=holders, **changes)


async def _set_hosting(room: Room, **changes: Any) -> None:
    hosting, storage = replace(room.hosting, **changes), room.hall.storage
    await storage.do(storage.tables.set_hosting, room.id, hosting)
    room.hosting = hosting
    room.changed()
