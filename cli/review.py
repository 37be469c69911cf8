"""`paytable review`."""

import json
from dataclasses import asdict
from typing import Any

import click

from paytable.cli.databases import game_from, local_library
from paytable.cli.launching import at_terminal, run_app
from paytable.cli.options import json_option
from paytable.cli.printing import print_table, progress_bar
from paytable.core.records.history import History


@click.command()
@click.argument("source", metavar="ID|FILE", type=click.Path(readable=False))
@json_option
def review(source: str, as_json: bool) -> None:
    """Tell luck from skill in a saved game or a record. Without a terminal, prints the figures."""
    history = game_from(source)
    if as_json:
        click.echo(json.dumps(_figures(history), indent=1))
    elif not at_terminal():
        _print_figures(history, **_figures(history))
    else:
        from paytable.tui.play.review import ReviewPage

        with local_library() as library:
            run_app(library, lambda: ReviewPage(history))


def _figures(history: History) -> dict[str, list[dict[str, Any]]]:
    from paytable.core.ai.review import Review, examine, outlooks

    review = Review(history)
    with progress_bar("Reviewing", review.total) as advance:
        for piece in review.pieces():
            review.add(examine(piece))
            advance()
    ends = outlooks(*review.ends())
    seats = [
        {"name": seat.name, **asdict(whole), "seasons": [asdict(season) for season in seasons]}
        for seat, whole, *seasons in zip(
            history.setup.seats, review.breakdowns(*ends), *review.seasons(*ends), strict=True
        )
    ]
    mistakes = [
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
    return {"seats": seats, "mistakes": mistakes}


def _print_figures(history: History, seats: list[dict[str, Any]], mistakes: list[dict[str, Any]]) -> None:
    money = history.game.money
    parts = ("Par", "Luck", "Choices", "Others", "Result")
    if not history.game.over:
        click.echo("The game is not over, so each result is the score that the seat is heading for.\n")
    print_table(
        ("Seat", *parts),
        [(seat["name"], *(money(seat[part.lower()]) for part in parts)) for seat in seats],
        figures=parts,
    )
    if len(seats[0]["seasons"]) > 1:
        click.echo()
        by_season = [
            (number, seat["name"], *(money(season[part.lower()]) for part in parts))
            for number, seasons in enumerate(zip(*(seat["seasons"] for seat in seats), strict=True), 1)
            for seat, season in zip(seats, seasons, strict=True)
        ]
        print_table(("Season", "Seat", *parts), by_season, figures=("Season", *parts))
    if mistakes:
        click.echo()
        rows = [
            (
                each["move_number"],
                seats[each["seat"]]["name"],
                each["played"],
                each["better"],
                money(round(each["cost"])),
                each["why"],
            )
            for each in mistakes
        ]
        print_table(("Move", "Seat", "Played", "Better", "Cost", "Why"), rows, figures=("Move", "Cost"))
