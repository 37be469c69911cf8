"""The commands for saved games and record files."""

import json
from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from pathlib import Path

import click
from msgspec.structs import asdict

from paytable.cli.databases import local_library
from paytable.cli.options import file_argument, game_id_argument, json_option, record_from
from paytable.cli.printing import print_table
from paytable.core.errors import BadFile
from paytable.core.records.history import History
from paytable.core.records.record import format_record
from paytable.core.text.files import write_text
from paytable.saves import recovery
from paytable.saves.copies import copy_out
from paytable.saves.hosted import server_database
from paytable.saves.library import Library, Listing
from paytable.saves.paths import editions_dir, games_path, settings_path

folder_argument = click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))


@click.command()
@json_option
def saves(as_json: bool) -> None:
    """List the saved games, latest first."""
    with local_library() as library:
        print_listings(library.listings(), as_json=as_json)


def print_listings(games: list[Listing], *, as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps([asdict(game) | {"played_at": _when(game).isoformat()} for game in games], indent=1))
    elif games:
        headings = ("ID", "Game", "Title", "Seats", "Progress", "Leader", "Last played")
        print_table(headings, map(_row, games), figures=("ID",))
    else:
        click.echo("No games yet.")


def export_command(load: Callable[[int], History], about: str) -> click.Command:
    """`export`, for the local games or the server's."""

    @click.command(help=about)
    @game_id_argument
    @file_argument
    @click.option("--force", is_flag=True, help="Overwrite FILE if it exists.")
    def export(game_id: int, file: Path, force: bool) -> None:
        record = format_record(load(game_id))
        if file.is_file() and not force:
            raise BadFile(f"{file} already exists; choose another name, or add --force to overwrite it")
        write_text(file, record, overwrite=True)
        click.echo(f"Exported game {game_id} to {click.format_filename(file)}.", err=not file.is_file())
        if file.suffix.lower() not in ("", ".json"):
            name = click.format_filename(file.name)
            click.echo(f"paytable: note: a record is always JSON, so {name} holds JSON despite its name", err=True)

    return export


def _saved_game(game_id: int) -> History:
    with local_library() as library:
        return library.load(game_id)


export = export_command(_saved_game, "Write a saved game to a record file.")


@click.command("import")
@file_argument
def import_(file: Path) -> None:
    """Add a record file to the saved games, as a new one."""
    history = record_from(file)
    with local_library() as library:
        game_id = library.add(history)
    click.echo(
        f"Imported as game {game_id}. Open it with `paytable {'replay' if history.game.over else 'resume'} {game_id}`."
    )


@click.command()
@click.option("--server", is_flag=True, help="The server's database, instead of the local games. Stop it first.")
def recover(server: bool) -> None:
    """Check every game, and restore from the backups what is damaged or lost. The damaged file is kept."""
    with closing(server_database() if server else Library.at(games_path()).database) as database:
        report = recovery.recover(database)
    for warning in report.warnings:
        click.echo(f"paytable: warning: {warning}", err=True)
    click.echo("\n".join(report.said))


@click.command()
@folder_argument
def backup(folder: Path) -> None:
    """Copy the saved games, settings and editions to a folder, even during play."""
    with local_library() as library:
        said = copy_out(library.database, folder, [settings_path(), *sorted(editions_dir().glob("*"))])
    click.echo("\n".join(said))


def _when(game: Listing) -> datetime:
    return datetime.fromtimestamp(int(game.played_at)).astimezone()


def _row(game: Listing) -> tuple[object, ...]:
    progress = f"Unreadable: {game.fault}" if game.fault else game.progress
    return game.id, game.game_title, game.title, ", ".join(game.seats), progress, game.leader, f"{_when(game):%F %H:%M}"
