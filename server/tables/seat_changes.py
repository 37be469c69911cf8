"""What one player can do about one seat."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from paytable.server.tables import invitations, seat_requests, seating
from paytable.server.tables.room import Room
from paytable.server.tables.seats import needs_approval


@dataclass(frozen=True)
class SeatChange:
    label: str
    make: Callable[[Room, int, int], Awaitable[object]]
    """Takes an account and a seat. Raises PaytableError."""


SIT = SeatChange("Sit here", seating.claim)
ASK = SeatChange("Ask for this seat", seating.claim)
GIVE_UP = SeatChange("Give up this seat", seating.reopen)
_STOP_ASKING = SeatChange("Withdraw my request", lambda room, account, _seat: seat_requests.withdraw(room, account))
_STOP_KEEPING = SeatChange("Withdraw the invitation", invitations.withdraw)
_HAND_TO_AI = SeatChange("Hand it to an AI", seating.hand_to_ai)
_REOPEN = SeatChange("Reopen it for someone else", seating.reopen)
_OPEN = SeatChange("Open it for a person", seating.open_ai_seat)


def changes_to(room: Room, account: int, seat: int) -> list[SeatChange]:
    hosting = room.hosting
    holder, is_creator = hosting.holders[seat], account == hosting.creator
    if room.history.game.over:
        return []
    if holder == account:
        return [GIVE_UP]
    if seat not in room.setup.people:
        return [_OPEN] if is_creator else []
    changes = []
    if hosting.has_asked(account) and seat in room.open_seats:
        changes.append(_STOP_ASKING)
    elif seat in room.open_seats:
        changes.append(ASK if needs_approval(hosting, seat) and not is_creator else SIT)
    if room.may_cover(account, seat) and hosting.started and not room.setup.seats[seat].level:
        changes.append(_HAND_TO_AI)
    if is_creator and holder is not None:
        changes.append(_REOPEN)
    if is_creator and hosting.invited_to(seat) is not None:
        changes.append(_STOP_KEEPING)
    return changes


def seats_to_offer(room: Room, account: int) -> list[int]:
    """Those that they could invite someone to, the open ones before the AIs'."""
    if account != room.hosting.creator or room.history.game.over:
        return []
    return room.open_seats + [seat for seat in range(len(room.setup.seats)) if seat not in room.setup.people]


def giving_up_means(room: Room, account: int) -> str:
    hosting = room.hosting
    if not hosting.started:
        return "It becomes an open seat."
    text = "An AI plays it from now on. Your moves so far keep your name, and the game stays in your lobby."
    if account != hosting.creator:
        return f"{text} To come back, you would need {room.creator_name}'s yes."
    heir = hosting.heir({account}) if len(hosting.seats_of(account)) == 1 else None
    return text if heir is None else f"{text} {room.services.presence.name_of(heir)} will run the table."
