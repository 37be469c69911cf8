"""Asking for a seat in a game that has started, and the creator's answer. Each raises Refused or StoreError."""

from paytable.saves.hosted import Booking
from paytable.server.limits import Refused
from paytable.server.tables import announcing, seats
from paytable.server.tables.room import Room


async def ask(room: Room, account: int, seat: int) -> None:
    """Reached through `seating.claim`, which holds `room.seating`."""
    hosting, services = room.hosting, room.services
    if account in hosting.turned_away:
        raise Refused(f"{room.creator_name} has said no, and can invite you if that changes")
    if hosting.has_asked(account):
        raise Refused(f"you have asked for a seat already, and {room.creator_name} will decide")
    if not (services.pair_allowance.take((account, hosting.creator)) and services.invitation_allowance.take(account)):
        raise Refused("you have asked for too many seats today")
    news = f"{services.presence.name_of(account)} asks for a seat, and waits for your answer."
    await room.amend(requests=(*hosting.requests, Booking(seat, account)), tell=announcing.to_the_creator(room, news))


async def answer(room: Room, account: int, request: Booking, accepts: bool) -> None:
    """`request` is one of `room.hosting.requests`. A yes sits them down; after a no they cannot ask here again."""
    async with room.seating:
        seats.check_creator(room, account)
        hosting, services = room.hosting, room.services
        if request not in hosting.requests or room.history.game.over:
            raise Refused("that request is no longer open")
        if not accepts:
            rest = seats.without(hosting.requests, lambda each: each == request)
            await room.amend(requests=rest, turned_away=(*hosting.turned_away, request.account))
            return
        if not room.belongs_to(request.account) and services.directory.is_at_limit(request.account):
            raise Refused(f"{services.presence.name_of(request.account)} cannot join another table just now")
        await seats.fill(room, request.account, request.seat)
        services.pair_allowance.give_back((request.account, account))


async def withdraw(room: Room, account: int) -> None:
    async with room.seating:
        if room.hosting.has_asked(account):
            await room.amend(requests=seats.without(room.hosting.requests, lambda each: each.account == account))
