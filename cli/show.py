"""`paytable show`."""

import json
from itertools import islice
from pathlib import Path

import click

from paytable.cli.options import file_argument, json_option
from paytable.cli.printing import print_table
from paytable.core.records.record import read_record


@click.command()
@file_argument
@json_option
def show(file: Path, as_json: bool) -> None:
    """Print the position that a record leads to."""
    history = read_record(file)
    game, position = history.game, history.game.position()
    if as_json:
        click.echo(json.dumps(position))
        return
    names = [seat.name for seat in history.setup.seats]
    click.echo(f"{history.setup.kind.title}, {game.progress().lower()}, after {len(history.steps):,} moves\n")
    rows = [
        (name, game.money(score), *map(_cell, seat.values()))
        for name, score, seat in zip(names, game.scores(), position["seats"], strict=True)
    ]
    print_table(("Seat", "Score", *map(str.title, position["seats"][0])), rows, figures=("Score",))
    click.echo()
    for key, value in position.items():
        if key not in ("over", "to_move", "legal", "scores", "winners", "seats"):
            click.echo(f"{key.title()}: {_cell(value)}")
    if game.over:
        click.echo(f"Game over. Won by {' and '.join(names[seat] for seat in game.winners())}.")
    else:
        who = "Chance" if game.to_move is None else names[game.to_move]
        more = ", ..." if len(game.choices) > _MOVES_LISTED else ""
        click.echo(f"{who} to move: {', '.join(islice(game.choices, _MOVES_LISTED))}{more}")


_MOVES_LISTED = 12


def _cell(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {each}" for key, each in value.items())
    if isinstance(value, list):
        return ", ".join(value) or "-"
    return "-" if value is None or value is False else "yes" if value is True else str(value)
