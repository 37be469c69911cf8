"""Ways into an SQLite file, and whether what is there has the right shape."""

import os
import sqlite3
import stat
from collections.abc import Sequence
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

from paytable.saves.errors import SQLITE_ERRORS, DamagedDatabase, NewerDatabase, WrongVersion, is_unwritable
from paytable.saves.schema import Migration

PATIENCE = 10  # seconds to wait for another terminal's transaction
SIDE_FILES = ("-wal", "-shm", "-journal")

_SMALLEST_FILE = 512
_HIGHEST_VERSION = 255  # no release will get that far, so a larger number is noise
_SCHEMA = "SELECT type, name, tbl_name, sql FROM sqlite_master"


def connect(path: Path, options: str = "mode=rw") -> sqlite3.Connection:
    """Never creates the file."""
    uri = f"{path.absolute().as_uri()}?{options}"
    db = sqlite3.connect(uri, uri=True, timeout=PATIENCE, isolation_level=None, check_same_thread=False)
    db.text_factory = lambda data: data.decode(errors="replace")  # one garbled row must not hide the rest
    return db


def connect_to_read(path: Path) -> sqlite3.Connection:
    """Works in a read-only folder and on a full disk, where SQLite cannot make the index of its log."""
    db = connect(path, "mode=ro")
    try:
        db.execute("PRAGMA user_version")
    except SQLITE_ERRORS as error:
        db.close()
        if not is_unwritable(error):
            raise
    else:
        return db
    # If anyone were writing, the index would be there already. So it is safe to do without locks.
    if not has_log(path):
        return connect(path, "immutable=1")
    db = connect(path, f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none")
    db.execute("PRAGMA locking_mode = EXCLUSIVE")  # which keeps the index in memory
    return db


def has_log(path: Path) -> bool:
    log = Path(f"{path}-wal")
    return log.exists() and log.stat().st_size > 0


def empty_log(db: sqlite3.Connection) -> None:
    """Move the write-ahead log into the main file, where damage to the log cannot undo it. Does its best."""
    with suppress(*SQLITE_ERRORS):
        db.execute("PRAGMA checkpoint_fullfsync = ON")
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def unlock_side_files(path: Path) -> None:
    """SQLite gives them the database's mode, so reading a read-only database leaves some that block all writing."""
    for suffix in SIDE_FILES:
        side = Path(f"{path}{suffix}")
        with suppress(OSError):
            if not os.access(side, os.W_OK) and os.access(path, os.W_OK):
                side.chmod(side.stat().st_mode | stat.S_IWUSR)


def check_size(path: Path, *, may_be_new: bool = False) -> None:
    """Comes before connecting: SQLite takes a tiny file for a new database, and deletes its log."""
    size = path.stat().st_size if path.exists() else None
    if not size and not may_be_new:
        raise DamagedDatabase(path, "it is missing" if size is None else "it is empty")
    if size and size < _SMALLEST_FILE:
        raise DamagedDatabase(path, "it is cut short")


def checked_version(
    db: sqlite3.Connection, path: Path, migrations: Sequence[Migration], *, may_be_new: bool = False
) -> int:
    """The schema's version, if the tables are as that version made them. Raises DamagedDatabase or NewerDatabase."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    try:
        schema = set(db.execute(_SCHEMA))
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:
            raise
        raise DamagedDatabase(path, error) from None
    if not version and not schema and may_be_new:
        return 0
    if version == len(migrations) and schema >= schema_of(tuple(migrations)):
        return version
    # The number is one unguarded byte. Every migration changes the tables, so they can vouch for it.
    known = [schema_of(tuple(migrations[:count])) for count in range(1, len(migrations) + 1)]
    if len(migrations) < version <= _HIGHEST_VERSION:
        raise WrongVersion(path, version) if schema in known else NewerDatabase(path, version, len(migrations))
    if not 0 < version <= len(migrations) or not schema >= known[version - 1] or schema in known[version:]:
        raise DamagedDatabase(path, "its tables are not as they should be" if schema else "it is empty")
    return version


def check_pages(db: sqlite3.Connection, path: Path) -> None:
    """Read the whole file. Raises DamagedDatabase."""
    if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise DamagedDatabase(path, "it failed SQLite's own check")


def migrate(db: sqlite3.Connection, migrations: Sequence[Migration], version: int = 0) -> None:
    for migration in migrations[version:]:
        for statement in migration:
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {len(migrations)}")


@cache
def schema_of(migrations: tuple[Migration, ...]) -> frozenset[tuple[str, str, str, str | None]]:
    with closing(sqlite3.connect(":memory:")) as db:
        migrate(db, migrations)
        return frozenset(db.execute(_SCHEMA))
