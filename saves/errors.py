"""How a store can fail."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from paytable.core.table.store import StoreError

# Python cannot decode SQLite's message when that quotes a garbled schema.
SQLITE_ERRORS = (sqlite3.Error, UnicodeDecodeError)

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_TOOBIG)
_UNWRITABLE = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


class NoSuchGame(StoreError):
    def __init__(self, game_id: int) -> None:
        super().__init__(f"there is no saved game {game_id}; `paytable saves` lists them")


class UnreadableGame(StoreError):
    """One game cannot be opened. The others are not affected."""


class NewerDatabase(StoreError):
    def __init__(self, path: Path, version: int, known: int) -> None:
        super().__init__(
            f"{path} comes from a newer version of Paytable (schema {version}; this one knows {known}), "
            "and was left untouched: upgrade Paytable to open it"
        )


class NotUpgraded(StoreError):
    """An older file cannot be backed up, so it stays as it is. It can still be read."""


class DamagedDatabase(StoreError):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"{path} is damaged ({cause})")
        self.path = path
        self.cause = str(cause)


class WrongVersion(DamagedDatabase, NewerDatabase):
    """Its number says that it is newer, so it is not used. Its tables say otherwise, so it can be recovered."""

    def __init__(self, path: Path, version: int) -> None:
        self.path, self.cause = path, f"it is marked with schema {version}, of a newer version, but has older tables"
        StoreError.__init__(self, f"{path} is damaged ({self.cause})")


def is_damage(error: Exception) -> bool:
    return isinstance(error, UnicodeDecodeError) or _code(error) in _DAMAGE


def is_unwritable(error: Exception) -> bool:
    return isinstance(error, NotUpgraded) or _code(error) in _UNWRITABLE


@contextmanager
def explained(path: Path, doing: str) -> Iterator[None]:
    """Turn the failures of SQLite and of the disk into a StoreError that names the file."""
    try:
        yield
    except UnicodeDecodeError:
        raise DamagedDatabase(path, "its schema is garbled") from None
    except sqlite3.Error as error:
        if is_damage(error):
            raise DamagedDatabase(path, error) from None
        raise StoreError(f"cannot {doing} {path}: {error}") from None
    except OSError as error:
        raise StoreError(f"cannot {doing} {path}: {error.strerror}") from None


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
