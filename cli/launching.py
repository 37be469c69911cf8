"""Starting the full-screen app, or the plain mode."""

import gc
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from paytable.core.errors import PaytableError
from paytable.core.records.history import History
from paytable.saves.crash_log import log_crash
from paytable.saves.library import Library
from paytable.saves.paths import settings_path
from paytable.saves.settings import Pace, prefers_plain

if TYPE_CHECKING:
    from textual.screen import Screen


def at_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def need_terminal() -> None:
    if not at_terminal():
        raise PaytableError(
            "playing needs a terminal, but input or output is redirected (over ssh, add -t; for a pipe, add --plain)"
        )


def wants_plain(asked: bool) -> bool:
    """`--plain` may also come before the command's name."""
    context = click.get_current_context(silent=True)
    asked = asked or bool(context and context.find_root().params.get("plain"))
    return asked or os.environ.get("TERM") == "dumb" or prefers_plain(settings_path())


def run_plain(library: Library, first: int | History | None = None) -> None:
    from paytable.tui.plain.local import app

    gc.enable()
    try:
        app.run_plain(library, first)
    except (PaytableError, OSError):
        raise
    except Exception as crash:
        raise _crashed(crash) from None


def run_app(library: Library, first: "Callable[[], Screen[None]] | None" = None, pace: Pace | None = None) -> None:
    from paytable.tui.local.app import LocalApp

    app = LocalApp(library, first, pace)
    app.run()
    if app.crash:
        raise _crashed(app.crash)


def _crashed(crash: BaseException) -> PaytableError:
    return PaytableError(f"something went wrong ({crash!r}), but your game is saved. {log_crash(crash)}")
