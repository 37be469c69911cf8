"""The same people at a new table, where nothing is played until they have all agreed."""

from collections.abc import Awaitable, Callable

from paytable.core.records.setup import Setup
from paytable.saves.hosted import Booking, Hosting
from paytable.server.limits import Refused
from paytable.server.notices.post import Word
from paytable.server.tables import announcing, invitations, seats
from paytable.server.tables.absence import STAND_IN
from paytable.server.tables.room import Room


async def ask(
    room: Room,
    account: int,
    create: Callable[[Setup, Hosting, list[Word]], Awaitable[Room]],
    open_table: Callable[[int], Awaitable[Room]],
) -> Room:
    """Returns the new table, which may not have started. Raises Refused or StoreError."""
    services = room.services
    async with room.seating:
        if not room.history.game.over or not room.belongs_to(account):
            raise Refused("only the players of a finished game can ask for a rematch")
        if begun := services.directory.get(room.hosting.rematch):
            if begun.hosting.private and not begun.hosting.concerns(account):
                raise Refused("the rematch has gone ahead without you")
            again = await open_table(begun.id)
            if again.hosting.is_invited(account):
                await invitations.accept(again, account)
            return again
        services.directory.check_limit(account)
        accounts = await services.storage.do(services.storage.accounts.all)
        staying = {each.id for each in accounts if not (each.banned or each.removed)}
        guests = [each for each in room.hosting.players if each != account and each in staying]
        for guest in guests:
            invitations.spend_allowance(services, account, guest)
        tell = announcing.to_the_absent(room, guests, "invited", services.presence.name_of(account))
        again = await create(*_next_table(room, account, guests), tell)
        await room.amend(rematch=again.id)
    async with again.seating:
        for seat in again.open_seats:  # their players have gone
            await seats.rename(again, seat, seats.robot_name(seat), player=STAND_IN)
        if not guests:
            await seats.begin(again)
    return again


def _next_table(room: Room, account: int, guests: list[int]) -> tuple[Setup, Hosting]:
    last, setup = room.hosting, room.setup.rematch(room.history.game.winners())
    holders = (*last.holders[1:], last.holders[0])  # as the seats move round
    return setup, Hosting(
        creator=account,
        holders=tuple(holder if holder == account else None for holder in holders),
        invitations=tuple(Booking(seat, holder) for seat, holder in enumerate(holders) if holder and holder in guests),
        is_rematch=True,
        private=last.private,
        hints=last.hints,
        timer=last.timer,
        by_post=last.by_post,
        clock_days=last.clock_days,
        watchers_talk=last.watchers_talk,
    )
