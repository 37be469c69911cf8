"""The server's tables: who holds which seat of a saved game, and what they have said."""

import sqlite3
from collections.abc import Container
from contextlib import suppress

import msgspec
from msgspec import Struct

from paytable.core.records.history import History
from paytable.core.registry import GAMES
from paytable.core.table.store import StoreError
from paytable.saves.database import Database
from paytable.saves.errors import NoSuchGame, UnreadableGame
from paytable.saves.library import Library, Listing, insert_game
from paytable.saves.paths import server_dir
from paytable.saves.schema import SERVER_MIGRATIONS
from paytable.saves.table_summary import Hosting as Hosting
from paytable.saves.table_summary import TableSummary, Turn

CHAT_KEPT = 200

_HOSTING = "SELECT CAST(hosting AS TEXT) FROM hosted WHERE game_id = ?"
_LAST_SAVE = "CAST(moves AS INTEGER), CAST(played_at AS REAL)"


class _StoredTurn(Struct):
    """More keys in a table's hosting JSON. They hold only until the game is saved again."""

    turn: Turn
    turn_as_of: tuple[int, float]
    """The game's number of moves, and when it was saved."""


class ChatLine(Struct, frozen=True):
    at: int
    """How many moves had been made."""
    name: str
    text: str


def server_database() -> Database:
    return Database(server_dir() / "server.db", SERVER_MIGRATIONS)


class HostedTables(Library):
    def host(self, history: History, hosting: Hosting) -> int:
        with self.database.writing() as db:
            game_id = insert_game(db, history)
            db.execute("INSERT INTO hosted VALUES (?, ?)", (game_id, msgspec.json.encode(hosting).decode()))
            _write_turn(db, game_id, history)
        return game_id

    def hosting(self, game_id: int) -> Hosting:
        """Raises msgspec.DecodeError if the row is garbled."""
        ((text,),) = self.database.rows(_HOSTING, game_id)
        return msgspec.json.decode(text, type=Hosting)

    def summaries(self, besides: Container[int] = ()) -> dict[int, TableSummary | Exception | None]:
        """For each table, oldest first: its summary, why it cannot be read, or None if it has been closed.

        A game is replayed only if its stored turn is missing or out of date, and then that is stored afresh.
        """
        listings = sorted((each for each in self.listings() if each.id not in besides), key=lambda each: each.id)
        query = f"SELECT id, CAST(hosting AS TEXT), {_LAST_SAVE} FROM games JOIN hosted ON game_id = id"
        rows = {game_id: (text, (moves, at)) for game_id, text, moves, at in self.database.rows(query)}
        found: dict[int, TableSummary | Exception | None] = {}
        for listing in listings:
            try:
                found[listing.id] = self._summary(listing, *rows.get(listing.id, ("", None)))
            except (UnreadableGame, NoSuchGame, msgspec.DecodeError, ValueError) as error:
                found[listing.id] = error
        return found

    def set_turn(self, game_id: int, history: History) -> None:
        """`history` must be the game as it is stored."""
        with self.database.writing() as db:
            _write_turn(db, game_id, history)

    def set_hosting(self, game_id: int, hosting: Hosting) -> None:
        with self.database.writing() as db:
            db.execute(
                "UPDATE hosted SET hosting = ? WHERE game_id = ?", (msgspec.json.encode(hosting).decode(), game_id)
            )

    def chat(self, game_id: int) -> list[ChatLine]:
        rows = self.database.rows("SELECT at, name, text FROM chat WHERE game_id = ? ORDER BY id", game_id)
        return [ChatLine(*row) for row in rows]

    def add_chat(self, game_id: int, said: ChatLine) -> None:
        with self.database.writing() as db:
            db.execute("INSERT INTO chat VALUES (NULL, ?, ?, ?, ?)", (game_id, said.at, said.name, said.text))
            oldest = "SELECT id FROM chat WHERE game_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?"
            db.execute(f"DELETE FROM chat WHERE id IN ({oldest})", (game_id, CHAT_KEPT))

    def _summary(self, listing: Listing, text: str, last_save: object) -> TableSummary | None:
        hosting = msgspec.json.decode(text, type=Hosting)
        if hosting.closed:
            return None
        if len(hosting.holders) == len(listing.seats) and (turn := _current_turn(listing, text, last_save)):
            return TableSummary(
                listing.id, hosting, listing.game, listing.title, listing.seats, listing.progress, listing.over, turn
            )
        history = self.load(listing.id)
        if len(hosting.holders) != len(history.setup.seats):
            raise ValueError("its players do not match its seats")
        with suppress(StoreError):  # it is worked out again at the next start
            self.set_turn(listing.id, history)
        return TableSummary.of(listing.id, hosting, history)


def _current_turn(listing: Listing, text: str, last_save: object) -> Turn | None:
    try:
        stored = msgspec.json.decode(text, type=_StoredTurn)
    except msgspec.ValidationError:
        return None
    seats_exist = all(0 <= seat < len(listing.seats) for seat in (*stored.turn.people, stored.turn.awaited or 0))
    sound = seats_exist and listing.game in GAMES and not listing.fault
    return stored.turn if sound and stored.turn_as_of == last_save else None


def _write_turn(db: sqlite3.Connection, game_id: int, history: History) -> None:
    (text,) = db.execute(_HOSTING, (game_id,)).fetchone()
    last_save = db.execute(f"SELECT {_LAST_SAVE} FROM games WHERE id = ?", (game_id,)).fetchone()
    keys = msgspec.json.decode(text) | msgspec.to_builtins(_StoredTurn(Turn.of(history), last_save))
    db.execute("UPDATE hosted SET hosting = ? WHERE game_id = ?", (msgspec.json.encode(keys).decode(), game_id))
