"""The server's players, their keys, and the invite code."""

import time
import unicodedata
from dataclasses import dataclass
from typing import Any

from paytable.core.errors import BadSetup, PaytableError, quoted
from paytable.core.text.checks import appearance, check_new_name
from paytable.saves.database import Database
from paytable.saves.secrets import new_code

# A garbled row still lists: every column is forced to its type, and the time to one that has a date.
_SELECT = """
    SELECT id, printf('%s', name), printf('%s', password), banned IS NOT 0, printf('%s', settings),
           max(86400, min(CAST(ifnull(seen_at, 0) AS REAL), 1e10)), (SELECT count(*) FROM keys WHERE account_id = id)
    FROM accounts """
_INVITE_GROUPS = 3


@dataclass(frozen=True)
class Account:
    id: int
    name: str
    password_hash: str
    banned: bool
    settings: str
    seen_at: float
    keys: int


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Account]:
        return [Account(*row) for row in self._database.rows(_SELECT + "ORDER BY folded_name")]

    def named(self, name: str) -> Account | None:
        return self._one("WHERE folded_name = ?", folded(name))

    def get(self, name: str) -> Account:
        if account := self.named(name):
            return account
        raise PaytableError(f"there is no player called {quoted(name)}; `paytable host players` lists them")

    def with_key(self, fingerprint: str) -> Account | None:
        return self._one("WHERE id = (SELECT account_id FROM keys WHERE fingerprint = ?)", fingerprint)

    def create(self, name: str, password_hash: str, fingerprint: str | None) -> Account:
        """Raises BadSetup for a name that cannot be shown, or is taken, or looks like one that is."""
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
                db.execute("REPLACE INTO keys (fingerprint, account_id) VALUES (?, ?)", (fingerprint, account_id))
        return self.get(name)

    def add_key(self, account_id: int, fingerprint: str) -> None:
        self._write("REPLACE INTO keys (fingerprint, account_id) VALUES (?, ?)", fingerprint, account_id)

    def forget_keys(self, account_id: int) -> None:
        self._write("DELETE FROM keys WHERE account_id = ?", account_id)

    def set_password(self, account_id: int, password_hash: str) -> None:
        self._write("UPDATE accounts SET password = ? WHERE id = ?", password_hash, account_id)

    def set_banned(self, account_id: int, banned: bool) -> None:
        self._write("UPDATE accounts SET banned = ? WHERE id = ?", banned, account_id)

    def set_settings(self, account_id: int, settings: str) -> None:
        self._write("UPDATE accounts SET settings = ? WHERE id = ?", settings, account_id)

    def mark_seen(self, account_id: int) -> None:
        self._write("UPDATE accounts SET seen_at = ? WHERE id = ?", time.time(), account_id)

    def invite_code(self) -> str:
        rows = self._database.rows("SELECT code FROM invite")
        return str(rows[0][0]) if rows else self.change_invite_code()

    def change_invite_code(self) -> str:
        code = new_code(_INVITE_GROUPS)
        self._write("REPLACE INTO invite (rowid, code) VALUES (1, ?)", code)
        return code

    def _one(self, where: str, value: str) -> Account | None:
        return next((Account(*row) for row in self._database.rows(_SELECT + where, value)), None)

    def _write(self, statement: str, *values: Any) -> None:
        with self._database.writing() as db:
            db.execute(statement, values)


def folded(name: str) -> str:
    """A name without its case, width, spacing or format marks. Accounts are stored under it, so it cannot change."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return " ".join("".join(letter for letter in letters if unicodedata.category(letter) not in ("Cf", "Cs")).split())
