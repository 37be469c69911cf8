"""The app that `paytable` starts."""

import asyncio
import gc
import signal
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from textual.screen import Screen

from paytable.core.records.history import History
from paytable.saves.library import Library
from paytable.saves.paths import settings_path
from paytable.saves.settings import Pace, load_settings, save_settings
from paytable.styles import sheets
from paytable.tui.app import PaytableApp
from paytable.tui.local.home import Home
from paytable.tui.terminal.internals import quicken_frames
from paytable.tui.terminal.local import local_driver, this_terminal

if TYPE_CHECKING:
    from paytable.session.practice.store import PracticeStore

_ENDING_SIGNALS = ("SIGTERM", "SIGHUP", "SIGINT")


class LocalApp(PaytableApp):
    CSS_PATH = sheets("base")  # each page reads what else it needs

    def __init__(
        self, library: Library, first: Callable[[], Screen[None]] | None = None, pace: Pace | None = None
    ) -> None:
        """Opens on `first`, over the home screen. `pace` holds for this run, and is not remembered."""
        self._stored, self.notice = load_settings(settings_path())
        super().__init__(replace(self._stored, pace=pace or self._stored.pace), this_terminal())
        self.library = library
        self.driver_class = local_driver(self.adapt)
        self._first = first
        quicken_frames()

    def get_default_screen(self) -> Home:
        return Home(self.library, self.notice)

    def on_load(self) -> None:
        """Leave properly on a signal. Left to the default, it would strand the terminal in full-screen mode."""
        for name in _ENDING_SIGNALS:
            with suppress(AttributeError, NotImplementedError, RuntimeError):  # Windows, or not the main thread
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), self.exit)

    def on_ready(self) -> None:
        if not gc.isenabled():  # the command turns it off while starting, when nearly all that is made is here to stay
            gc.freeze()
            gc.enable()

    def on_mount(self) -> None:
        if self._first:
            self.push_screen(self._first())

    def practice_store(self) -> "PracticeStore":
        from paytable.session.practice.store import LocalPracticeStore

        return LocalPracticeStore(self.library)

    def spreadsheet_screen(self, history: History) -> Screen[None]:
        from paytable.tui.local.exporting import spreadsheet_page

        return spreadsheet_page(history)

    async def store_settings(self, changes: dict[str, Any]) -> None:
        self._stored = replace(self._stored, **changes)
        await asyncio.to_thread(save_settings, settings_path(), self._stored)
