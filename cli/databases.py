"""Opening the databases for a command, and backing them up after it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from paytable.cli.options import record_from
from paytable.core.errors import PaytableError
from paytable.core.records.history import History
from paytable.core.table.store import StoreError
from paytable.saves.backups import back_up
from paytable.saves.database import Database
from paytable.saves.errors import DamagedDatabase, UnreadableGame
from paytable.saves.library import Library
from paytable.saves.paths import games_path

if TYPE_CHECKING:
    from paytable.saves.hosted import HostedTables


@contextmanager
def local_library() -> Iterator[Library]:
    library = Library.at(games_path())
    with _opened(library.database):
        yield library


@contextmanager
def _opened(database: Database) -> Iterator[None]:
    """Use a database, and back it up afterwards if it was changed. Damage is reported with its remedy."""
    with closing(database):
        try:
            yield
            if database.changed:
                _try_backup(database)
        except StoreError as error:
            damage = _damage_behind(error, database)
            if damage is None:
                raise
            from paytable.saves.recovery import advice

            raise PaytableError(advice(database.path, damage)) from None


def _damage_behind(error: StoreError, database: Database) -> StoreError | None:
    """Damage also shows as other failures, such as the vague words that the server gives its players."""
    if isinstance(error, DamagedDatabase | UnreadableGame):
        return error
    try:
        database.check()
    except StoreError as cause:
        return cause if isinstance(cause, DamagedDatabase) else None
    return None


def _try_backup(database: Database) -> None:
    try:
        back_up(database.path)
    except DamagedDatabase:
        raise
    except StoreError as error:
        click.echo(f"paytable: warning: {error}", err=True)


def game_from(source: str) -> History:
    """A saved game by its ID, or else a record file."""
    if not (source.isascii() and source.isdigit() and len(source) < 30):
        return record_from(Path(source))
    with local_library() as library:
        return library.load(int(source))


@contextmanager
def server_library() -> Iterator["HostedTables"]:
    from paytable.saves.hosted import HostedTables, server_database

    tables = HostedTables(server_database())
    with _opened(tables.database):
        yield tables
