"""Arguments that several commands share."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, get_args

import click

from paytable.cli.completion import editions_and_files
from paytable.core.editions import STANDARD, YIELDING_NAMES, built_in_files, full_name
from paytable.core.editions.file import read_edition
from paytable.core.errors import BadFile, BadSetup, unknown
from paytable.core.records.history import History
from paytable.core.records.record import read_record
from paytable.core.registry import GAMES
from paytable.saves.editions import available_editions
from paytable.saves.paths import editions_dir, games_path
from paytable.saves.settings import Pace

F = TypeVar("F", bound=Callable[..., Any])

_SEED_POWER = 30

pace_option = click.option("--pace", type=click.Choice(get_args(Pace)), help="How quickly turns play out, this once.")
plain_option = click.option("--plain", is_flag=True, help="Lines of text, for screen readers and pipes.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
file_argument = click.argument("file", type=click.Path(path_type=Path, readable=False))
game_id_argument = click.argument("game_id", metavar="ID", type=int)


def record_from(file: Path) -> History:
    """The usual advice for a file that is not text, to save it as UTF-8, would ruin a database."""
    try:
        return read_record(file)
    except BadFile:
        if file.suffix != ".db" or not file.is_file():
            raise
        raise BadFile(
            f"{file} is not a record, which is one game as JSON. To bring in the games of a backup of games.db, "
            f"copy it to {games_path().parent / 'backups' / 'games-copy.db'} and run `paytable recover`"
        ) from None


def game_options(command: F) -> F:
    """GAME and its options. Options left out arrive as None: see `given`."""
    decorators = (
        click.argument("game", type=click.Choice(list(GAMES)), metavar="GAME"),
        click.option("--months", type=int, metavar="N", help="Pay Day: how many months, 1 to 240.  [default: 2]"),
        click.option("--two-dice", is_flag=True, default=None, help="Pay Day: throw two dice, and move by one."),
        click.option("--month-turns", is_flag=True, default=None, help="Pay Day: play a whole month at a turn."),
        click.option("--buy-back", is_flag=True, default=None, help="Pay Day: unsold deals count at their cost."),
        click.option("--season", type=int, metavar="N", help="Pay Day: start afresh every N months."),
        click.option("--twists", is_flag=True, default=None, help="Pay Day: a twist and perks each season."),
        click.option("--knockout", is_flag=True, default=None, help="Payout!: a seat with no cents is out."),
        click.option("--shortcuts", is_flag=True, default=None, help="Payout!: pay a neighbor to jump."),
        click.option(
            "--edition",
            default=STANDARD,
            metavar="E",
            shell_complete=editions_and_files,
            help="An edition's name, or a TOML file.",
        ),
        click.option("--seed", type=int, callback=_check_seed, metavar="N", help="Fixes the dice."),
    )
    for decorator in reversed(decorators):
        command = decorator(command)
    return command


def _check_seed(_context: click.Context, _option: click.Parameter, seed: int | None) -> int | None:
    """Not an IntRange, whose bounds would fill two lines of the help."""
    if seed is not None and abs(seed) > 10**_SEED_POWER:
        raise click.BadParameter(f"a seed is from -10^{_SEED_POWER} to 10^{_SEED_POWER}.")
    return seed


def edition_from(game: str, given: str) -> str | dict[str, Any]:
    """A built-in edition, one in the editions folder, or a file."""
    built_in = {name: short for short in built_in_files(game) for name in (short, full_name(game, short))}
    if given in built_in_files(game) and given not in YIELDING_NAMES:
        return given
    for file in (editions_dir() / f"{given}.toml", Path(given), editions_dir() / given):
        if os.path.isfile(file):  # noqa: PTH113 - pathlib raises for a name that is too long
            own = read_edition(file)
            if own["game"] == game or given not in built_in:
                return own
    if given in built_in:
        return built_in[given]
    if given.lower().endswith(".toml") or os.sep in given:
        return read_edition(Path(given))  # which says why it cannot be read
    raise BadSetup(unknown(f"{GAMES[game].title} edition", given, available_editions().editions[game]))


def given(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}
