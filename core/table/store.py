"""All that a table knows of where its game is kept."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from paytable.core.engine.game import Game
from paytable.core.errors import PaytableError
from paytable.core.records.history import MadeMove
from paytable.core.records.setup import Setup

EVERYONE = "everyone"
"""Who leads while all are level."""


class StoreError(PaytableError):
    """Something could not be saved or loaded. What was stored before is as it was."""


class OpenElsewhere(StoreError):
    """Another terminal has the right to play this game."""


class Summary(Struct, frozen=True):
    """What a list of games shows, stored with the moves so that listing never replays them."""

    over: bool
    progress: str
    leader: str


def summarize(setup: Setup, game: Game) -> Summary:
    from paytable.core.table.payday import progress_with_season  # late, so that the home screen loads no rules

    leaders = game.leaders()
    names = EVERYONE if len(leaders) == len(setup.seats) else " & ".join(setup.seats[seat].name for seat in leaders)
    leader = f"{names} {game.money(game.scores()[leaders[0]])}"
    return Summary(game.over, "Finished" if game.over else progress_with_season(game), leader)


class TableStore(Protocol):
    async def save(self, keep: int, moves: Sequence[MadeMove], summary: Summary, setup: Setup | None) -> None:
        """In one transaction: keep the first `keep` moves, add `moves`, and replace the set-up if one is given.

        Raises StoreError, and then has changed nothing.
        """
