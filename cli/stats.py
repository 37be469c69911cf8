"""The hall of fame, for the names at this keyboard or the accounts on the server."""

import json
import sys
from datetime import datetime
from typing import Any

import click
from msgspec.structs import asdict

from paytable.cli.databases import local_library, server_library
from paytable.cli.options import json_option
from paytable.cli.printing import print_table
from paytable.core.registry import GAMES
from paytable.saves.fame import Fame
from paytable.saves.hall import Outing
from paytable.saves.standings import Standing, Standings
from paytable.session.reports import fame as words
from paytable.session.words.text import plain


@click.command()
@json_option
@click.option("--server", is_flag=True, help="The accounts on the server, instead of the names at this keyboard.")
def stats(as_json: bool, server: bool) -> None:
    """Print the hall of fame: games, wins, records and personal bests."""
    with server_library() if server else local_library() as library:
        standings = _counted(Fame(library.database))
    rows = [(game, standing) for game in GAMES for standing in standings.ranked(game)]
    if as_json:
        click.echo(json.dumps([_as_data(standings, *row) for row in rows], indent=1))
    elif rows:
        _print_tables(standings, rows)
    else:
        click.echo(words.EMPTY)
    if standings.unreadable:
        recover = f"paytable recover{' --server' * server}"
        click.echo(f"paytable: warning: {words.left_out(standings)} `{recover}` may mend that.", err=True)


def _counted(fame: Fame) -> Standings:
    shown = ""

    def show(text: str) -> None:
        nonlocal shown
        if (shown or text) and sys.stderr and sys.stderr.isatty():
            click.echo(f"\r{text.ljust(len(shown))}\r", nl=False, err=True)
            shown = text

    try:
        return fame.standings(lambda left: show(words.counting(left)))
    finally:
        show("")


def _as_data(standings: Standings, game: str, standing: Standing) -> dict[str, Any]:
    return {
        "name": standing.name,
        "game": game,
        "place": standing.place + 1,
        "played": standing.played,
        "won": standing.won,
        "seasons_played": standing.seasons,
        "seasons_won": standing.seasons_won,
        "against_people": {name: asdict(record) for name, record in standings.against_people(standing)},
        "against_levels": {level: asdict(record) for level, record in standing.against_levels.items()},
        "bests": [
            {
                "rules": best.rules.key,
                "edition": best.rules.edition,
                "options": best.rules.options,
                "score": best.score,
                "id": best.game_id,
                "played_at": _when(best).isoformat(),
            }
            for best in standing.bests
        ],
    }


def _print_tables(standings: Standings, rows: list[tuple[str, Standing]]) -> None:
    totals = [
        (GAMES[game].title, words.ordinal(each.place), each.name, each.played, each.won, each.seasons_won)
        for game, each in rows
    ]
    records = [
        (each.name, plain(rival), record.won, record.tied, record.lost)
        for each in standings.ranked()
        for rival, record in words.rivals_of(standings, each)
    ]
    bests = [
        (each.name, ", ".join([words.game_of(best.rules), *terms]), best.in_words, best.game_id, f"{_when(best):%F}")
        for each in standings.ranked()
        for best, terms in words.bests_of(each)
    ]
    figures = ("Played", "Won", "Seasons won", "Tied", "Lost", "Best", "ID")
    print_table(("Game", "Place", "Name", "Played", "Won", "Seasons won"), totals, figures=figures)
    for headings, table in (
        (("Name", "Against", "Won", "Tied", "Lost"), records),
        (("Name", "Rules", "Best", "ID", "Date"), bests),
    ):
        if table:
            click.echo()
            print_table(headings, table, figures=figures)


def _when(outing: Outing) -> datetime:
    return datetime.fromtimestamp(int(outing.when[0])).astimezone()
