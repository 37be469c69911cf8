"""Whose turn it is in a hosted game, in a form that can be stored beside it."""

from msgspec import Struct

from paytable.core.records.history import History
from paytable.core.table.autoplay import Autoplay, think_in_thread

LAST_SAVE = "CAST(moves AS INTEGER), CAST(played_at AS REAL)"
"""The columns of `games` that `turn_as_of` is compared with."""


class Turn(Struct, frozen=True):
    """Who plays a game's seats, and whom it waits for while nobody is at the table."""

    people: tuple[int, ...]
    """The seats that are meant for a person."""
    levels: tuple[str | None, ...]
    """Of the AI that plays each seat, if one does."""
    awaited: int | None
    plays_on: bool
    """Whether standing orders or an AI have moves to make before any person is needed."""

    @classmethod
    def of(cls, history: History, *, by_post: bool = False) -> "Turn":
        setup, game = history.setup, history.game
        levels = tuple(seat.level for seat in setup.seats)
        awaited = Autoplay(history, frozenset(), {}, think_in_thread, by_post=by_post).person_to_ask()
        has_a_person = any(not levels[seat] and not game.is_out(seat) for seat in setup.people)
        only_ais_are_left = by_post and bool(setup.people) and all(map(game.is_out, setup.people))
        plays_on = awaited is None and (has_a_person or only_ais_are_left) and not game.over
        return cls(tuple(sorted(setup.people)), levels, awaited, plays_on)


class Sitting(Struct, frozen=True, kw_only=True):
    """One person's turn, from when the table begins to wait for them until play passes on."""

    seat: int
    account: int
    at: int
    """How many moves had been made when it began."""
    since: float
    left: float = 0
    """Seconds on the clock for days, when that was last started or stopped."""
    counted_from: float | None = None
    """The server's uptime when the clock was started; None while it is stopped."""
    ran_out: bool = False
    told: bool = False
    nudged_at: float | None = None


class StoredTurn(Struct):
    """More keys in a table's hosting JSON. They hold only until the game is saved again."""

    turn: Turn
    turn_as_of: tuple[int, float]
    """The game's number of moves, and when it was saved."""
