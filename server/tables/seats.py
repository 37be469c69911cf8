"""The steps that every change of a seat is made of. Callers hold `room.seating`, and have checked who is asking."""

from collections.abc import Callable, Iterable
from itertools import count
from typing import Any

from paytable.core.errors import BadSetup
from paytable.core.records.setup import HUMAN
from paytable.core.text.checks import appearance, check_name
from paytable.saves.hosted import Booking, Hosting
from paytable.server.limits import Refused
from paytable.server.tables.absence import STAND_IN
from paytable.server.tables.room import Room

_ARRIVAL_SECONDS = 2


def open_seat_name(seat: int) -> str:
    return f"Open seat {seat + 1}"


def needs_approval(hosting: Hosting, seat: int) -> bool:
    """Whether taking this open seat needs the creator's yes. The first to claim each seat of a shared game does not."""
    return hosting.started and hosting.creator is not None and (not hosting.shared or seat in hosting.reopened)


def check_creator(room: Room, account: int) -> None:
    if room.closed or account != room.hosting.creator:
        raise Refused("only the table's creator can do that")


def without(bookings: Iterable[Booking], unwanted: Callable[[Booking], bool]) -> tuple[Booking, ...]:
    return tuple(each for each in bookings if not unwanted(each))


async def fill(room: Room, account: int, seat: int, *, keep_name: bool = False, **changes: Any) -> None:
    """Sit them down."""
    hosting = room.hosting
    if keep_name or (hosting.shared and seat not in hosting.reopened):
        await amend(room, seat, stand_in=None)
    else:
        await rename(room, seat, room.services.presence.name_of(account), stand_in=None)
    room.table.uncover({seat})
    room.played_at = room.services.clock.now()  # the table has not been waiting for them until now
    is_late = needs_approval(hosting, seat) and not hosting.belongs_to(account)
    await room.amend(
        holders=_with_holder(hosting, seat, account),
        creator=hosting.creator or account,
        invitations=without(hosting.invitations, lambda each: each.seat == seat),
        requests=without(hosting.requests, lambda each: seat == each.seat or account == each.account),
        former=tuple(each for each in hosting.former if each != account),
        chat_from=hosting.chat_from | ({account: room.last_said_at} if is_late else {}),
        **changes,
    )


async def vacate(room: Room, seat: int, **changes: Any) -> None:
    """Open it. If the game has started, it stays in its holder's lobby."""
    hosting = room.hosting
    holder, holders = hosting.holders[seat], _with_holder(hosting, seat, None)
    if hosting.started:
        changes["reopened"] = tuple(sorted({*hosting.reopened, seat}))
        if holder is not None and holder not in holders:
            changes["former"] = (*hosting.former, holder)
    else:
        await rename(room, seat, open_seat_name(seat))
    await room.amend(holders=holders, **changes)


async def open_for_a_person(room: Room, seat: int) -> None:
    """An AI's seat. In a game that has started, the AI plays on until someone sits down."""
    if room.hosting.started:
        await amend(room, seat, player=HUMAN, stand_in=room.setup.seats[seat].player)
    else:
        await amend(room, seat, player=HUMAN)
    await vacate(room, seat)


async def begin(room: Room) -> None:
    """Start the game. Seats that are empty, or whose invitation is unanswered, go to an AI."""
    for seat in sorted(room.setup.people):
        if room.hosting.holders[seat] is None:
            await rename(room, seat, robot_name(seat), player=STAND_IN, stand_in=None)
    room.played_at = room.services.clock.now()
    await room.amend(started=True, invitations=(), news="")
    if room.listeners:  # those who are looking at the seats are about to open the game
        room.absence.allow_to_reconnect(_ARRIVAL_SECONDS)
    room.run()


def robot_name(seat: int) -> str:
    return f"Robot {seat + 1}"


async def rename(room: Room, seat: int, wanted: str, **changes: Any) -> None:
    """For a new player, who takes over none of the token, the orders, the wins or the moves made so far."""
    changes |= {"name": _free_name(room, seat, wanted), "token": "", "orders": {}, "wins": 0}
    await _change(room, room.table.hand_over, seat, changes)


async def amend(room: Room, seat: int, **changes: Any) -> None:
    await _change(room, room.table.amend_seat, seat, changes)


async def _change(room: Room, in_play: Callable[..., None], seat: int, changes: dict[str, Any]) -> None:
    if room.closed:
        raise Refused("this table has been closed")
    if room.hosting.started:
        in_play(seat, **changes)
        await room.table.flushed()
    else:
        await room.table.prepare_seat(seat, **changes)


def _with_holder(hosting: Hosting, seat: int, holder: int | None) -> tuple[int | None, ...]:
    return tuple(holder if index == seat else each for index, each in enumerate(hosting.holders))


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
