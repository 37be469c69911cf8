"""The saved games in one database."""

import json
import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from paytable.core.records.history import History, MadeMove
from paytable.core.records.setup import Setup
from paytable.core.registry import TITLES
from paytable.core.table.store import OpenElsewhere, StoreError, Summary, summarize
from paytable.core.text.checks import check_title, strip_unsafe
from paytable.saves.backups import backups_of
from paytable.saves.contents import read_game
from paytable.saves.database import Database
from paytable.saves.errors import NoSuchGame, UnreadableGame
from paytable.saves.losses import DELETED, note
from paytable.saves.schema import LOCAL_MIGRATIONS
from paytable.saves.stored_game import replay

MAX_ID = 2**63 - 1
HOLDER = "SELECT holder FROM games WHERE id = ?"

_MOMENT = 1e-5  # seconds
_BY_TIME = "SELECT id, coalesce(CAST(played_at AS REAL), 0) FROM games ORDER BY played_at DESC, id DESC"

# A row that has been tampered with still lists: every column is forced to its type.
_LISTING = """
    SELECT id, CAST(game AS TEXT), CAST(title AS TEXT), CAST(seats AS TEXT), CAST(moves AS INTEGER), over != 0,
           CAST(progress AS TEXT), CAST(leader AS TEXT), CAST(played_at AS REAL), CAST(fault AS TEXT)
    FROM games {} ORDER BY played_at DESC, id DESC {}"""
_PLAYERS = """
    SELECT game_id, CAST(json_extract(value, '$.player') AS TEXT)
    FROM setups, json_each(CASE WHEN json_valid(setup) THEN setup END, '$.seats') WHERE type = 'object'"""


class Listing(Struct, frozen=True):
    id: int
    game: str
    title: str
    seats: tuple[str, ...]
    moves: int
    over: bool
    progress: str
    leader: str
    played_at: float
    fault: str | None
    """Why the game could not be opened, when that was last tried."""

    @property
    def game_title(self) -> str:
        return TITLES.get(self.game, self.game)


class Library:
    """Every method raises StoreError if the database cannot be used."""

    def __init__(self, database: Database) -> None:
        self.database = database

    @classmethod
    def at(cls, path: Path) -> "Library":
        return cls(Database(path, LOCAL_MIGRATIONS))

    def listings(self) -> list[Listing]:
        """Latest first."""
        return [_listing(row) for row in self.database.rows(_LISTING.format("", ""))]

    def listing(self, game_id: int) -> Listing:
        for row in self.database.rows(_LISTING.format("WHERE id = ?", ""), _checked(game_id)):
            return _listing(row)
        raise NoSuchGame(game_id)

    def players(self) -> dict[int, list[str]]:
        """Who plays each seat of each game, as far as that can be read. It never raises, as a list can do without."""
        found: dict[int, list[str]] = {}
        with suppress(StoreError):
            for game_id, player in self.database.rows(_PLAYERS):
                found.setdefault(game_id, []).append(player)
        return found

    def latest_unfinished(self) -> Listing | None:
        rows = self.database.rows(_LISTING.format("WHERE NOT over AND fault IS NULL", "LIMIT 1"))
        return _listing(rows[0]) if rows else None

    def has_finished_games(self) -> bool:
        return bool(self.database.rows("SELECT 1 FROM games WHERE over LIMIT 1"))

    def add(self, history: History) -> int:
        with self.database.writing() as db:
            return insert_game(db, history)

    def load(self, game_id: int) -> History:
        """Replay a game. One that cannot be read is marked so in the list, and raises UnreadableGame."""
        with self.database.reading() as db:
            row = db.execute(
                "SELECT moves, fault, title, setup FROM games LEFT JOIN setups ON game_id = id WHERE id = ?",
                (_checked(game_id),),
            ).fetchone()
            moves = db.execute("SELECT move, made_by FROM moves WHERE game_id = ? ORDER BY number", (game_id,))
            if row is None:
                raise NoSuchGame(game_id)
            count, marked, title, setup = row
            history = replay(setup, title, moves, count)
        fault = history if isinstance(history, str) else None
        if fault != marked:
            with suppress(StoreError):  # a game must open for export even when nothing can be written
                self._mark(game_id, fault)
        if isinstance(history, str):
            raise UnreadableGame(f"saved game {game_id} cannot be opened: {fault}")
        return history

    def put_back(self, game_id: int, history: History) -> int:
        """Store the game that was open during a recovery, over its restored copy if it has one. Returns its ID."""
        with suppress(NoSuchGame, UnreadableGame):
            stored, setup = self.load(game_id), history.setup
            same = (stored.setup.game, stored.setup.seed) == (setup.game, setup.seed)
            if same and (len(stored.setup.undos), len(stored.steps)) <= (len(setup.undos), len(history.steps)):
                moves = [(step.move, step.made_by) for step in history.steps]
                with self.database.writing() as db:
                    db.execute("DELETE FROM moves WHERE game_id = ?", (game_id,))
                    _append(db, game_id, 0, moves, summarize(setup, history.game))
                    _write_setup(db, game_id, setup)
                return game_id
        return self.add(history)

    def save(
        self,
        game_id: int,
        holder: str | None,
        keep: int,
        moves: Sequence[MadeMove],
        summary: Summary,
        setup: Setup | None,
    ) -> None:
        """See TableStore.save. Raises OpenElsewhere unless `holder` has the right to play this game."""
        with self.database.writing() as db:
            row = db.execute(HOLDER, (game_id,)).fetchone()
            if row is None:
                raise StoreError(f"this game has been deleted from {self.database.path}")
            if row[0] != holder:
                raise OpenElsewhere("this game is being played in another terminal")
            db.execute("DELETE FROM moves WHERE game_id = ? AND number >= ?", (game_id, keep))
            _append(db, game_id, keep, moves, summary)
            if setup:
                _write_setup(db, game_id, setup)

    def rename(self, game_id: int, title: str) -> None:
        """An empty title removes it. Raises BadSetup for one that cannot be shown."""
        title = title and check_title(title)
        with self.database.writing() as db:
            if not db.execute("UPDATE games SET title = ? WHERE id = ?", (title, _checked(game_id))).rowcount:
                raise NoSuchGame(game_id)

    def delete(self, game_id: int) -> None:
        """For good: no recovery brings it back."""
        with self.database.writing() as db:
            game = read_game(db, _checked(game_id))
            if not db.execute("DELETE FROM games WHERE id = ?", (game_id,)).rowcount:
                raise NoSuchGame(game_id)
        self.database.empty_log()
        if game:
            for backup in backups_of(self.database.path):
                note(backup, game, DELETED)

    def _mark(self, game_id: int, fault: str | None) -> None:
        with self.database.writing() as db:
            db.execute("UPDATE games SET fault = ? WHERE id = ?", (fault, game_id))


def insert_game(db: sqlite3.Connection, history: History) -> int:
    """Store a game inside the caller's transaction, and return its id."""
    setup = history.setup
    blank = "INSERT INTO games VALUES (NULL, ?, ?, '', 0, 0, '', '', 0, NULL, NULL)"
    game_id = db.execute(blank, (setup.game, setup.title)).lastrowid
    assert game_id is not None
    _write_setup(db, game_id, setup)
    _append(db, game_id, 0, [(step.move, step.made_by) for step in history.steps], summarize(setup, history.game))
    return game_id


def _append(db: sqlite3.Connection, game_id: int, first: int, moves: Sequence[MadeMove], summary: Summary) -> None:
    rows = ((game_id, number, move, made_by) for number, (move, made_by) in enumerate(moves, first))
    db.executemany("INSERT INTO moves VALUES (?, ?, ?, ?)", rows)
    db.execute(
        "UPDATE games SET moves = ?, over = ?, progress = ?, leader = ?, played_at = ? WHERE id = ?",
        (first + len(moves), summary.over, summary.progress, summary.leader, _latest_time(db), game_id),
    )


def _latest_time(db: sqlite3.Connection) -> float:
    """Now. Games dated later by a wrong clock move to just before it, so the list stays in the order of play."""
    now = time.time()
    if not db.execute("SELECT 1 FROM games WHERE played_at >= ?", (now,)).fetchone():
        return now
    earlier = now
    for game_id, played_at in db.execute(_BY_TIME).fetchall():
        earlier -= _MOMENT
        if played_at < earlier:
            break
        db.execute("UPDATE games SET played_at = ? WHERE id = ?", (earlier, game_id))
    return now


def _write_setup(db: sqlite3.Connection, game_id: int, setup: Setup) -> None:
    data = setup.as_data()
    del data["title"]  # it lives in `games` alone, so that a rename and an open table cannot disagree
    db.execute("REPLACE INTO setups VALUES (?, ?)", (game_id, json.dumps(data)))
    db.execute("UPDATE games SET seats = ? WHERE id = ?", ("\n".join(seat.name for seat in setup.seats), game_id))


def _listing(row: Sequence[Any]) -> Listing:
    game_id, game, title, seats, moves, over, progress, leader, played_at, fault = row
    names = tuple(strip_unsafe(name) for name in (seats or "").split("\n"))
    game, title, progress, leader = (strip_unsafe(text or "") for text in (game, title, progress, leader))
    played_at = min(max(played_at or 0, 86_400), time.time())
    return Listing(
        game_id, game, title, names, moves or 0, bool(over), progress, leader, played_at, fault and strip_unsafe(fault)
    )


def _checked(game_id: int) -> int:
    if not 0 < game_id <= MAX_ID:
        raise NoSuchGame(game_id)
    return game_id
