"""Starting the full-screen app."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from paytable.core.errors import PaytableError
from paytable.saves.crash_log import log_crash
from paytable.saves.library import Library
from paytable.saves.settings import Pace

if TYPE_CHECKING:
    from textual.screen import Screen


def at_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def need_terminal() -> None:
    if not at_terminal():
        raise PaytableError("playing needs a terminal, but input or output is redirected (over ssh, add -t)")


def run_app(library: Library, first: "Callable[[], Screen[None]] | None" = None, pace: Pace | None = None) -> None:
    from paytable.tui.local.app import LocalApp

    app = LocalApp(library, first, pace)
    app.run()
    if app.crash:
        raise PaytableError(f"something went wrong ({app.crash!r}), but your game is saved. {log_crash(app.crash)}")
