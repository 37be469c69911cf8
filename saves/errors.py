"""How a store can fail."""

import sqlite3
from pathlib import Path

from paytable.core.table.store import StoreError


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


class DamagedDatabase(StoreError):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"{path} is damaged ({cause})")
        self.path = path


def is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
