"""`paytable edition`."""

from pathlib import Path

import click

from paytable.cli.completion import edition_names
from paytable.cli.options import file_argument
from paytable.cli.printing import print_table
from paytable.core.editions import full_name, load_edition
from paytable.core.editions.file import read_edition
from paytable.core.editions.template import format_edition
from paytable.core.errors import BadSetup, unknown
from paytable.core.registry import GAMES
from paytable.core.text.schema import plain
from paytable.saves.editions import available_editions
from paytable.saves.paths import editions_dir

_EXAMPLES = """\b
Examples:
  paytable edition show standard > mine.toml
  paytable edition check mine.toml
  paytable play payday --seat Fox --seat Owl:normal --edition mine.toml
"""


@click.group(epilog=_EXAMPLES)
def edition() -> None:
    """Boards, cards and amounts: the built-in ones, and your own."""


@edition.command("list")
def list_() -> None:
    """List the editions that New game offers."""
    found = available_editions()
    rows = [
        (game, name, found.files.get((game, name), "built in"))
        for game, names in found.editions.items()
        for name in names
    ]
    print_table(("Game", "Edition", "From"), rows)
    click.echo(f"\nYour own go in {click.format_filename(editions_dir())}")
    for fault in found.faults:
        click.echo(f"Cannot be played: {fault}", err=True)


@edition.command()
@click.argument("name", shell_complete=edition_names)
@click.option("--game", type=click.Choice(list(GAMES)), help="Where both games have this name.  [default: payday]")
def show(name: str, game: str | None) -> None:
    """Print an edition as a commented file to start your own from."""
    editions = {each: names for each, names in available_editions().editions.items() if game in (None, each)}
    matches = [
        (each, names[own])
        for each, names in editions.items()
        for own in ([name] if name in names else names)
        if name in (own, full_name(each, own))
    ]
    if not matches:
        raise BadSetup(unknown("edition", name, dict.fromkeys(own for names in editions.values() for own in names)))
    kind = GAMES[matches[0][0]]
    click.echo(format_edition(kind, plain(load_edition(kind, matches[0][1]))).encode(), nl=False)  # UTF-8 in any locale
    for other, _ in matches[1:]:
        click.echo(f"That is {kind.title}'s. For {GAMES[other].title}, add --game {other}.", err=True)


@edition.command()
@file_argument
def check(file: Path) -> None:
    """Say whether an edition file can be played, or what is wrong with it and where."""
    data = read_edition(file)
    kind = GAMES[data["game"]]
    click.echo(f"{data['name']} is a good {kind.title} edition: {load_edition(kind, data).summary()}.")
