"""An SQLite file with a schema version, whose failures come as StoreError naming the file."""

import asyncio
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from paytable.core.table.store import StoreError
from paytable.saves.backups import back_up, backups_of, recover
from paytable.saves.errors import DamagedDatabase, NewerDatabase, is_damage
from paytable.saves.schema import Migration

T = TypeVar("T")

_PATIENCE = 10  # seconds to wait for another terminal's transaction


class Database:
    """Opens itself at first use, and again after a failed attempt. Safe to use from any thread."""

    def __init__(self, path: Path, migrations: Sequence[Migration]) -> None:
        self.path = path
        self._migrations = migrations
        self._connection: sqlite3.Connection | None = None
        self._file: os.stat_result | None = None
        self._lock = threading.RLock()
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="database")

    async def off_loop(self, work: Callable[..., T], *args: Any) -> T:
        """Run `work` in this database's own thread, so that a slow disk never holds up drawing."""
        return await asyncio.get_running_loop().run_in_executor(self._worker, work, *args)

    def rows(self, query: str, *values: object) -> list[Any]:
        with self.reading() as db:
            return db.execute(query, values).fetchall()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Several queries that see one state of the file."""
        with self._lock, self._explained("read"), _transaction(self._open(), "BEGIN") as db:
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction: committed when the block ends, or rolled back."""
        with self._lock, self._explained("save to"):
            db = self._open()
            # SQLite would go on writing to a deleted file, and all of it would vanish at exit.
            if self._file is None or not self.path.exists() or not os.path.samestat(self._file, self.path.stat()):
                raise StoreError(f"cannot save to {self.path}: the file was moved or deleted")
            with _transaction(db, "BEGIN IMMEDIATE"):
                yield db

    @property
    def changed(self) -> bool:
        """Whether anything has been written since it was opened."""
        return bool(self._connection and self._connection.total_changes)

    def check(self) -> None:
        """Read the whole file. Raises DamagedDatabase."""
        if self.rows("PRAGMA quick_check(1)") != [("ok",)]:
            raise DamagedDatabase(self.path, "it failed SQLite's own check")

    def recover(self, backup: Path | None) -> Path:
        """Set the file aside, and go on with `backup` or with nothing. Returns where the file went."""
        with self._lock:
            self.close()
            return recover(self.path, backup)

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    @contextmanager
    def _explained(self, doing: str) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            if is_damage(error):
                raise DamagedDatabase(self.path, error) from None
            raise StoreError(f"cannot {doing} {self.path}: {error}") from None
        except OSError as error:
            raise StoreError(f"cannot {doing} {self.path}: {error.strerror}") from None

    def _open(self) -> sqlite3.Connection:
        if self._connection:
            return self._connection
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self.path.exists():
            self.path.touch(mode=0o600)
        elif not self.path.stat().st_size and backups_of(self.path):
            raise DamagedDatabase(self.path, "it is empty")
        db = sqlite3.connect(self.path, timeout=_PATIENCE, isolation_level=None, check_same_thread=False)
        try:
            db.text_factory = lambda data: data.decode(errors="replace")  # one garbled row must not hide the rest
            self._migrate(db)
            # Together: a killed process loses nothing, and a power cut at most the last moments.
            _use_write_ahead_log(db)
            db.execute("PRAGMA synchronous = NORMAL")
            db.execute("PRAGMA foreign_keys = ON")
        except BaseException:
            db.close()
            raise
        self._connection, self._file = db, self.path.stat()
        return db

    def _migrate(self, db: sqlite3.Connection) -> None:
        version = self._version(db)
        if version == len(self._migrations):
            return
        if version:
            back_up(self.path, before_migration=True)
        with _transaction(db, "BEGIN IMMEDIATE"):
            # Read again under the lock: another terminal may have got here first.
            for migration in self._migrations[self._version(db) :]:
                for statement in migration:
                    db.execute(statement)
            db.execute(f"PRAGMA user_version = {len(self._migrations)}")

    def _version(self, db: sqlite3.Connection) -> int:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(self._migrations):
            raise NewerDatabase(self.path, version, len(self._migrations))
        return version


def _use_write_ahead_log(db: sqlite3.Connection) -> None:
    """SQLite does not wait for the lock that this takes, so two terminals making a new file must take turns."""
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


@contextmanager
def _transaction(db: sqlite3.Connection, begin: str) -> Iterator[sqlite3.Connection]:
    db.execute(begin)
    try:
        yield db
        db.execute("COMMIT")
    finally:
        if db.in_transaction:
            db.execute("ROLLBACK")
