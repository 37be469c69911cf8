"""Arguments that several commands share."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any, TypeVar, get_args

import click

from paytable.core.editions import STANDARD
from paytable.core.registry import GAMES
from paytable.saves.library import Library
from paytable.saves.paths import games_path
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
        click.option("--edition", default=STANDARD, metavar="E", help="An edition's name."),
        click.option("--seed", type=click.IntRange(-_SEED_LIMIT, _SEED_LIMIT), metavar="N", help="Fixes the dice."),
    )
    for decorator in reversed(decorators):
        command = decorator(command)
    return command


def given(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


@contextmanager
def local_library() -> Iterator[Library]:
    library = Library.at(games_path())
    with closing(library.database):
        yield library
