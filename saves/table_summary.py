"""What the lobby knows of a table without replaying its game."""

from collections.abc import Container
from contextlib import suppress

import msgspec
from msgspec import Struct

from paytable.core.ai.bot import LEVELS
from paytable.core.records.history import History
from paytable.core.registry import GAMES, kind_of
from paytable.core.table.store import StoreError, summarize
from paytable.saves.errors import NoSuchGame, UnreadableGame
from paytable.saves.hosted import HostedTables, Hosting
from paytable.saves.library import Listing
from paytable.saves.turn import LAST_SAVE, StoredTurn, Turn


class TableSummary(Struct, frozen=True):
    id: int
    hosting: Hosting
    game: str
    own_title: str
    names: tuple[str, ...]
    progress: str
    over: bool
    turn: Turn
    on_the_clock: bool = False
    leader: str = ""
    """With their score. Once it is over, the winner."""
    played_at: float = 0
    """When it last moved, which for a finished game is when it ended. 0 before the start."""

    @classmethod
    def of(cls, game_id: int, hosting: Hosting, history: History, played_at: float) -> "TableSummary":
        setup, game = history.setup, history.game
        summary = summarize(setup, game)
        return cls(
            game_id,
            hosting,
            setup.game,
            setup.title,
            tuple(seat.name for seat in setup.seats),
            summary.progress,
            game.over,
            Turn.of(history, by_post=hosting.by_post),
            leader=summary.leader,
            played_at=played_at if hosting.started else 0,
        )

    @property
    def title(self) -> str:
        return title_of(self.id, self.game, self.own_title)

    @property
    def open_seats(self) -> list[int]:
        return [] if self.over else self.hosting.unheld(self.turn.people)

    @property
    def awaited_seat(self) -> int | None:
        return self.turn.awaited if self.hosting.started else None

    @property
    def awaited_account(self) -> int | None:
        return None if self.awaited_seat is None else self.hosting.holders[self.awaited_seat]

    @property
    def awaited_since(self) -> float | None:
        if self.awaited_seat is None:
            return None
        sitting = self.hosting.sitting
        return sitting.since if sitting and sitting.seat == self.awaited_seat else self.played_at

    def needs(self, account: int) -> bool:
        """Whether it waits for their move, or for their answer to an invitation or to a request for a seat."""
        hosting = self.hosting
        to_answer = hosting.is_invited(account) or (account == hosting.creator and bool(hosting.requests))
        return not self.over and (self.awaited_account == account or to_answer)


def title_of(table_id: int, game: str, own_title: str) -> str:
    return own_title or f"{kind_of(game).title} #{table_id}"


def read_summaries(tables: HostedTables, besides: Container[int] = ()) -> dict[int, TableSummary | Exception | None]:
    """For each table, oldest first: its summary, why it cannot be read, or None if it has been closed.

    A game is replayed only if its stored turn is missing or out of date, and then that is stored afresh.
    """
    listings = sorted((each for each in tables.listings() if each.id not in besides), key=lambda each: each.id)
    query = f"SELECT id, CAST(hosting AS TEXT), {LAST_SAVE} FROM games JOIN hosted ON game_id = id"
    rows = {game_id: (text, (moves, at)) for game_id, text, moves, at in tables.database.rows(query)}
    found: dict[int, TableSummary | Exception | None] = {}
    for listing in listings:
        try:
            found[listing.id] = _summary(tables, listing, *rows.get(listing.id, ("", None)))
        except (UnreadableGame, NoSuchGame, msgspec.DecodeError, ValueError) as error:
            found[listing.id] = error
    return found


def _summary(tables: HostedTables, listing: Listing, text: str, last_save: object) -> TableSummary | None:
    hosting = msgspec.json.decode(text, type=Hosting)
    if hosting.closed:
        return None
    if len(hosting.holders) == len(listing.seats) and (turn := _current_turn(listing, text, last_save)):
        return TableSummary(
            listing.id,
            hosting,
            listing.game,
            listing.title,
            listing.seats,
            listing.progress,
            listing.over,
            turn,
            leader=listing.leader,
            played_at=listing.played_at if hosting.started else 0,
        )
    history = tables.load(listing.id)
    if len(hosting.holders) != len(history.setup.seats):
        raise ValueError("its players do not match its seats")
    with suppress(StoreError):  # it is worked out again at the next start
        tables.set_turn(listing.id, history)
    return TableSummary.of(listing.id, hosting, history, listing.played_at)


def _current_turn(listing: Listing, text: str, last_save: object) -> Turn | None:
    try:
        stored = msgspec.json.decode(text, type=StoredTurn)
    except msgspec.ValidationError:
        return None
    seats_exist = all(0 <= seat < len(listing.seats) for seat in (*stored.turn.people, stored.turn.awaited or 0))
    levels = stored.turn.levels
    levels_exist = len(levels) == len(listing.seats) and {None, *LEVELS}.issuperset(levels)
    sound = seats_exist and levels_exist and listing.game in GAMES and not listing.fault
    return stored.turn if sound and stored.turn_as_of == last_save else None
