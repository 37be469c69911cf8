"""The commands that weigh games: review and simulate."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

import click

from paytable.cli import playing
from paytable.cli.options import edition_from, game_from, game_options, given, json_option, local_library
from paytable.cli.printing import print_table
from paytable.core.ai.bot import LEVELS
from paytable.core.history import History
from paytable.core.setup import Seat, new_setup

MAX_GAMES = 1_000_000


@click.command()
@click.argument("source", metavar="ID|FILE")
@json_option
def review(source: str, as_json: bool) -> None:
    """Tell luck from skill in a saved game or a record. Without a terminal, prints the figures."""
    history = game_from(source)
    if as_json or not playing.at_terminal():
        _print_review(history, as_json=as_json)
        return
    from paytable.tui.screens.review import ReviewPage

    with local_library() as library:
        playing.run_app(library, lambda: ReviewPage(history))


@click.command(epilog="\b\nExample:\n  paytable simulate payday --seat expert --seat normal --months 12 --games 2000")
@click.option("--seat", "levels", multiple=True, type=click.Choice(LEVELS), help="An AI level; give 2 to 6.")
@click.option("--games", type=click.IntRange(1, MAX_GAMES), default=1000, show_default=True, metavar="N")
@game_options
@click.option("--workers", type=click.IntRange(1, 61), metavar="N", help="How many cores to use.  [default: all]")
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
    from paytable.core.workers import usable_cores

    seats = [Seat(f"Seat {number}", level) for number, level in enumerate(levels, 1)]
    setup = new_setup(
        game, seats, edition=edition_from(game, edition), options=given(options), seed=1 if seed is None else seed
    )
    with _progress("Playing", games) as advance:
        figures = simulation.simulate(setup, games, workers or min(61, usable_cores()), advance)
    if as_json:
        click.echo(json.dumps(figures, indent=1))
    else:
        _print_simulation(figures, setup.start().money)


@contextmanager
def _progress(what: str, total: int) -> Iterator[Callable[[], None]]:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(what, total=total)
        yield lambda: bar.advance(task)


def _print_simulation(figures: dict[str, Any], money: Callable[[int], str]) -> None:
    def wins(row: dict[str, Any]) -> tuple[str, str]:
        return f"{row['wins']:.1%}", "{:.1%} to {:.1%}".format(*row["wins_95"])

    def scores(row: dict[str, Any]) -> list[str]:
        return [*(money(round(row["score"][key])) for key in ("p5", "median", "p95")), f"{row['with_loan']:.1%}"]

    terms = ", ".join(f"{name} {value}".removesuffix(" True") for name, value in figures["options"].items() if value)
    played = f"{figures['games']:,} games of {figures['game']}"
    click.echo(", ".join(filter(None, (played, f"{figures['edition']} edition", terms, f"seed {figures['seed']}\n"))))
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


def _print_review(history: History, *, as_json: bool) -> None:
    from paytable.core.ai.review import Review, examine, outlooks

    review, names, money = Review(history), [seat.name for seat in history.setup.seats], history.game.money
    with _progress("Reviewing", review.total) as advance:
        for piece in review.pieces():
            review.add(examine(piece))
            advance()
    seats = [
        {"name": name, **asdict(account)}
        for name, account in zip(names, review.accounts(*outlooks(*review.ends())), strict=True)
    ]
    mistakes: list[dict[str, Any]] = [
        {
            "move_number": each.at + 1,
            "seat": each.seat,
            "played": each.verdict.played.move,
            "better": each.verdict.better.move,
            "cost": round(each.verdict.cost, 1),
            "why": f"{each.verdict.telling.move}: {each.verdict.telling.reason}",
        }
        for each in review.costliest()
    ]
    if as_json:
        click.echo(json.dumps({"seats": seats, "mistakes": mistakes}, indent=1))
        return
    parts = ("Par", "Luck", "Choices", "Others", "Result")
    if not history.game.over:
        click.echo("The game is not over, so each result is the score that the seat is heading for.\n")
    print_table(
        ("Seat", *parts),
        [(seat["name"], *(money(seat[part.lower()]) for part in parts)) for seat in seats],
        figures=parts,
    )
    if mistakes:
        click.echo()
        rows = [
            (
                each["move_number"],
                names[each["seat"]],
                each["played"],
                each["better"],
                money(round(each["cost"])),
                each["why"],
            )
            for each in mistakes
        ]
        print_table(("Move", "Seat", "Played", "Better", "Cost", "Why"), rows, figures=("Move", "Cost"))


COMMANDS = (review, simulate)
