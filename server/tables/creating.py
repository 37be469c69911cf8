"""A new table, from the form that sets it up."""

from msgspec.structs import replace

from paytable.core.records.setup import HUMAN, Seat, Setup
from paytable.saves.editions import AvailableEditions
from paytable.saves.hosted import Hosting
from paytable.saves.settings import LastSetup
from paytable.server.tables.seats import open_seat_name
from paytable.server.tables.term_fields import Terms
from paytable.server.tables.terms import checked_name
from paytable.session.setting_up import in_playing_order, setup_of
from paytable.session.words.names import AI_PLAYERS

OPEN = "open"
PLAYERS = {HUMAN: "Me", OPEN: "Open seat", **AI_PLAYERS}


def first_form(name: str) -> LastSetup:
    return LastSetup("payday", (Seat(name), Seat("Someone", OPEN), Seat("Robot", "normal")))


def table_of(
    form: LastSetup, available: AvailableEditions, creator: int, terms: Terms, *, private: bool, hints: bool
) -> tuple[Setup, Hosting]:
    """For `Lobby.create`. Raises BadSetup."""
    chosen = in_playing_order(form)
    seats = [
        Seat(open_seat_name(number), color=seat.color) if seat.player == OPEN else seat
        for number, seat in enumerate(chosen)
    ]
    hosting = Hosting(
        creator=creator,
        holders=tuple(creator if seat.player == HUMAN else None for seat in chosen),
        private=private,
        hints=hints,
        timer=0 if terms.by_post else terms.timer,
        by_post=terms.by_post,
        clock_days=terms.clock_days if terms.by_post else 0,
        watchers_talk=terms.watchers_talk,
    )
    return replace(setup_of(form, seats, available), title=checked_name(terms.name)), hosting
