"""Rolling copies of a database, in the folder beside it."""

import os
import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from paytable.core.table.store import StoreError
from paytable.saves.connections import (
    SIDE_FILES,
    check_pages,
    check_size,
    checked_version,
    connect,
    connect_to_read,
    empty_log,
)
from paytable.saves.contents import read_contents
from paytable.saves.errors import explained
from paytable.saves.losses import holds_more, notes_path
from paytable.saves.schema import migrations_of

KEPT = 5
_SPACING = 3600  # seconds between the older backups, so that one busy evening cannot push them all out


def backups_of(path: Path) -> list[Path]:
    """Oldest first, by their numbers, which no clock can upset. Those from before numbering come first."""
    return sorted(_folder(path).glob(f"{path.stem}-*.db"), key=lambda backup: (_number(backup), backup.name))


def latest_backup(path: Path) -> Path | None:
    """The newest backup whose file is in good order."""
    for backup in reversed(backups_of(path)):
        with suppress(StoreError), explained(backup, "read"):
            _check(backup, path)
            return backup
    return None


def made_at(backup: Path) -> str:
    return f"{datetime.fromtimestamp(backup.stat().st_mtime):%Y-%m-%d %H:%M}"


def back_up(path: Path, *, before_migration: bool = False) -> Path:
    """Copy a database, which may be in use. Raises StoreError, and never lets a damaged copy replace a good one."""
    with explained(path, "back up"):
        _folder(path).mkdir(mode=0o700, exist_ok=True)
        number = max(map(_number, backups_of(path)), default=0) + 1
        reason = "-before-migration" if before_migration else ""
        target = _folder(path) / f"{path.stem}-n{number:06}-{stamp()}{reason}.db"
        with checked_copy(path, _folder(path)) as draft:
            draft.replace(target)
        with closing(connect(path)) as db:
            db.execute("PRAGMA busy_timeout = 100")  # players' saves wait behind this
            empty_log(db)
    with suppress(OSError, StoreError):  # another terminal may be pruning too; and when in doubt, keep
        _prune(path)
    return target


@contextmanager
def checked_copy(path: Path, folder: Path) -> Iterator[Path]:
    """A self-contained copy of one moment of a database, for the caller to rename."""
    check_size(path)
    draft = folder / f"{path.stem}-{os.urandom(8).hex()}.tmp"
    draft.touch(mode=0o600)
    try:
        with closing(connect_to_read(path)) as source, closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA fullfsync = ON")
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        _check(draft, path)
        yield draft
    finally:
        for suffix in ("", *SIDE_FILES):
            Path(f"{draft}{suffix}").unlink(missing_ok=True)


def set_aside(path: Path, label: str) -> Path | None:
    """Rename a database, with its log. Returns where it went, if it was there at all."""
    aside = path.with_name(f"{path.stem}-{label}-{stamp()}.db")
    for suffix in ("", *SIDE_FILES):
        if os.path.lexists(f"{path}{suffix}"):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return aside if os.path.lexists(aside) else None


def stamp() -> str:
    return datetime.now(UTC).strftime("%Y%m%dT%H%M%S.%fZ")


def _prune(path: Path) -> None:
    for draft in _folder(path).glob("*.tmp*"):
        if time.time() - draft.stat().st_mtime > _SPACING:
            draft.unlink()
    rolling = [backup for backup in backups_of(path) if "before-migration" not in backup.name]
    crowded = len(rolling) >= 3 and abs(rolling[-2].stat().st_mtime - rolling[-3].stat().st_mtime) < _SPACING
    spare = [rolling.pop(-2)] if crowded else []
    spare += reversed(rolling[:-KEPT])
    if not spare:
        return
    kept = [read_contents(rolling[-1], migrations_of(path))]
    for backup in spare:
        with suppress(StoreError):
            contents = read_contents(backup, migrations_of(path))
            if holds_more(contents, kept):
                kept.append(contents)
            else:
                backup.unlink(missing_ok=True)
                notes_path(backup).unlink(missing_ok=True)


def _check(copy: Path, path: Path) -> None:
    with closing(connect(copy, "immutable=1")) as db:
        checked_version(db, path, migrations_of(path))
        check_pages(db, path)


def _number(backup: Path) -> int:
    found = re.search(r"-n(\d+)-", backup.name)
    return int(found[1]) if found else 0


def _folder(path: Path) -> Path:
    return path.parent / "backups"
