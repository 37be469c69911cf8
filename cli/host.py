"""`paytable host`: commands that work while the server runs."""

import json
import os
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from urllib.parse import urlsplit

import click
from msgspec.structs import replace

from paytable.cli.databases import local_library, server_library
from paytable.cli.options import game_id_argument, json_option
from paytable.cli.printing import print_table
from paytable.cli.records import export_command, folder_argument, print_listings
from paytable.core.errors import PaytableError
from paytable.core.records.history import History
from paytable.saves.accounts import Accounts
from paytable.saves.copies import copy_out
from paytable.saves.host_orders import host_notice, order_closed, remember_undo, set_host_notice, with_undo_restored
from paytable.saves.hosted import Hosting
from paytable.saves.secrets import hash_password, new_code
from paytable.saves.tokens import LINK_HOURS, Tokens
from paytable.saves.web_address import link_to, web_address

_BLACK, _WHITE = 16, 231  # of the 256 colors, which no terminal's theme changes


@click.group()
def host() -> None:
    """Look after the server's players and tables, even while it runs."""


@host.command()
@json_option
def players(as_json: bool) -> None:
    """List the players."""
    with _accounts() as accounts:
        everyone = accounts.all()
    rows = [
        {
            "name": each.name,
            "keys": each.keys,
            "last_seen": f"{datetime.fromtimestamp(each.seen_at):%Y-%m-%d %H:%M}",
            "banned": bool(each.banned),
            "removed": bool(each.removed),
        }
        for each in everyone
    ]
    if as_json:
        click.echo(json.dumps(rows, indent=1))
    elif rows:
        cells = [(row["name"], row["keys"], row["last_seen"], _standing(row)) for row in rows]
        print_table(("Name", "Keys", "Last seen", ""), cells, figures=("Keys",))
    else:
        click.echo("Nobody has joined yet.")


@host.command()
@click.argument("name")
def link(name: str) -> None:
    """Print a link, and its QR code, that signs a browser in as this player."""
    from paytable.server.notices.addresses import is_loopback

    with server_library() as hosted:
        account, address = Accounts(hosted.database).get(name), web_address(hosted.database)
        if account.banned:
            raise PaytableError(f"{account.name} is banned; `paytable host ban --lift` lets them in again")
        if not address:
            raise PaytableError(
                "the server has no web address. Start it with `paytable serve --web 8080`, adding `--public-url URL` "
                "if players reach it from other machines, and then run this again"
            )
        _, token = Tokens(hosted.database).issue("link", account.id, account.password_hash)
    url = link_to(address, token)
    click.echo(f"{url}\n")
    _print_qr_code(url)
    click.echo(
        f"It works once, within {LINK_HOURS} hours. Whoever uses it can play as {account.name}: send it to nobody else."
    )
    if is_loopback(urlsplit(address).hostname or ""):
        click.echo("It opens only on this machine. For any other, start the server with `--public-url URL`.")


@host.command()
@click.argument("name")
@click.option("--lift", is_flag=True, help="Let them in again.")
def ban(name: str, lift: bool) -> None:
    """Disconnect a player and keep them out."""
    with _accounts() as accounts:
        account = accounts.get(name)
        accounts.set_banned(account.id, not lift)
    advice = "They may know the invite code: `paytable host invite --new` changes it."
    click.echo(f"{account.name} can sign in again." if lift else f"{account.name} is banned. {advice}")


@host.command("reset-password")
@click.argument("name")
@click.option("--forget-keys", is_flag=True, help="Also stop their SSH keys from letting them in.")
def reset_password(name: str, forget_keys: bool) -> None:
    """Give a player a new password, and print it."""
    password = new_code(3).lower()
    with server_library() as hosted:
        accounts = Accounts(hosted.database)
        account = accounts.get(name)
        had_tokens = bool(Tokens(hosted.database).of(account.id))
        accounts.set_password(account.id, hash_password(password), () if forget_keys else None)
    click.echo(f"{account.name}'s password is now {password}\nThey can change it on their account page.")
    if had_tokens:
        click.echo("Their browsers and links are revoked; `paytable host link` makes a new link.")
    if account.keys and not forget_keys:
        click.echo("Their SSH keys still let them in. If a computer was lost, do this again with --forget-keys.")


@host.command()
@click.argument("name")
def remove(name: str) -> None:
    """Delete a player's account for good. An AI takes their seats, and the name stays reserved."""
    with _accounts() as accounts:
        account = accounts.get(name)
        accounts.remove(account.id)
    click.echo(f"{account.name}'s account has been removed. An AI takes their seats, and the name stays reserved.")


@host.command()
@game_id_argument
def close(game_id: int) -> None:
    """Close a table. A game that has any moves can still be exported."""
    with server_library() as hosted:
        order_closed(hosted.database, game_id)
    click.echo(f"Table {game_id} is closed. If it has any moves, `paytable host export {game_id} FILE` writes them.")


@host.command()
@click.argument("text", required=False)
@click.option("--clear", is_flag=True, help="Take it down.")
def notice(text: str | None, clear: bool) -> None:
    """Show a notice to every player, or print the current one."""
    if clear and text:
        raise click.UsageError("give either TEXT or --clear, not both")
    with server_library() as hosted:
        if text is None and not clear:
            click.echo(host_notice(hosted.database) or "There is no notice.")
            return
        text = (text or "").strip()
        set_host_notice(hosted.database, text)
    click.echo("Every player sees it until `paytable host notice --clear`." if text else "There is no notice now.")


@host.command()
@click.option("--new", is_flag=True, help="Change it, and revoke unused invitation links. Players are not affected.")
def invite(new: bool) -> None:
    """Print the invite code, or change it."""
    with _accounts() as accounts:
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
        allowed_undo = history.setup.allow_undo
        history.setup = replace(history.setup, allow_undo=False)
        holders = (None,) * len(history.setup.seats)
        hosting = Hosting(creator=None, holders=holders, private=True, started=True, shared=True)
        with server_library() as hosted:
            table_id = hosted.host(history, hosting)
            if allowed_undo:
                remember_undo(hosted.database, table_id)
        library.delete(game_id)  # last: a crash in between leaves two copies, never none
    click.echo(f"Game {game_id} has moved to the server. Its code is {hosting.code}")
    click.echo("In the lobby, everyone presses j, types the code, and picks their seat.")


@host.command()
@json_option
def tables(as_json: bool) -> None:
    """List every game on the server, closed and finished ones too."""
    with server_library() as hosted:
        print_listings(hosted.listings(), as_json=as_json)


@host.command()
@folder_argument
def backup(folder: Path) -> None:
    """Copy the server's database and host keys to a folder."""
    with server_library() as hosted:
        said = copy_out(hosted.database, folder, sorted(hosted.database.path.parent.glob("host_key*")))
    click.echo("\n".join(said))


def _exported(game_id: int) -> History:
    with server_library() as hosted:
        return with_undo_restored(hosted.database, game_id, hosted.load(game_id))


host.add_command(
    export_command(_exported, "Write one of the server's games to a record file, which `paytable import` reads.")
)


def _print_qr_code(url: str) -> None:
    from paytable.server.notices.qr import qr_code_within

    is_terminal = sys.stdout.isatty()
    code = qr_code_within(url, shutil.get_terminal_size().columns if is_terminal else sys.maxsize, sys.maxsize)
    try:
        code.encode(sys.stdout.encoding)
    except UnicodeError:
        click.echo("Its QR code needs a terminal that shows UTF-8.")
        return
    if not code:
        click.echo("Its QR code needs a wider window.")
    elif is_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb":
        for row in code.splitlines():  # dark on light, whatever the terminal's own colors
            click.secho(row, fg=_BLACK, bg=_WHITE)
    else:
        click.echo(code)
    click.echo()


def _standing(row: Mapping[str, object]) -> str:
    return next((word for word in ("removed", "banned") if row[word]), "")


@contextmanager
def _accounts() -> Iterator[Accounts]:
    with server_library() as hosted:
        yield Accounts(hosted.database)
