"""The server's players, their keys, and the invite code."""

import sqlite3
import time
import unicodedata
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from paytable.core.errors import BadSetup, PaytableError, quoted
from paytable.core.text.checks import appearance, check_new_name
from paytable.saves.database import Database
from paytable.saves.secrets import new_code
from paytable.saves.tokens import adopt_guest

# A garbled row still lists: every column is forced to its type, and the time to one that has a date.
_SELECT = """
    SELECT id, printf('%s', name), printf('%s', password), banned IS NOT 0, printf('%s', settings),
           max(86400, min(CAST(ifnull(seen_at, 0) AS REAL), 1e10)), (SELECT count(*) FROM keys WHERE account_id = id),
           removed IS NOT 0, CAST(holiday_until AS REAL)
    FROM accounts """
_KEYS = """
    SELECT printf('%s', fingerprint), CAST(added_at AS REAL), CAST(used_at AS REAL)
    FROM keys WHERE account_id = ? ORDER BY added_at, fingerprint"""
_INVITE_GROUPS = 3


@dataclass(frozen=True)
class Account:
    id: int
    name: str
    password_hash: str = field(repr=False)
    banned: bool
    settings: str
    seen_at: float
    keys: int
    removed: bool = False
    """Only its name is left, which nobody else can take."""
    holiday_until: float | None = None


@dataclass(frozen=True)
class Key:
    fingerprint: str
    added_at: float | None
    used_at: float | None


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Account]:
        """With those that have been removed, which no other method finds."""
        return [Account(*row) for row in self._database.rows(_SELECT + "ORDER BY folded_name")]

    def named(self, name: str) -> Account | None:
        return self._one("folded_name = ?", folded(name))

    def get(self, name: str) -> Account:
        if account := self.named(name):
            return account
        if self._database.rows("SELECT 1 FROM accounts WHERE folded_name = ?", folded(name)):
            raise PaytableError(f"the account {quoted(name)} has been removed")
        raise PaytableError(f"there is no player called {quoted(name)}; `paytable host players` lists them")

    def with_key(self, fingerprint: str) -> Account | None:
        return self._one("id = (SELECT account_id FROM keys WHERE fingerprint = ?)", fingerprint)

    def with_id(self, account_id: int) -> Account | None:
        return self._one("id = ?", account_id)

    def create(self, name: str, password_hash: str, fingerprint: str | None, guest: int | None = None) -> Account:
        """Raises BadSetup for a name that cannot be shown, or is taken, or looks like one that is.

        `guest` is the ID of an invitation's token, which makes one account at most.
        """
        looks = folded(appearance(check_new_name(name)))
        with self._database.writing() as db:
            # Not left to the unique column: older accounts may look alike, and each still signs in by its own name.
            for other, other_folded in db.execute("SELECT name, folded_name FROM accounts").fetchall():
                if other_folded == folded(name) or folded(appearance(other)) == looks:
                    raise BadSetup(f"the name {quoted(name)} is taken; pick another")
            account_id = db.execute(
                "INSERT INTO accounts (name, folded_name, password, seen_at) VALUES (?, ?, ?, ?)",
                (name, folded(name), password_hash, time.time()),
            ).lastrowid
            if fingerprint:
                _add_key(db, account_id, fingerprint)
            if guest is not None and not adopt_guest(db, guest, account_id):
                raise PaytableError("your invitation no longer works; ask for a new link")
        return self.get(name)

    def keys_of(self, account_id: int) -> list[Key]:
        return [Key(*row) for row in self._database.rows(_KEYS, account_id)]

    def add_key(self, account_id: int, fingerprint: str) -> None:
        with self._database.writing() as db:
            _add_key(db, account_id, fingerprint)

    def revoke_key(self, account_id: int, fingerprint: str) -> None:
        with self._locking_out() as db:
            db.execute("DELETE FROM keys WHERE account_id = ? AND fingerprint = ?", (account_id, fingerprint))

    def set_password(self, account_id: int, password_hash: str, keep_keys: Collection[str] | None = None) -> int:
        """Revokes every token, and every key but `keep_keys`, if that is given. Returns how many keys it revoked."""
        with self._locking_out() as db:
            db.execute("UPDATE accounts SET password = ? WHERE id = ? AND NOT removed", (password_hash, account_id))
            db.execute("DELETE FROM tokens WHERE account_id = ?", (account_id,))
            keys = db.execute("SELECT fingerprint FROM keys WHERE account_id = ?", (account_id,)).fetchall()
            revoked = [key for key in keys if keep_keys is not None and key[0] not in keep_keys]
            db.executemany("DELETE FROM keys WHERE fingerprint = ?", revoked)
        return len(revoked)

    def remove(self, account_id: int) -> None:
        """Erase all but the name. The server then gives their seats away."""
        erase = "removed = 1, password = '', settings = '{}', notices = '{}', holiday_until = NULL, practice = '{}'"
        with self._locking_out() as db:
            db.execute(f"UPDATE accounts SET {erase} WHERE id = ?", (account_id,))
            for table in ("keys", "tokens", "outbox", "visits"):
                db.execute(f"DELETE FROM {table} WHERE account_id = ?", (account_id,))

    def set_banned(self, account_id: int, banned: bool) -> None:
        with self._locking_out() as db:
            db.execute("UPDATE accounts SET banned = ? WHERE id = ?", (banned, account_id))
            if banned:
                db.execute("DELETE FROM tokens WHERE account_id = ?", (account_id,))

    def set_settings(self, account_id: int, settings: str) -> None:
        self._write("UPDATE accounts SET settings = ? WHERE id = ?", settings, account_id)

    def change_settings(self, account_id: int, change: Callable[[str], str]) -> None:
        """`change` is given the settings as they are stored now, and nothing else writes meanwhile."""
        with self._database.writing() as db:
            query = "SELECT printf('%s', settings) FROM accounts WHERE id = ? AND NOT removed"
            if row := db.execute(query, (account_id,)).fetchone():
                db.execute("UPDATE accounts SET settings = ? WHERE id = ?", (change(row[0]), account_id))

    def mark_seen(self, account_id: int, fingerprint: str | None = None) -> None:
        now = time.time()
        with self._database.writing() as db:
            db.execute("UPDATE accounts SET seen_at = ? WHERE id = ?", (now, account_id))
            used = "UPDATE keys SET used_at = ? WHERE account_id = ? AND fingerprint = ?"
            db.execute(used, (now, account_id, fingerprint))

    def invite_code(self) -> str:
        rows = self._database.rows("SELECT code FROM invite")
        return str(rows[0][0]) if rows else self.change_invite_code()

    def change_invite_code(self) -> str:
        """Invitation links that have not yet made an account go with the old code."""
        code = new_code(_INVITE_GROUPS)
        with self._database.writing() as db:
            db.execute("REPLACE INTO invite (rowid, code) VALUES (1, ?)", (code,))
            db.execute("DELETE FROM tokens WHERE kind IN ('invitation', 'guest')")
        return code

    def _one(self, where: str, value: str | int) -> Account | None:
        rows = self._database.rows(f"{_SELECT} WHERE removed IS 0 AND {where}", value)
        return Account(*rows[0]) if rows else None

    @contextmanager
    def _locking_out(self) -> Iterator[sqlite3.Connection]:
        """A change that shuts someone out. It goes on into the main file, so that a damaged log cannot undo it."""
        with self._database.writing() as db:
            yield db
        self._database.empty_log()

    def _write(self, statement: str, *values: Any) -> None:
        with self._database.writing() as db:
            db.execute(statement, values)


def _add_key(db: sqlite3.Connection, account_id: int | None, fingerprint: str) -> None:
    row = (fingerprint, account_id, time.time())
    db.execute("REPLACE INTO keys (fingerprint, account_id, added_at) VALUES (?, ?, ?)", row)


def folded(name: str) -> str:
    """A name without its case, width, spacing or format marks. Accounts are stored under it, so it cannot change."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return " ".join("".join(letter for letter in letters if unicodedata.category(letter) not in ("Cf", "Cs")).split())
