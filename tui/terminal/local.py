"""The terminal that this process runs in."""

import locale
import os
import re
import select
import sys
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace
from textual.driver import Driver

from paytable.tui.terminal.internals import is_suspended, set_output
from paytable.tui.terminal.keys import ESCAPE_SECONDS, KeyReader
from paytable.tui.terminal.output import Terminal

# What Textual's drivers would send, and ours does not. Under the kitty keyboard protocol, Textual misreads the keypad,
# Ctrl in other layouts, and input methods. Terminal.app prints part of the query about in-band resizing.
_UNSENT = re.compile(r"\x1b\[(?:>\d+u|<u|\?2048\$p)")
# A locale that is not installed reports ASCII, which says nothing about the terminal.
_UTF_8_OR_UNKNOWN = ("UTF-8", "ANSI_X3.4-1968", "US-ASCII", "ASCII")
_SMALL = 2000  # characters


def this_terminal() -> Terminal:
    if sys.platform == "win32":
        return Terminal("none" if os.environ.get("NO_COLOR") else "true")
    terminal = Terminal.described_by(os.environ)
    # Python covers up LANG=C by setting LC_CTYPE itself; it then also turns its UTF-8 mode on.
    coerced = sys.flags.utf8_mode and os.environ.get("LANG") in ("C", "POSIX") and "PYTHONUTF8" not in os.environ
    legacy = locale.getencoding().upper() not in _UTF_8_OR_UNKNOWN
    return replace(terminal, unicode=False) if coerced or legacy else terminal


class _Screen:
    """Standard output. Once the terminal has gone, writes are dropped: an error would hang Textual's writer."""

    def __init__(self, adapt: Callable[[str], str]) -> None:
        self._adapt = adapt
        self._file = open(1, "wb", closefd=False)  # noqa: SIM115
        self._handed_over = self._written = self._flushed = 0
        self._shown = False

    def takes_at_once(self, text: str) -> bool:
        """Write a small frame here and now, if it need not wait: to wake the writer's thread costs more than the write.

        The first whole screen too, as the thread would get to it only after the app's next frames. If not, the caller
        must give it to that thread.
        """
        caught_up = self._flushed == self._handed_over
        self._handed_over += 1
        too_large = self._shown and len(text) > _SMALL
        self._shown = self._shown or len(text) > _SMALL
        if sys.platform == "win32" or not caught_up or too_large or not select.select([], [1], [], 0)[1]:
            return False
        self.write(text)
        self.flush()
        return True

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(self._adapt(text).encode(errors="replace"))
        self._written += 1

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()
        self._flushed = self._written


if sys.platform == "win32":
    from textual.drivers.windows_driver import WindowsDriver as _StockDriver
else:
    import asyncio
    import signal
    import threading
    from typing import Any

    from textual import messages
    from textual.drivers.linux_driver import LinuxDriver

    class _SelectableEvent(threading.Event):
        """An event that `select` can wait for, so that an idle app never has to wake up and look."""

        def __init__(self) -> None:
            super().__init__()
            self._reader, self._writer = os.pipe()

        def fileno(self) -> int:
            return self._reader

        def set(self) -> None:
            if not self.is_set():
                super().set()
                os.write(self._writer, b".")

        def clear(self) -> None:
            if self.is_set():
                os.read(self._reader, 1)
                super().clear()

    class _StockDriver(LinuxDriver):
        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, **options)
            self.exit_event = self._ending = _SelectableEvent()
            # From the loop: in the middle of a write, Textual's handlers would wait for ever on the writer's lock.
            for number in (signal.SIGTSTP, signal.SIGCONT):
                if callable(handler := signal.getsignal(number)):
                    asyncio.get_running_loop().add_signal_handler(number, handler, number, None)

        def run_input_thread(self) -> None:
            """As Textual's, but it survives bytes that are not UTF-8, and ends the app when the terminal closes."""
            keys, wait = KeyReader(), None
            while not self.exit_event.is_set():
                if self.fileno not in select.select([self.fileno, self._ending.fileno()], [], [], wait)[0]:
                    events, wait = keys.tick(), None
                elif data := self._read():
                    events, wait = keys.feed(data), ESCAPE_SECONDS
                else:
                    self.send_message(messages.ExitApp())
                    return
                for event in events:
                    self.process_message(event)

        def resume_application_mode(self) -> None:
            """Textual does this on any SIGCONT. Starting twice hangs the exit, and leaves the terminal raw."""
            if is_suspended(self):
                super().resume_application_mode()

        def _read(self) -> bytes:
            try:
                return os.read(self.fileno, 4096)
            except OSError:
                return b""


def local_driver(adapt: Callable[[str], str]) -> type[Driver]:
    """A driver for this terminal, whose output passes through `adapt`."""

    class LocalDriver(_StockDriver):
        screen: _Screen | None = None

        def start_application_mode(self) -> None:
            self.screen = _Screen(adapt)
            set_output(self, self.screen)
            super().start_application_mode()  # type: ignore[no-untyped-call]

        def close(self) -> None:
            self.screen = None
            super().close()

        def write(self, data: str) -> None:
            if not (_UNSENT.fullmatch(data) or (self.screen and self.screen.takes_at_once(data))):
                super().write(data)

    return LocalDriver
