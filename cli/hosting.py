"""Running the SSH server, and the host's commands, which work while it runs."""

import json
import shlex
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

import click
from msgspec.structs import asdict, replace

from paytable.cli.options import game_id_argument, json_option, local_library, opened
from paytable.cli.printing import print_table
from paytable.cli.records import file_argument, force_option, print_listings, write_record
from paytable.core.errors import BadSetup, PaytableError, quoted, unknown
from paytable.core.schema import convert
from paytable.saves.accounts import Accounts
from paytable.saves.database import Database
from paytable.saves.hosted import HostedTables, Hosting, server_database
from paytable.saves.secrets import hash_password, new_code
from paytable.server.limits import Limits

_LIMITS = ", ".join(f"{name.replace('_', '-')}={value}" for name, value in asdict(Limits()).items())
_EXAMPLES = """\b
Examples:
  paytable serve
  paytable serve --host 0.0.0.0 --limit connections-per-address=50
"""


@contextmanager
def _database() -> Iterator[Database]:
    database = server_database()
    with opened(database, "paytable recover --server"):
        yield database


@click.command(epilog=_EXAMPLES)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=2222, show_default=True, metavar="P")
@click.option("--open", "is_open", is_flag=True, help="Let newcomers in without the invite code.")
@click.option(
    "--on-wait", default="", metavar="COMMAND", help="Run this when a game starts waiting for an absent player."
)
@click.option("--limit", "limits", multiple=True, metavar="NAME=N", help=f"Change a limit. The defaults: {_LIMITS}.")
def serve(host: str, port: int, is_open: bool, on_wait: str, limits: tuple[str, ...]) -> None:
    """Host games for friends, who need nothing but ssh."""
    chosen, command = _read_limits(limits), _read_command(on_wait)
    from paytable.server.serving import serve_until_stopped

    with _database() as database:
        serve_until_stopped(database, host, port, chosen, is_open=is_open, on_wait=command)


@click.group()
def host() -> None:
    """Look after the server's players and tables, even while it runs."""


@host.command()
@json_option
def players(as_json: bool) -> None:
    """List the players."""
    with _database() as database:
        accounts = Accounts(database).all()
    rows = [
        {
            "name": each.name,
            "keys": each.keys,
            "last_seen": f"{datetime.fromtimestamp(each.seen_at):%Y-%m-%d %H:%M}",
            "banned": bool(each.banned),
        }
        for each in accounts
    ]
    if as_json:
        click.echo(json.dumps(rows, indent=1))
    elif rows:
        cells = [(row["name"], row["keys"], row["last_seen"], "banned" if row["banned"] else "") for row in rows]
        print_table(("Name", "Keys", "Last seen", ""), cells, figures=("Keys",))
    else:
        click.echo("Nobody has joined yet.")


@host.command()
@click.argument("name")
@click.option("--lift", is_flag=True, help="Let them in again.")
def ban(name: str, lift: bool) -> None:
    """Disconnect a player and keep them out."""
    with _database() as database:
        account = Accounts(database).get(name)
        Accounts(database).set_banned(account.id, not lift)
    advice = "They may know the invite code: `paytable host invite --new` changes it."
    click.echo(f"{account.name} can sign in again." if lift else f"{account.name} is banned. {advice}")


@host.command("reset-password")
@click.argument("name")
@click.option("--forget-keys", is_flag=True, help="Also stop their SSH keys from letting them in.")
def reset_password(name: str, forget_keys: bool) -> None:
    """Give a player a new password, and print it."""
    password = new_code(3).lower()
    with _database() as database:
        accounts = Accounts(database)
        account = accounts.get(name)
        accounts.set_password(account.id, hash_password(password))
        if forget_keys:
            accounts.forget_keys(account.id)
    click.echo(f"{account.name}'s password is now {password}\nThey can change it in the lobby, with p.")


@host.command()
@click.option("--new", is_flag=True, help="Change it. People who have joined are not affected.")
def invite(new: bool) -> None:
    """Print the invite code, or change it."""
    with _database() as database:
        accounts = Accounts(database)
        click.echo(accounts.change_invite_code() if new else accounts.invite_code())


@host.command()
@game_id_argument
def share(game_id: int) -> None:
    """Move a local game to the server, where friends claim its seats with a code."""
    from paytable.saves.saved_game import SavedGame

    with local_library() as library, closing(SavedGame(library, game_id)) as saved:
        history, mine = saved.open()
        if not mine:
            raise PaytableError(f"game {game_id} is open in a terminal; leave it there first")
        if history.game.over:
            raise PaytableError(f"game {game_id} is over, so there is nothing left to play")
        history.setup = replace(history.setup, allow_undo=False)
        holders = (None,) * len(history.setup.seats)
        hosting = Hosting(creator=None, holders=holders, private=True, started=True, shared=True)
        with _database() as database:
            HostedTables(database).host(history, hosting)
        library.delete(game_id)  # last: a crash in between leaves two copies, never none
    click.echo(f"Game {game_id} has moved to the server. Its code is {hosting.code}")
    click.echo("In the lobby, everyone presses j, types the code, and picks their seat.")


@host.command()
@json_option
def tables(as_json: bool) -> None:
    """List every game on the server, closed and finished ones too."""
    with _database() as database:
        print_listings(HostedTables(database).listings(), as_json=as_json)


@host.command()
@game_id_argument
@file_argument
@force_option
def export(game_id: int, file: Path, force: bool) -> None:
    """Write one of the server's games to a record file, which `paytable import` reads."""
    with _database() as database:
        write_record(HostedTables(database), game_id, file, force=force)


def _read_limits(changes: tuple[str, ...]) -> Limits:
    names = {name.replace("_", "-"): name for name in Limits.__struct_fields__}
    chosen = {}
    for change in changes:
        name, _, value = change.replace("_", "-").partition("=")
        if name not in names:
            raise BadSetup(unknown("limit", name, names))
        if not value.isdecimal() or len(value) > 18:
            raise BadSetup(f"--limit {quoted(change)} needs a whole number, as in {name}=50")
        chosen[names[name]] = int(value)
    return convert(chosen, Limits)


def _read_command(text: str) -> list[str]:
    try:
        command = shlex.split(text)
    except ValueError as error:
        raise BadSetup(f"--on-wait: {str(error).lower()}") from None
    if command and not shutil.which(command[0]):
        raise BadSetup(f"--on-wait: there is no program {quoted(command[0], 200)} that can be run")
    return command


COMMANDS = (serve, host)
