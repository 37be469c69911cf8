"""`paytable review`."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import click

from paytable.cli.databases import game_from, local_library
from paytable.cli.launching import at_terminal, run_app
from paytable.cli.options import json_option
from paytable.cli.printing import print_table, progress_bar
from paytable.core.records.history import History

if TYPE_CHECKING:
    from paytable.core.ai.review import Review


@click.command()
@click.argument("source", metavar="ID|FILE", type=click.Path(readable=False))
@json_option
def review(source: str, as_json: bool) -> None:
    """Tell luck from skill in a saved game or a record. Without a terminal, prints the figures."""
    history = game_from(source)
    if as_json:
        click.echo(json.dumps(_figures(history, _reviewed(history)), indent=1))
    elif not at_terminal():
        work = _reviewed(history)
        _print_figures(history, work.season_spans, **_figures(history, work))
    else:
        from paytable.tui.play.review import ReviewPage

        with local_library() as library:
            run_app(library, lambda: ReviewPage(history))


def _reviewed(history: History) -> "Review":
    from paytable.core.ai.review import Review, examine

    review = Review(history)
    with progress_bar("Reviewing", review.total) as advance:
        for piece in review.pieces():
            review.add(examine(piece))
            advance()
    return review


def _figures(history: History, review: "Review") -> dict[str, list[dict[str, Any]]]:
    from paytable.core.ai.review import outlooks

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


def _played_by(history: History, seat: int, start: int, end: int) -> str:
    """Everyone who made one of the seat's moves in this span."""
    moves = [move for move in range(start, end) if history.steps[move].seat == seat] or [end]
    return ", then ".join(dict.fromkeys(history.setup.name_at(seat, move) for move in moves))


def _print_figures(
    history: History, spans: list[tuple[int, int]], seats: list[dict[str, Any]], mistakes: list[dict[str, Any]]
) -> None:
    money = history.game.money
    parts = ("Par", "Luck", "Choices", "Others", "Result")
    if not history.game.over:
        click.echo("The game is not over, so each result is the score that the seat is heading for.\n")
    print_table(
        ("Seat", *parts),
        [
            (_played_by(history, seat, 0, len(history.steps)), *(money(whole[part.lower()]) for part in parts))
            for seat, whole in enumerate(seats)
        ],
        figures=parts,
    )
    if len(seats[0]["seasons"]) > 1:
        click.echo()
        by_season = [
            (number, _played_by(history, seat, *spans[number - 1]), *(money(season[part.lower()]) for part in parts))
            for number, seasons in enumerate(zip(*(seat["seasons"] for seat in seats), strict=True), 1)
            for seat, season in enumerate(seasons)
        ]
        print_table(("Season", "Seat", *parts), by_season, figures=("Season", *parts))
    if mistakes:
        click.echo()
        rows = [
            (
                each["move_number"],
                history.setup.name_at(each["seat"], each["move_number"] - 1),
                each["played"],
                each["better"],
                money(round(each["cost"])),
                each["why"],
            )
            for each in mistakes
        ]
        print_table(("Move", "Seat", "Played", "Better", "Cost", "Why"), rows, figures=("Move", "Cost"))
