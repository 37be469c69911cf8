"""`paytable serve`."""

import os
import shlex
import shutil
import sys

import click
from msgspec.structs import asdict

from paytable.cli.databases import server_library
from paytable.core.errors import BadSetup, quoted, unknown
from paytable.core.text.schema import convert
from paytable.saves.notices import Channel
from paytable.server.limits import Limits
from paytable.server.notices.addresses import public_address
from paytable.server.notices.sender import Sender, Senders
from paytable.server.web_options import WebOptions

_LIMITS = ", ".join(f"{name.replace('_', '-')}={value}" for name, value in asdict(Limits()).items())
_EXAMPLES = """\b
Examples:
  paytable serve
  paytable serve --host 0.0.0.0 --limit connections-per-address=50
  paytable serve --host 0.0.0.0 --public-address games.example --ntfy https://ntfy.example
  paytable serve --web 8080 --public-url https://games.example --trust-proxy 127.0.0.1
"""


@click.command(epilog=_EXAMPLES)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=2222, show_default=True, metavar="P")
@click.option("--web", "web_port", type=click.IntRange(0, 65535), metavar="PORT", help="Also serve browsers there.")
@click.option("--web-host", metavar="H", help="The address to listen on for browsers.  [default: 127.0.0.1]")
@click.option("--public-url", metavar="URL", help="The address that players open in a browser.")
@click.option(
    "--trust-proxy", "proxies", multiple=True, metavar="ADDRESS", help="Believe this proxy's X-Forwarded-For header."
)
@click.option("--open", "is_open", is_flag=True, help="Let newcomers in without the invite code.")
@click.option(
    "--on-wait", default="", metavar="COMMAND", help="Run this when a game starts waiting for an absent player."
)
@click.option("--ntfy", metavar="URL", help="Offer push notices through this ntfy server. Reads PAYTABLE_NTFY_TOKEN.")
@click.option(
    "--smtp",
    metavar="URL",
    help="Offer email notices through smtp://HOST[:PORT] or smtps://HOST[:PORT]."
    " Reads PAYTABLE_SMTP_USER and PAYTABLE_SMTP_PASSWORD.",
)
@click.option("--mail-from", default="", metavar="ADDRESS", help="The sender of email notices.")
@click.option("--public-address", "public", metavar="HOST[:PORT]", help="Where notices tell players to connect.")
@click.option("--limit", "limits", multiple=True, metavar="NAME=N", help=f"Change a limit. The defaults: {_LIMITS}.")
def serve(
    host: str,
    port: int,
    web_port: int | None,
    web_host: str | None,
    public_url: str | None,
    proxies: tuple[str, ...],
    is_open: bool,
    on_wait: str,
    ntfy: str | None,
    smtp: str | None,
    mail_from: str,
    public: str | None,
    limits: tuple[str, ...],
) -> None:
    """Host games for friends, who need nothing but ssh or a browser."""
    chosen, command = _read_limits(limits), _read_command(on_wait)
    senders, address = _read_senders(ntfy, smtp, mail_from), None if public is None else public_address(public)
    web = _read_web(web_port, web_host, public_url, proxies)
    from paytable.server.serving import serve_until_stopped

    with server_library() as tables:
        serve_until_stopped(
            tables.database,
            host,
            port,
            chosen,
            is_open=is_open,
            on_wait=command,
            senders=senders,
            public=address,
            web=web,
        )


def _read_web(port: int | None, host: str | None, url: str | None, proxies: tuple[str, ...]) -> WebOptions | None:
    if port is not None:
        return WebOptions.read(port, host, url, proxies)
    for option, value in (("--web-host", host), ("--public-url", url), ("--trust-proxy", proxies or None)):
        if value is not None:
            raise BadSetup(f"{option} needs --web PORT")
    return None


def _read_senders(ntfy: str | None, smtp: str | None, mail_from: str) -> Senders:
    """Each service's library is imported only if the host names that service."""
    senders: dict[Channel, Sender] = {}
    if ntfy is not None:
        from paytable.server.notices.ntfy import Ntfy

        senders["push"] = Ntfy.at(ntfy, os.environ)
    if smtp is not None:
        from paytable.server.notices.smtp import Smtp

        senders["email"] = Smtp.at(smtp, mail_from, os.environ)
    elif mail_from:
        raise BadSetup("--mail-from needs --smtp")
    return senders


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


def split_command(text: str, platform: str) -> list[str]:
    """Into words, as a shell would. On Windows a backslash is part of a path, and escapes nothing."""
    words = shlex.shlex(text, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if platform == "win32":
        words.escape = ""
    return list(words)


def _read_command(text: str) -> list[str]:
    try:
        command = split_command(text, sys.platform)
    except ValueError as error:
        raise BadSetup(f"--on-wait: {str(error).lower()}") from None
    if command and not shutil.which(command[0]):
        raise BadSetup(f"--on-wait: there is no program {quoted(command[0], 200)} that can be run")
    return command
