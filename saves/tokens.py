"""The server's links and remembered browsers. Only a token's hash is stored, so the file lets nobody in."""

import hashlib
import secrets
import sqlite3
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from paytable.core.errors import PaytableError
from paytable.saves.database import Database

Kind = Literal["link", "ticket", "browser", "invitation", "guest"]
"""Spending a personal `link` makes it a `browser`, and so does spending a `ticket`, which is what a browser is handed
when someone signs in there by password. Spending an `invitation` makes it a `guest`, which is a `browser` as soon as
it has an account. Until then, it belongs to whoever sent the invitation."""

LINK_HOURS = 48
BROWSER_DAYS = 90
"""Since its last use."""
MOST_BROWSERS = 10

_LINK_SECONDS = LINK_HOURS * 3600
_SECONDS: Mapping[Kind, int] = {
    "link": _LINK_SECONDS,
    "ticket": 60,
    "browser": BROWSER_DAYS * 86400,
    "invitation": _LINK_SECONDS,
    "guest": _LINK_SECONDS,
}
_MOST: Mapping[Kind, int] = {"link": 5, "ticket": MOST_BROWSERS, "browser": MOST_BROWSERS}
"""For each account; the oldest makes way. Invitations are limited where they are sent."""
_ONCE_SPENT: Mapping[Kind, Kind] = {"link": "browser", "ticket": "browser", "invitation": "guest"}

_LETTERS = "abcdefghjkmnpqrstuvwxyz023456789"  # no punctuation, which a chat app would leave out of the link
_LENGTH = 26  # 130 bits
_GOOD_STANDING = "SELECT id FROM accounts WHERE banned IS 0 AND removed IS 0"
_SELECT = f"""
    SELECT id, kind, account_id, game_id, printf('%s', label),
           CAST(made_at AS REAL), CAST(used_at AS REAL), CAST(expires_at AS REAL)
    FROM tokens WHERE CAST(expires_at AS REAL) > ? AND account_id IN ({_GOOD_STANDING}) AND """


@dataclass(frozen=True)
class Grant:
    """What a token stands for."""

    id: int
    """It stays the same when the token is spent."""
    kind: Kind
    account: int
    table: int | None
    label: str
    made_at: float
    used_at: float
    expires_at: float


class Tokens:
    def __init__(self, database: Database) -> None:
        self._database = database

    def issue(self, kind: Kind, account: int, password_hash: str, table: int | None = None) -> tuple[int, str]:
        """Its ID and its token. `password_hash` is the one that was checked: a reset may have come in between."""
        token, now = _new_token(), time.time()
        with self._database.writing() as db:
            if not db.execute(f"{_GOOD_STANDING} AND id = ? AND password = ?", (account, password_hash)).fetchone():
                raise PaytableError("this account has just been banned, removed or given a new password")
            db.execute("DELETE FROM tokens WHERE expires_at <= ?", (now,))
            (grant_id,) = db.execute(
                "INSERT INTO tokens (hash, kind, account_id, game_id, made_at, used_at, expires_at) "
                "VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
                (hash_token(token), kind, account, table, now, now, now + _SECONDS[kind]),
            ).fetchone()
            _keep_newest(db, kind, account, grant_id)
        return grant_id, token

    def find(self, token: str) -> Grant | None:
        return next(iter(self._where("hash = ?", hash_token(token))), None)

    def of(self, account: int) -> list[Grant]:
        """Their browsers, and then their links."""
        return self._where("account_id = ? AND kind != 'ticket' ORDER BY kind != 'browser', id", account)

    def ids(self) -> set[int]:
        return {grant_id for (grant_id,) in self._database.rows("SELECT id FROM tokens")}

    def spend(self, token: str, label: str) -> str | None:
        """The token that takes a link's place. However many try at once, one gets it, and the rest get None."""
        successor, now = _new_token(), time.time()
        with self._database.writing() as db:
            row = db.execute(f"{_SELECT} hash = ?", (now, hash_token(token))).fetchone()
            if row is None or (grant := Grant(*row)).kind not in _ONCE_SPENT:
                return None
            kind = _ONCE_SPENT[grant.kind]
            db.execute(
                "UPDATE tokens SET hash = ?1, kind = ?2, label = ?3, made_at = ?4, used_at = ?4, expires_at = ?5 "
                "WHERE id = ?6",
                (hash_token(successor), kind, label, now, now + _SECONDS[kind], grant.id),
            )
            _keep_newest(db, kind, grant.account, grant.id)
        return successor

    def adopt(self, guest: int, account: int) -> bool:
        with self._database.writing() as db:
            return adopt_guest(db, guest, account)

    def mark_used(self, browser: int) -> None:
        now = time.time()
        with self._database.writing() as db:
            used = "UPDATE tokens SET used_at = ?, expires_at = ? WHERE id = ? AND kind = 'browser'"
            db.execute(used, (now, now + _SECONDS["browser"], browser))

    def revoke(self, grant: Grant) -> bool:
        """False if it had gone already, or had been spent."""
        with self._database.writing() as db:
            revoked = db.execute("DELETE FROM tokens WHERE id = ? AND kind = ?", (grant.id, grant.kind)).rowcount
        self._database.empty_log()  # so that a damaged log cannot undo it
        return bool(revoked)

    def revoke_all(self) -> None:
        with self._database.writing() as db:
            db.execute("DELETE FROM tokens")
        self._database.empty_log()

    def _where(self, condition: str, *values: object) -> list[Grant]:
        return [Grant(*row) for row in self._database.rows(_SELECT + condition, time.time(), *values)]


def adopt_guest(db: sqlite3.Connection, guest: int, account: int | None) -> bool:
    """Make it a browser of this account. False if the invitation has been used or revoked, or has expired."""
    now = time.time()
    adopted = db.execute(
        "UPDATE tokens SET kind = 'browser', account_id = ?1, game_id = NULL, used_at = ?2, expires_at = ?3 "
        "WHERE id = ?4 AND kind = 'guest' AND expires_at > ?2",
        (account, now, now + _SECONDS["browser"], guest),
    ).rowcount
    if adopted:
        _keep_newest(db, "browser", account, guest)
    return bool(adopted)


def hash_token(token: str) -> str:
    """A token is too random to guess, so it needs neither a salt nor a slow hash."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _new_token() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def _keep_newest(db: sqlite3.Connection, kind: Kind, account: int | None, newcomer: int) -> None:
    if kind in _MOST:
        others = "SELECT id FROM tokens WHERE account_id = ? AND kind = ? AND id != ? ORDER BY used_at DESC, id DESC"
        db.execute(
            f"DELETE FROM tokens WHERE id IN ({others} LIMIT -1 OFFSET ?)", (account, kind, newcomer, _MOST[kind] - 1)
        )
