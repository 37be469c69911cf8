"""Rolling copies of a database, and the way back from a damaged one."""

import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from paytable.core.table.store import StoreError
from paytable.saves.errors import DamagedDatabase, is_damage

KEPT = 5
_SPACING = 3600  # seconds between the older backups, so that one busy evening cannot push them all out
_SIDE_FILES = ("-wal", "-shm", "-journal")


def backups_of(path: Path) -> list[Path]:
    """Oldest first."""
    return sorted(_folder(path).glob(f"{path.stem}-*.db"))


def latest_backup(path: Path) -> Path | None:
    """The newest backup that is itself sound."""
    return next((backup for backup in reversed(backups_of(path)) if _fault_in(backup) is None), None)


def made_at(backup: Path) -> str:
    return f"{datetime.fromtimestamp(backup.stat().st_mtime):%Y-%m-%d %H:%M}"


def back_up(path: Path, *, before_migration: bool = False) -> Path:
    """Copy a database, which may be in use. Raises StoreError, and never lets a damaged copy replace a good one."""
    target = _folder(path) / f"{path.stem}-{_stamp()}{'-before-migration' if before_migration else ''}.db"
    draft = target.with_suffix(".tmp")
    try:
        target.parent.mkdir(mode=0o700, exist_ok=True)
        draft.touch(mode=0o600)
        with closing(_connect(path)) as source, closing(sqlite3.connect(draft)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # one self-contained file
        if fault := _fault_in(draft):
            raise DamagedDatabase(path, fault)
        draft.replace(target)
        with suppress(FileNotFoundError):  # another terminal is pruning too
            _prune(path)
    except (OSError, sqlite3.Error) as error:
        if is_damage(error):
            raise DamagedDatabase(path, error) from None
        raise StoreError(f"cannot back up {path}: {error}") from None
    finally:
        if draft.exists():
            draft.unlink()
    return target


def recover(path: Path, backup: Path | None) -> Path:
    """Set a damaged database aside and put `backup`, if any, in its place. Returns where the damaged one went."""
    aside = path.with_name(f"{path.stem}-damaged-{_stamp()}.db")
    draft = path.with_suffix(".restoring")
    try:
        if backup:
            draft.touch(mode=0o600)
            shutil.copyfile(backup, draft)
        for suffix in (*_SIDE_FILES, ""):
            if os.path.lexists(f"{path}{suffix}"):
                Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
        if backup:
            draft.rename(path)
    except OSError as error:
        raise StoreError(f"cannot set {path} aside: {error.strerror}") from None
    return aside


def _prune(path: Path) -> None:
    rolling = [backup for backup in backups_of(path) if "before-migration" not in backup.name]
    if len(rolling) >= 3 and rolling[-2].stat().st_mtime - rolling[-3].stat().st_mtime < _SPACING:
        rolling.pop(-2).unlink(missing_ok=True)
    abandoned = [draft for draft in _folder(path).glob("*.tmp*") if time.time() - draft.stat().st_mtime > _SPACING]
    for backup in rolling[:-KEPT] + abandoned:
        backup.unlink(missing_ok=True)


def _fault_in(path: Path) -> str | None:
    try:
        with closing(_connect(path)) as db:
            if not db.execute("PRAGMA user_version").fetchone()[0]:
                return "it is empty"
            verdict = db.execute("PRAGMA quick_check(1)").fetchone()[0]
    except sqlite3.Error as error:
        return str(error)
    return None if verdict == "ok" else "it failed SQLite's own check"


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", uri=True)  # never creates the file


def _folder(path: Path) -> Path:
    return path.parent / "backups"


def _stamp() -> str:
    return datetime.now(UTC).strftime("%Y%m%dT%H%M%S.%fZ")
