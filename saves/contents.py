"""Whatever can still be read from a database or a backup, however damaged. The file is never changed."""

import shutil
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from paytable.saves.connections import (
    check_pages,
    check_size,
    checked_version,
    connect,
    connect_to_read,
    has_log,
    schema_of,
)
from paytable.saves.errors import SQLITE_ERRORS, DamagedDatabase, explained, is_damage
from paytable.saves.schema import SERVER_MIGRATIONS, Migration
from paytable.saves.server_rows import AccountRow, ChatRow, HostedRow, InviteRow, KeyRow, OutboxRow, ServerRow, VisitRow
from paytable.saves.stored_game import StoredGame

T = TypeVar("T")

_MOST_PROBED = 100_000
_ENTRY = "SELECT CAST(title AS TEXT), CAST(moves AS INTEGER), CAST(played_at AS REAL) FROM games WHERE id = ?"
_MOVES = """
    SELECT group_concat(move, char(10)), group_concat(made_by, char(10)), count(*), sum(number * 1.0)
    FROM moves WHERE game_id = ?"""  # in order, as that is how the table's key stores them
_MEND = "UPDATE sqlite_master SET type = ?1, name = ?2, tbl_name = ?3, sql = ?4 WHERE name = ?2 OR sql = ?4"
# By offset, what all of our files have in their header: SQLite's name, the sizes of a page, the format, the encoding.
# A page count of 0 makes SQLite go by the length of the file.
_HEADER = {0: b"SQLite format 3\0\x10\0\2\2\0\x40\x20\x20", 28: bytes(4), 44: b"\0\0\0\4", 56: b"\0\0\0\1"}
_CHAT = "SELECT * FROM chat WHERE game_id = ? ORDER BY id"


@dataclass(eq=False)
class Contents:
    path: Path
    fault: str | None = None
    """What is wrong with the file itself. Each game knows its own fault."""
    version: int = 0
    """Of its schema; 0 if that cannot be told."""
    lineage: int = 0
    """Shared by a database and its backups; a recovery starts a new one."""
    last_game: int = 0
    last_account: int = 0
    games: dict[int, StoredGame] = field(default_factory=dict)
    # The server's tables are None unless they could be read whole.
    accounts: list[AccountRow] | None = None
    keys: list[KeyRow] | None = None
    invite: list[InviteRow] | None = None
    outbox: list[OutboxRow] | None = None
    server: list[ServerRow] | None = None
    has_tokens: bool = False
    """A recovery copies none: it cannot tell which have been spent or revoked since."""


def read_contents(path: Path, migrations: Sequence[Migration]) -> Contents:
    """Raises StoreError only for a file that may well be sound: one that is forbidden, busy or newer."""
    contents = Contents(path)
    try:
        with explained(path, "read"):
            check_size(path)
            with closing(connect_to_read(path)) as db:
                db.execute("BEGIN")
                contents.version = checked_version(db, path, migrations)
                try:
                    with explained(path, "read"):
                        check_pages(db, path)
                except DamagedDatabase as damage:
                    contents.fault = damage.cause
                _fill(contents, db, migrations)
    except DamagedDatabase as damage:
        contents.fault = damage.cause
        with suppress(DamagedDatabase), explained(path, "read"):
            check_size(path)
            _fill_from_mended_copy(contents, migrations)
    return contents


def read_game(db: sqlite3.Connection, game_id: int, *, hosted: bool = False) -> StoredGame | None:
    """None if there is no trace of it."""
    entry = _first(db, tuple[str, int, float], _ENTRY, game_id)
    setup = _first(db, tuple[str], "SELECT setup FROM setups WHERE game_id = ?", game_id)
    moves = _read_moves(db, game_id)
    if not (entry or setup or moves):
        return None
    title, count, played_at = entry or ("", None, 0.0)
    played, makers = moves or ("", "")
    game = StoredGame(game_id, title, count, played_at, setup[0] if setup else "", played, makers)
    if not hosted:
        return game
    table = _first(db, HostedRow, "SELECT * FROM hosted WHERE game_id = ?", game_id) or HostedRow(game_id, "")
    chat = _rows(db, ChatRow, _CHAT, game_id) or ()
    visits = _rows(db, VisitRow, "SELECT * FROM visits WHERE game_id = ?", game_id) or ()
    return replace(game, table=table, chat=tuple(chat), visits=tuple(visits))


def last_id(db: sqlite3.Connection, table: str) -> int:
    """The highest ID ever given out in this table."""
    return (_first(db, tuple[int], "SELECT seq FROM sqlite_sequence WHERE name = ?", table) or (0,))[0]


def _read_moves(db: sqlite3.Connection, game_id: int) -> tuple[str, str] | None:
    row = _first(db, tuple[str, str, int, float], _MOVES, game_id)
    if row is None:
        return None
    moves, makers, count, total = row
    # They must be numbered from 0 with no gap, or a later move could not be saved.
    return (f"{moves}\n", f"{makers}\n") if total == count * (count - 1) / 2 else ("", "")


def _fill(contents: Contents, db: sqlite3.Connection, migrations: Sequence[Migration]) -> None:
    hosted = migrations == SERVER_MIGRATIONS
    (contents.lineage,) = db.execute("PRAGMA application_id").fetchone()
    contents.last_game = last_id(db, "games")
    scans = ("SELECT id FROM games", "SELECT game_id FROM setups", "SELECT DISTINCT game_id FROM moves")
    ids = {game_id for scan in scans for (game_id,) in _rows(db, tuple[int], scan) or ()}
    if contents.fault:  # a scan stops at a bad page, but a search may get past it
        ids.update(range(1, min(contents.last_game, _MOST_PROBED) + 1))
    games = (read_game(db, game_id, hosted=hosted) for game_id in sorted(ids))
    contents.games = {game.id: game for game in games if game}
    if hosted:
        contents.last_account = last_id(db, "accounts")
        contents.accounts = _whole_table(db, AccountRow, "accounts")
        contents.keys = _whole_table(db, KeyRow, "keys")
        contents.invite = _whole_table(db, InviteRow, "invite")
        contents.outbox = _whole_table(db, OutboxRow, "outbox")
        contents.server = _whole_table(db, ServerRow, "server")
        contents.has_tokens = _first(db, tuple[int], "SELECT 1 FROM tokens LIMIT 1") is not None
        if None in (contents.accounts, contents.keys, contents.invite):
            contents.fault = contents.fault or "its players cannot be read"
        if contents.version > 1 and (contents.outbox is None or not contents.server):
            contents.fault = contents.fault or "its notices cannot be read"


def _fill_from_mended_copy(contents: Contents, migrations: Sequence[Migration]) -> None:
    """The rows are usually still there when the header or the schema is garbled, or the file's end is gone."""
    from tempfile import TemporaryDirectory  # slow to import, and seldom needed

    with TemporaryDirectory(prefix="paytable-") as folder:
        copy = Path(shutil.copyfile(contents.path, Path(folder, "copy.db")))
        with copy.open("r+b") as file:
            for offset, data in _HEADER.items():
                file.seek(offset)
                file.write(data)
        if has_log(contents.path):
            shutil.copyfile(f"{contents.path}-wal", f"{copy}-wal")
        with suppress(*SQLITE_ERRORS), closing(connect(copy)) as db:
            db.execute("PRAGMA writable_schema = ON")
            # A garbled name is found by the text of its own version. The newest text fits older, shorter rows too.
            for version in range(1, len(migrations) + 1):
                db.executemany(_MEND, schema_of(tuple(migrations[:version])))
        with suppress(*SQLITE_ERRORS), closing(connect(copy)) as db:
            db.execute("PRAGMA writable_schema = ON")  # which also makes SQLite pass over what it cannot understand
            _fill(contents, db, migrations)


def _whole_table(db: sqlite3.Connection, shape: type[T], table: str) -> list[T] | None:
    sound = _rows(db, tuple[str], f"PRAGMA integrity_check({table})") == [("ok",)]
    return _rows(db, shape, f"SELECT * FROM {table}") if sound else None


def _first(db: sqlite3.Connection, shape: type[T], query: str, *values: Any) -> T | None:
    return next(iter(_rows(db, shape, query, *values) or ()), None)


def _rows(db: sqlite3.Connection, shape: type[T], query: str, *values: Any) -> list[T] | None:
    """None if they cannot be read, or are of the wrong types."""
    try:
        return [msgspec.convert(row, shape) for row in db.execute(query, values)]
    except msgspec.ValidationError:
        return None
    except SQLITE_ERRORS as error:
        if is_damage(error) or getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_ERROR:  # no such table
            return None
        raise
