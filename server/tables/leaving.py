"""A player leaves a table: one seat of it, or the whole server."""

from paytable.server.tables import announcing, seats
from paytable.server.tables.absence import STAND_IN
from paytable.server.tables.room import Room


async def give_up(room: Room, account: int, seat: int) -> None:
    """Once the game has started, an AI plays the seat until someone takes it. Hold `room.seating` meanwhile."""
    hosting = room.hosting
    news = f"{room.services.presence.name_of(account)} has given up their seat"
    news += ", and an AI plays it." if hosting.started else "."
    if hosting.started:
        await seats.rename(room, seat, seats.robot_name(seat), stand_in=STAND_IN)
    heir = hosting.heir({account}) if hosting.seats_of(account) == {seat} else None
    creator = heir or hosting.creator
    tell = announcing.to_the_absent(room, {creator} - {account}, "stalled", news)
    await seats.vacate(room, seat, creator=creator, news="" if creator == account else news, tell=tell)


async def for_good(room: Room, account: int) -> None:
    """Their account has gone. A table that nobody else holds a seat at is closed. Raises StoreError."""
    async with room.seating:
        if room.closed:
            return
        if room.hosting.creator == account and room.hosting.heir({account}) is None:
            await room.close()
            return
        for seat in sorted(room.seats_of(account)):
            await give_up(room, account, seat)
        if not room.hosting.started:
            for seat in (each.seat for each in room.hosting.invitations if each.account == account):
                await seats.vacate(room, seat)
        hosting = room.hosting
        await room.amend(
            creator=hosting.heir({account}) or hosting.creator,
            invitations=seats.without(hosting.invitations, lambda each: each.account == account),
            requests=seats.without(hosting.requests, lambda each: each.account == account),
            former=tuple(each for each in hosting.former if each != account),
        )
