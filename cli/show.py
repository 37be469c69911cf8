"""`paytable show`."""

import json
from itertools import islice
from pathlib import Path

import click

from paytable.cli.options import file_argument, json_option, record_from
from paytable.cli.printing import print_table


@click.command()
@file_argument
@json_option
def show(file: Path, as_json: bool) -> None:
    """Print the position that a record leads to."""
    history = record_from(file)
    game, position = history.game, history.game.position()
    if as_json:
        click.echo(json.dumps(position))
        return
    names = [seat.name for seat in history.setup.seats]
    click.echo(f"{history.setup.kind.title}, {game.progress().lower()}, after {len(history.steps):,} moves\n")
    seats = position["seats"]
    keys = [key for key in seats[0] if key not in _ONLY_IF_ANY or any(seat[key] for seat in seats)]
    rows = [
        (name, game.money(score), *(_cell(seat[key]) for key in keys))
        for name, score, seat in zip(names, game.scores(), seats, strict=True)
    ]
    print_table(("Seat", "Score", *map(_heading, keys)), rows, figures=("Score",))
    click.echo()
    for key, value in position.items():
        if key not in ("over", "to_move", "legal", "scores", "winners", "seats") and (value or key not in _ONLY_IF_ANY):
            click.echo(f"{_heading(key)}: {_cell(value)}")
    if game.over:
        click.echo(f"Game over. Won by {' and '.join(names[seat] for seat in game.winners())}.")
    else:
        who = "Chance" if game.to_move is None else names[game.to_move]
        more = ", ..." if len(game.choices) > _MOVES_LISTED else ""
        click.echo(f"{who} to move: {', '.join(islice(game.choices, _MOVES_LISTED))}{more}")


_MOVES_LISTED = 12
_ONLY_IF_ANY = ("savings", "nest_egg", "insurance", "tickets", "offer")  # most games have none


def _heading(key: str) -> str:
    return key.replace("_", " ").capitalize()


def _cell(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {each}" for key, each in value.items())
    if isinstance(value, list):
        return ", ".join(value) or "-"
    return "-" if value is None or value is False else "yes" if value is True else str(value)
