"""Who may take, leave and give away the seats of a table. Every function raises Refused or StoreError."""

from collections.abc import Set

from paytable.core.engine.orders import ASK, AWAY, ROLL_FOR_ME
from paytable.server.limits import Refused
from paytable.server.notices.post import Word
from paytable.server.tables import announcing, leaving, seat_requests, seats
from paytable.server.tables.absence import STAND_IN
from paytable.server.tables.room import Room
from paytable.server.tables.seats import check_creator


async def claim(room: Room, account: int, seat: int) -> bool:
    """Sit down. Returns False if the seat needs the creator's yes, and has only been asked for."""
    async with room.seating:
        if room.closed or seat not in room.open_seats:
            raise Refused("that seat is not open")
        if not room.belongs_to(account):
            room.services.directory.check_limit(account)
        if account != room.hosting.creator and seats.needs_approval(room.hosting, seat):
            await seat_requests.ask(room, account, seat)
            return False
        news = {} if account == room.hosting.creator else announcing.news_if_full(room, seat)
        await seats.fill(room, account, seat, **news)
        return True


async def reopen(room: Room, account: int, seat: int) -> None:
    """Its holder gives a seat up, and an AI plays it; or the creator frees one that has been abandoned."""
    async with room.seating:
        if room.history.game.over:
            raise Refused("the game is over, so its seats stay as they are")
        holder = room.hosting.holders[seat]
        if holder == account:
            await leaving.give_up(room, account, seat)
            return
        check_creator(room, account)
        _check_abandoned(room, seat)
        why = f"{room.creator_name} has opened your seat for someone else."
        await seats.vacate(room, seat, tell=[] if holder is None else [Word(holder, "seat_lost", why)])


async def pass_on_from(room: Room, gone: Set[int]) -> None:
    """If the creator is among those who have gone, the next player runs the table."""
    async with room.seating:
        if (heir := room.hosting.heir(gone)) is not None:
            await room.amend(creator=heir)


async def hand_to_ai(room: Room, account: int, seat: int) -> None:
    """Its holder can take it back on returning, and an open one can still be claimed."""
    async with room.seating:
        if not room.may_cover(account, seat):
            check_creator(room, account)
        _check_abandoned(room, seat)
        if room.setup.seats[seat].stand_in or room.history.game.over:
            return
        if (holder := room.hosting.holders[seat]) and holder != account:
            by = room.services.presence.name_of(account)
            why = f"{by} has handed your seat to an AI. You can take it back at the table."
            # First, as the seat is saved with the game: a crash in between must not leave them untold.
            await room.amend(tell=[Word(holder, "seat_lost", why)])
        await seats.amend(room, seat, stand_in=STAND_IN)
        room.changed()


async def open_ai_seat(room: Room, account: int, seat: int) -> None:
    """For a latecomer. In a game that has started, the AI plays on until someone sits down."""
    async with room.seating:
        check_creator(room, account)
        if seat in room.setup.people or room.history.game.over:
            raise Refused("that is not an AI's seat in an unfinished game")
        await seats.open_for_a_person(room, seat)


async def set_rolling(room: Room, account: int, chosen: Set[int], rolling: str) -> None:
    """How these seats roll. AWAY also covers the small choices for which they have no order yet."""
    async with room.seating:
        for seat in chosen & room.seats_of(account):
            unset = {order.key: AWAY for order in room.setup.standing_orders if rolling == AWAY}
            orders = unset | room.setup.seats[seat].orders | {ROLL_FOR_ME.key: rolling}
            await seats.amend(room, seat, orders={key: setting for key, setting in orders.items() if setting != ASK})


async def start(room: Room, account: int) -> None:
    """Seats that are empty, or whose invitation is unanswered, go to an AI."""
    async with room.seating:
        check_creator(room, account)
        if not room.hosting.started:
            await seats.begin(room)


async def close(room: Room, account: int) -> None:
    async with room.seating:
        check_creator(room, account)
        if room.history.game.over and set(room.hosting.players + list(room.hosting.former)) - {account}:
            raise Refused("a finished game stays in the lobby of everyone who played it")
        await _close(room, account, f"{room.creator_name} has closed the table.")


async def close_for_host(room: Room) -> None:
    async with room.seating:
        if not room.closed:
            room.closed_by_host = True
            await _close(room, None, "The host has closed the table.")


async def _close(room: Room, by: int | None, why: str) -> None:
    others = [] if room.history.game.over else [account for account in room.hosting.players if account != by]
    await room.close(announcing.to_the_absent(room, others, "seat_lost", why))


def _check_abandoned(room: Room, seat: int) -> None:
    if seat not in room.setup.people:
        raise Refused("that seat is an AI's")
    if seat in room.table.present:
        raise Refused("that seat's player is at the table")
