"""What each player wants to be told, and the notices that wait to be sent."""

import sqlite3
from collections.abc import Callable, Sequence
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from paytable.saves.database import Database
from paytable.saves.hosted import Hosting

Channel = Literal["push", "email"]
Kind = Literal["turn", "reminder", "nudge", "invited", "seat_lost", "stalled", "result"]
Hour = Annotated[int, Meta(ge=0, le=23)]

# A turn has one row for each channel. Its kind goes from 'turn' to 'reminder' as they are sent, and ends as 'told',
# which sends nothing and only remembers the turn's key.
_ABOUT_A_TURN = "game_id = ? AND kind IN ('turn', 'reminder', 'told', 'nudge')"
_INSERT = """
    INSERT INTO outbox (account_id, game_id, kind, channel, payload, due_at)
    SELECT accounts.id, games.id, ?, ?, ?, ? FROM accounts, games WHERE accounts.id = ? AND games.id = ?"""
_DUE = """
    SELECT outbox.id, account_id, game_id, kind, payload, attempts, CAST(hosting AS TEXT),
           CASE WHEN banned OR removed THEN '{}' ELSE notices END, ifnull(holiday_until, 0)
    FROM outbox JOIN accounts ON accounts.id = account_id JOIN hosted USING (game_id)
    WHERE kind != 'told' AND channel = ? AND due_at <= ? """
# A row may be replaced while its notice is on its way, and SQLite may give the new row the same ID.
_SAME_ROW = "id = ? AND account_id = ? AND game_id = ? AND kind = ? AND payload = ?"


class QuietHours(Struct, frozen=True):
    zone: str
    start: Hour = 22
    end: Hour = 8


class Unconfirmed(Struct, frozen=True):
    email: str
    code: str
    expires_at: float


class Choices(Struct, frozen=True, omit_defaults=True):
    topic: str = ""
    email: str = ""
    """Only ever one that has been confirmed."""
    unconfirmed: Unconfirmed | None = None
    off: frozenset[Kind] = frozenset()
    quiet: QuietHours | None = None

    def destination(self, channel: Channel) -> str:
        return self.topic if channel == "push" else self.email


class Facts(Struct, frozen=True, omit_defaults=True):
    title: str
    detail: str = ""
    key: str = ""


class Notice(Struct, frozen=True):
    account: int
    table: int
    kind: Kind
    facts: Facts


class Due(Struct, frozen=True):
    """A notice whose time has come, with its table and its player as they are now.

    A banned or removed player has no choices.
    """

    id: int
    notice: Notice
    payload: str
    attempts: int
    hosting: Hosting
    choices: Choices
    holiday_until: float


class StoredChoices:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, account: int) -> Choices:
        rows = self._database.rows("SELECT notices FROM accounts WHERE id = ? AND NOT (banned OR removed)", account)
        return _choices(rows[0][0]) if rows else Choices()

    def change(self, account: int, change: Callable[[Choices], Choices]) -> Choices:
        """Reads and writes in one transaction, since a player may be connected twice."""
        with self._database.writing() as db:
            (stored,) = db.execute("SELECT notices FROM accounts WHERE id = ?", (account,)).fetchone()
            changed = change(_choices(stored))
            db.execute("UPDATE accounts SET notices = ? WHERE id = ? AND NOT removed", (_json(changed), account))
        return changed


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    def begin_turn(self, turn: Notice, channels: Sequence[Channel], now: float) -> None:
        """Does nothing if this is the turn that the table already has."""
        with self._database.writing() as db:
            rows = db.execute(f"SELECT account_id, payload FROM outbox WHERE {_ABOUT_A_TURN}", (turn.table,))
            keys = {(account, facts.key) for account, payload in rows if (facts := _facts(payload))}
            if (turn.account, turn.facts.key) not in keys:
                db.execute(f"DELETE FROM outbox WHERE {_ABOUT_A_TURN}", (turn.table,))
                db.executemany(_INSERT, _rows(turn, channels, now))

    def end_turn(self, table: int) -> None:
        with self._database.writing() as db:
            db.execute("DELETE FROM outbox WHERE game_id = ? AND kind IN ('turn', 'nudge')", (table,))
            db.execute("UPDATE outbox SET kind = 'told' WHERE game_id = ? AND kind = 'reminder'", (table,))

    def tables_with_a_turn(self) -> set[int]:
        query = "SELECT game_id FROM outbox WHERE kind IN ('turn', 'reminder', 'nudge')"
        return {table for (table,) in self._database.rows(query)}

    def due(self, channel: Channel, now: float, only: int | None = None) -> list[Due]:
        """Oldest first, or `only` the row with that ID. A garbled row is left out."""
        rows = self._database.rows(_DUE + "AND outbox.id = ifnull(?, outbox.id) ORDER BY due_at", channel, now, only)
        found = []
        for row_id, account, table, kind, payload, attempts, hosting, choices, holiday in rows:
            try:
                notice = {"account": account, "table": table, "kind": kind, "facts": _facts(payload)}
                row = {"id": row_id, "notice": notice, "payload": payload, "attempts": attempts}
                row |= {"hosting": msgspec.json.decode(hosting, type=Hosting), "choices": _choices(choices)}
                found.append(msgspec.convert(row | {"holiday_until": holiday}, Due))
            except msgspec.DecodeError:
                continue
        return found

    def retry(self, due: Due, at: float) -> None:
        self._write(f"UPDATE outbox SET due_at = ?, attempts = attempts + 1 WHERE {_SAME_ROW}", at, *_identity(due))

    def settle(self, due: Due, remind_at: float) -> None:
        """It has been sent, or never will be."""
        if following := {"turn": "reminder", "reminder": "told"}.get(due.notice.kind):
            change = f"UPDATE outbox SET kind = ?, due_at = ?, attempts = 0 WHERE {_SAME_ROW}"
            self._write(change, following, remind_at, *_identity(due))
        else:
            self._write(f"DELETE FROM outbox WHERE {_SAME_ROW}", *_identity(due))

    def _write(self, statement: str, *values: object) -> None:
        with self._database.writing() as db:
            db.execute(statement, values)


def add_notice(db: sqlite3.Connection, notice: Notice, channels: Sequence[Channel], now: float) -> None:
    """It replaces an unsent one of its kind about the same table, so the outbox cannot grow without end."""
    db.execute(
        "DELETE FROM outbox WHERE account_id = ? AND game_id = ? AND kind = ?",
        (notice.account, notice.table, notice.kind),
    )
    db.executemany(_INSERT, _rows(notice, channels, now))


def _rows(notice: Notice, channels: Sequence[Channel], now: float) -> list[tuple[object, ...]]:
    return [(notice.kind, channel, _json(notice.facts), now, notice.account, notice.table) for channel in channels]


def _identity(due: Due) -> tuple[object, ...]:
    return due.id, due.notice.account, due.notice.table, due.notice.kind, due.payload


def _json(value: Struct) -> str:
    return msgspec.json.encode(value).decode()


def _choices(stored: str) -> Choices:
    try:
        return msgspec.json.decode(stored, type=Choices)
    except (msgspec.DecodeError, TypeError):
        return Choices()


def _facts(payload: str) -> Facts | None:
    try:
        return msgspec.json.decode(payload, type=Facts)
    except (msgspec.DecodeError, TypeError):
        return None
