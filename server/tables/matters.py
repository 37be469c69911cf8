"""What a table has to put before a player: an invitation, a request for a seat, or news for its creator."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial

from paytable.saves.hosted import Booking
from paytable.server.tables import invitations, seat_requests, wording
from paytable.server.tables.room import Room


@dataclass(frozen=True)
class Answer:
    key: str
    label: str
    give: Callable[[], Awaitable[None]]
    """Raises PaytableError."""


@dataclass(frozen=True)
class Matter:
    title: str
    text: str = field(compare=False)
    about: object
    """Tells it from others with the same title."""
    answers: tuple[Answer, ...] = field(default=(), compare=False)
    """None, if it is only to be read."""


def matters_for(room: Room, account: int) -> list[Matter]:
    hosting = room.hosting
    if room.closed or room.history.game.over:
        return []
    matters = [_invitation(room, account)] if hosting.is_invited(account) else []
    if account == hosting.creator:
        matters += [_request(room, account, request) for request in hosting.requests]
        if hosting.news and room.open_seats and not hosting.requests:
            keys = "k, and then i," if hosting.started else "i"
            text = f"{hosting.news} Press {keys} to invite someone else."
            matters.append(Matter("At your table", text, hosting.news))
    return matters


def _invitation(room: Room, account: int) -> Matter:
    hosting, title = room.hosting, f"“{room.title}”"
    if hosting.started:
        to_what, then = title, f"It is under way ({room.history.game.progress()}), and you take over a seat."
    elif hosting.is_rematch:
        to_what, then = "a rematch", "It starts when everyone has accepted."
    else:
        to_what, then = title, f"{room.creator_name} will start it."
    text = f"{room.creator_name} invites you to {to_what}. {then}\n\n{room.setup.kind.title}: {wording.terms(room)}."
    accept = Answer("y", "Accept, and sit down", partial(invitations.accept, room, account))
    decline = Answer("n", "Decline", partial(invitations.decline, room, account))
    return Matter("An invitation", text, account, (accept, decline))


def _request(room: Room, account: int, request: Booking) -> Matter:
    name = room.services.presence.name_of(request.account)
    text = f"{name} asks to take over {room.setup.seats[request.seat].name}'s seat. They will not see the earlier chat."
    answer = partial(seat_requests.answer, room, account, request)
    answers = Answer("y", f"Yes, let {name} play", partial(answer, True)), Answer("n", "No", partial(answer, False))
    return Matter("A request for a seat", text, request, answers)
