"""`paytable simulate`."""

import json
from collections.abc import Callable
from typing import Any

import click

from paytable.cli.options import edition_from, game_options, given, json_option
from paytable.cli.printing import print_table, progress_bar
from paytable.core.ai.bot import LEVELS
from paytable.core.records.setup import Seat, new_setup
from paytable.core.text.words import count, option_words

MAX_GAMES = 1_000_000
MAX_WORKERS = 61  # all that Windows allows


@click.command(epilog="\b\nExample:\n  paytable simulate payday --seat expert --seat normal --months 12 --games 2000")
@click.option("--seat", "levels", multiple=True, type=click.Choice(LEVELS), help="An AI level; give 2 to 6.")
@click.option("--games", type=click.IntRange(1, MAX_GAMES), default=1000, show_default=True, metavar="N")
@game_options
@click.option(
    "--workers", type=click.IntRange(1, MAX_WORKERS), metavar="N", help="How many cores to use.  [default: all]"
)
@json_option
def simulate(
    game: str,
    levels: tuple[str, ...],
    games: int,
    edition: str,
    seed: int | None,
    workers: int | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Play AI against AI, with the seats taking turns to start. The same seed (default 1) gives the same figures."""
    from paytable.core.ai import simulation
    from paytable.core.ai.workers import usable_cores

    seats = [Seat(f"Seat {number}", level) for number, level in enumerate(levels, 1)]
    setup = new_setup(
        game, seats, edition=edition_from(game, edition), options=given(options), seed=1 if seed is None else seed
    )
    with progress_bar("Playing", games) as advance:
        figures = simulation.simulate(setup, games, workers or min(MAX_WORKERS, usable_cores()), advance)
    figures["options"] = setup.chosen_options
    if as_json:
        click.echo(json.dumps(figures, indent=1))
    else:
        _print_simulation(figures, setup.start().money)


def _print_simulation(figures: dict[str, Any], money: Callable[[int], str]) -> None:
    def wins(row: dict[str, Any]) -> tuple[str, str]:
        return f"{row['wins']:.1%}", "{:.1%} to {:.1%}".format(*row["wins_95"])

    def scores(row: dict[str, Any]) -> list[str]:
        return [*(money(round(row["score"][key])) for key in ("p5", "median", "p95")), f"{row['with_loan']:.1%}"]

    played = f"{count(figures['games'], 'game')} of {figures['game']}"
    terms = (played, f"{figures['edition']} edition", *option_words(figures["options"]), f"seed {figures['seed']}")
    click.echo(", ".join(terms) + "\n")
    headings = ("Seat", "Wins", "95% interval", "Low (5%)", "Median", "High (95%)", "With a loan")
    rows = [(seat["level"], *wins(seat), *scores(seat)) for seat in figures["seats"]]
    print_table(headings, [*rows, ("all", "", "", *scores(figures["overall"]))], figures=headings[1:])
    click.echo()
    even = 1 / len(figures["positions"])
    places = [
        (number, *wins(row), f"{(row['wins'] - even) * 100:+.1f} points")
        for number, row in enumerate(figures["positions"], 1)
    ]
    print_table(
        ("Position", "Wins", "95% interval", "Advantage"), places, figures=("Wins", "95% interval", "Advantage")
    )
