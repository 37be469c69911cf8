"""`paytable statements`."""

import click

from paytable.cli.databases import game_from
from paytable.cli.printing import print_table
from paytable.core.payday.statement import HEADINGS
from paytable.core.records.history import History
from paytable.session.reports.spreadsheet import statement_rows, statements_csv


@click.command()
@click.argument("source", metavar="ID|FILE", type=click.Path(readable=False))
@click.option("--csv", "as_csv", is_flag=True, help="Plain numbers, for a spreadsheet.")
def statements(source: str, as_csv: bool) -> None:
    """Show where each seat's money came from and went, month by month, in a game of Pay Day."""
    history = game_from(source)
    if as_csv:
        click.echo(statements_csv(history), nl=False)  # as bytes, which no locale changes
    else:
        _print(history)


def _print(history: History) -> None:
    """Sums have no currency sign, so that the columns fit an ordinary terminal."""
    game, rows = history.game, statement_rows(history)
    parts = [*HEADINGS, *["New season"] * any(row.new_season for row in rows)]
    figures = (*parts, "Change", "Score")
    fields = [heading.lower().replace(" ", "_") for heading in figures]
    click.echo(f"Each seat began with {game.money(rows[0].opening)}.", nl=False)
    click.echo("\n" if game.over else f" Month {rows[-1].month} is still being played.\n")
    print_table(
        ("Month", "Seat", *figures),
        [(row.month, row.name, *(f"{getattr(row, field):,}" for field in fields)) for row in rows],
        figures=("Month", *figures),
        tight=True,
    )
