"""Keeping a seat for a player, who accepts or declines it. Each function raises Refused or StoreError."""

from collections.abc import Sequence

from paytable.core.errors import quoted
from paytable.core.text.checks import strip_unsafe
from paytable.saves.hosted import Booking
from paytable.server.limits import Refused
from paytable.server.notices.post import Word
from paytable.server.tables import announcing, seats
from paytable.server.tables.room import Room
from paytable.server.tables.services import Services


async def invite(room: Room, account: int, seat: int, name: str) -> None:
    """The creator keeps an open seat, or an AI's, for the player with this name."""
    services = room.services
    async with room.seating:
        seats.check_creator(room, account)
        if room.history.game.over or (seat in room.setup.people and seat not in room.open_seats):
            raise Refused("only an open seat or an AI's can be kept for someone")
        guest = await services.storage.do(services.storage.accounts.named, strip_unsafe(name))
        if guest is None or guest.banned:
            raise Refused(f"there is no player called {quoted(name)}")
        services.presence.learn_names([guest])
        if room.belongs_to(guest.id) or room.hosting.is_invited(guest.id):
            raise Refused(f"{guest.name} has a place at this table already")
        if guest.id in room.hosting.declined:
            raise Refused(f"{guest.name} has declined a seat at this table")
        spend_allowance(services, account, guest.id)
        if seat not in room.setup.people:
            await seats.open_for_a_person(room, seat)
        await _keep(room, seat, guest.id, [Word(guest.id, "invited", room.creator_name)])


def allow_link(room: Room, account: int) -> None:
    """The creator is about to make an invitation link, which counts as one of their invitations."""
    seats.check_creator(room, account)
    if not room.open_seats:
        raise Refused("a guest needs an open seat; pick an AI's seat, and open it first")
    if not room.services.invitation_allowance.take(account):
        raise _too_many(room.services)


async def keep_any_seat(room: Room, guest: int) -> None:
    """For someone who has come by an invitation link. Does nothing if they have a place, or there is none."""
    async with room.seating:
        if room.open_seats and not (room.closed or room.belongs_to(guest) or room.hosting.is_invited(guest)):
            await _keep(room, room.open_seats[0], guest)


def spend_allowance(services: Services, account: int, guest: int) -> None:
    """Withdrawing an invitation or closing its table gives nothing back, so neither is a way to keep ringing."""
    if not services.pair_allowance.take((account, guest)):
        raise Refused(f"you have invited {services.presence.name_of(guest)} too often today")
    if not services.invitation_allowance.take(account):
        services.pair_allowance.give_back((account, guest))
        raise _too_many(services)


async def accept(room: Room, account: int) -> None:
    """Sit down. A rematch starts when the last player has."""
    async with room.seating:
        kept = _seats_kept_for(room, account)
        if not room.belongs_to(account):
            room.services.directory.check_limit(account)
        gathering = room.hosting.is_rematch and not room.hosting.started
        starts = gathering and len(kept) == len(room.hosting.invitations) and not room.open_seats
        for seat in kept:
            is_own = gathering and room.setup.seats[seat].name != seats.open_seat_name(seat)
            news = {} if starts else announcing.news_if_full(room, seat)
            await seats.fill(room, account, seat, keep_name=is_own, **news)
        room.services.pair_allowance.give_back((room.hosting.creator, account))
        room.services.invitation_allowance.give_back(room.hosting.creator)
        if starts:
            await seats.begin(room)


async def decline(room: Room, account: int) -> None:
    """The seat becomes open, and they cannot be invited to this table again."""
    async with room.seating:
        for seat in _seats_kept_for(room, account):
            await seats.vacate(room, seat)
        news = f"{room.services.presence.name_of(account)} has declined your invitation."
        await room.amend(
            invitations=seats.without(room.hosting.invitations, lambda each: each.account == account),
            declined=(*room.hosting.declined, account),
            news=news,
            tell=announcing.to_the_creator(room, news),
        )


async def withdraw(room: Room, account: int, seat: int) -> None:
    """The creator opens a seat that was being kept."""
    async with room.seating:
        seats.check_creator(room, account)
        if room.hosting.invited_to(seat) is None:
            raise Refused("that seat is not being kept for anyone")
        rest = seats.without(room.hosting.invitations, lambda each: each.seat == seat)
        await seats.vacate(room, seat, invitations=rest)


def _too_many(services: Services) -> Refused:
    return Refused(f"you can send at most {services.limits.invitations} invitations a day")


def _seats_kept_for(room: Room, account: int) -> list[int]:
    kept = [each.seat for each in room.hosting.invitations if each.account == account]
    if room.closed or room.history.game.over or not kept:
        raise Refused("that invitation is no longer open")
    return kept


async def _keep(room: Room, seat: int, guest: int, tell: Sequence[Word] = ()) -> None:
    await room.amend(
        invitations=(*room.hosting.invitations, Booking(seat, guest)),
        requests=seats.without(room.hosting.requests, lambda each: each.seat == seat or each.account == guest),
        tell=tell,
    )
