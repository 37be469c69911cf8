"""Arguments that several commands share."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar, get_args

import click

from paytable.core.edition_file import read_edition
from paytable.core.editions import STANDARD, built_in_files
from paytable.core.errors import BadSetup, PaytableError, unknown
from paytable.core.history import History
from paytable.core.record import read_record
from paytable.core.registry import GAMES
from paytable.core.table.store import StoreError
from paytable.saves.backups import back_up, latest_backup, made_at
from paytable.saves.database import Database
from paytable.saves.editions import shelf
from paytable.saves.errors import DamagedDatabase
from paytable.saves.library import Library
from paytable.saves.paths import editions_dir, games_path
from paytable.saves.settings import Pace

F = TypeVar("F", bound=Callable[..., Any])

_SEED_LIMIT = 10**30

pace_option = click.option("--pace", type=click.Choice(get_args(Pace)), help="How quickly turns play out, this once.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
game_id_argument = click.argument("game_id", metavar="ID", type=int)


def game_options(command: F) -> F:
    """GAME and its options. Options left out arrive as None: see `given`."""
    decorators = (
        click.argument("game", type=click.Choice(list(GAMES)), metavar="GAME"),
        click.option("--months", type=int, metavar="N", help="Pay Day: how many months, 1 to 240.  [default: 2]"),
        click.option("--knockout", is_flag=True, default=None, help="Payout!: a seat with no cents is out."),
        click.option("--shortcuts", is_flag=True, default=None, help="Payout!: pay a neighbor to jump."),
        click.option("--edition", default=STANDARD, metavar="E", help="An edition's name, or a TOML file."),
        click.option("--seed", type=click.IntRange(-_SEED_LIMIT, _SEED_LIMIT), metavar="N", help="Fixes the dice."),
    )
    for decorator in reversed(decorators):
        command = decorator(command)
    return command


def edition_from(game: str, given: str) -> str | dict[str, Any]:
    """A built-in edition, one in the editions folder, or a file."""
    if given in built_in_files(game):
        return given
    for file in (editions_dir() / f"{given}.toml", Path(given), editions_dir() / given):
        if os.path.isfile(file):  # noqa: PTH113 - pathlib raises for a name that is too long
            return read_edition(file)
    if given.lower().endswith(".toml") or os.sep in given:
        return read_edition(Path(given))  # which says why it cannot be read
    raise BadSetup(unknown(f"{GAMES[game].title} edition", given, shelf().editions[game]))


def given(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


@contextmanager
def local_library() -> Iterator[Library]:
    library = Library.at(games_path())
    with opened(library.database, "paytable recover"):
        yield library


@contextmanager
def opened(database: Database, remedy: str) -> Iterator[None]:
    """Use a database, and back it up afterwards if it was changed. `remedy` is the command that mends damage."""
    with closing(database):
        try:
            yield
            if database.changed:
                _try_backup(database)
        except DamagedDatabase as damage:
            backup = latest_backup(database.path)
            offer = f"restore the backup of {made_at(backup)}" if backup else "start afresh, as there is no backup"
            raise PaytableError(f"{damage}. Run `{remedy}` to set it aside and {offer}") from None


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
        return read_record(Path(source))
    with local_library() as library:
        return library.load(int(source))
