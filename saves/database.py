"""An SQLite file with a schema version, whose failures come as StoreError naming the file."""

import asyncio
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, nullcontext
from pathlib import Path
from typing import Any, TypeVar

from paytable.core.table.store import StoreError
from paytable.saves.backups import back_up, backups_of
from paytable.saves.connections import (
    PATIENCE,
    check_pages,
    check_size,
    checked_version,
    connect,
    connect_to_read,
    empty_log,
    migrate,
    unlock_side_files,
)
from paytable.saves.errors import DamagedDatabase, NotUpgraded, explained, is_unwritable
from paytable.saves.losses import is_behind
from paytable.saves.schema import Migration, is_server

T = TypeVar("T")

_UPGRADE_PATIENCE = 2  # seconds to wait, in case it is only another command that is upgrading the file


class Database:
    """Opens itself at first use, and again after a failed attempt. Safe to use from any thread."""

    def __init__(self, path: Path, migrations: Sequence[Migration]) -> None:
        self.path = path
        self.migrations = migrations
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
        """Several queries that see one state of the file. Works even where nothing can be written."""
        with self._lock, explained(self.path, "read"), ExitStack() as stack:
            try:
                db = self._open()
            except (sqlite3.Error, NotUpgraded) as error:
                if not is_unwritable(error):
                    raise
                db = stack.enter_context(closing(connect_to_read(self.path)))
                checked_version(db, self.path, self.migrations)
            with _transaction(db, "BEGIN"):
                yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction: committed when the block ends, or rolled back."""
        with self._lock, explained(self.path, "save to"):
            db = self._open()
            # SQLite would go on writing to a deleted file, and all of it would vanish at exit.
            if self._file is None or not self.path.exists() or not os.path.samestat(self._file, self.path.stat()):
                raise DamagedDatabase(self.path, "it was moved or deleted")
            with _transaction(db, "BEGIN IMMEDIATE"):
                yield db

    @property
    def changed(self) -> bool:
        """Whether anything has been written since it was opened."""
        return bool(self._connection and self._connection.total_changes)

    def check(self) -> None:
        """Read the whole file. Raises DamagedDatabase."""
        with self.reading() as db:
            check_pages(db, self.path)

    def empty_log(self) -> None:
        """Make what has been written so far safe from damage to the write-ahead log."""
        with self._lock:
            if self._connection:
                empty_log(self._connection)

    @contextmanager
    def closed(self) -> Iterator[None]:
        """No other thread can use it during the block, which may replace the file."""
        with self._lock:
            self.close()
            yield

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    def _open(self) -> sqlite3.Connection:
        if self._connection:
            return self._connection
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        backups = backups_of(self.path)  # listed first, so that none of them is newer than what is opened
        check_size(self.path, may_be_new=not backups)
        if not self.path.exists():
            self.path.touch(mode=0o600)
        unlock_side_files(self.path)
        db = connect(self.path)
        try:
            with _transaction(db, "BEGIN"):
                version = checked_version(db, self.path, self.migrations, may_be_new=not backups)
                # Playing on would fork the games that the backup holds more of.
                if backups and is_behind(db, backups[-1]):
                    raise DamagedDatabase(self.path, "it has lost what its latest backup holds")
            if version < len(self.migrations):
                self._migrate(db, version)
            # Together: a killed process loses nothing, and a power cut at most the last moments.
            _use_write_ahead_log(db)
            db.execute("PRAGMA synchronous = NORMAL")
            db.execute("PRAGMA checkpoint_fullfsync = ON")  # on macOS, a plain fsync stops at the drive's cache
            db.execute("PRAGMA foreign_keys = ON")
        except BaseException:
            db.close()
            raise
        self._connection, self._file = db, self.path.stat()
        return db

    def _migrate(self, db: sqlite3.Connection, version: int) -> None:
        with self._without_older_server() if version and is_server(self.path) else nullcontext():
            if version and checked_version(db, self.path, self.migrations) == version:
                self._back_up_before_migration(db)
            with _transaction(db, "BEGIN IMMEDIATE"):
                # Read again under the lock: another terminal may have got here first.
                migrate(db, self.migrations, checked_version(db, self.path, self.migrations, may_be_new=True))

    def _back_up_before_migration(self, db: sqlite3.Connection) -> None:
        # Fails for a read-only file, which would otherwise gain a backup at every attempt.
        db.executescript("BEGIN IMMEDIATE; UPDATE games SET id = id WHERE 0; ROLLBACK")
        try:
            back_up(self.path, before_migration=True)
        except StoreError as error:
            # The server's queries need its newest tables, but games are read alike from every version.
            if isinstance(error, DamagedDatabase) or is_server(self.path):
                raise
            raise NotUpgraded(error) from None

    @contextmanager
    def _without_older_server(self) -> Iterator[None]:
        """It holds this lock while it runs, and could no longer save if its tables changed under it."""
        from filelock import FileLock, Timeout  # slow to import, and seldom needed

        try:
            with FileLock(self.path.with_suffix(".lock"), timeout=_UPGRADE_PATIENCE):
                yield
        except Timeout:
            raise StoreError(
                f"an older version of Paytable is still serving from {self.path}, which was left untouched: "
                "stop that server, and this version will upgrade the file"
            ) from None


def _use_write_ahead_log(db: sqlite3.Connection) -> None:
    """SQLite does not wait for the lock that this takes, so two terminals making a new file must take turns."""
    deadline = time.monotonic() + PATIENCE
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
