"""One client, from being counted in to the goodbye."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from paytable.core.errors import PaytableError
from paytable.core.text.words import sentence
from paytable.server.accounts.settings import settings_of
from paytable.server.connections.identity import Identity
from paytable.server.connections.link import Link
from paytable.server.connections.services import Services
from paytable.server.connections.terminal import RemoteTerminal
from paytable.server.plain.terminal import PlainTerminal

_GOODBYE_SECONDS = 2
_MOST_DROPPED = 16 * 1024 * 1024
_CRASHED = "something went wrong on the server. Your games are saved: connect again to carry on"

log = logging.getLogger(__name__)


class Connection:
    def __init__(self, services: Services, link: Link, address: str, on_lost: Callable[["Connection"], None]) -> None:
        self.link = link
        self.identity = Identity(services, address, self.end)
        self.terminal: RemoteTerminal | PlainTerminal | None = None
        self._services = services
        self._on_lost = on_lost
        self._lost = asyncio.Event()
        self._playing: asyncio.Task[Any] | None = None
        self._farewell: str | None = None
        self._last_call: asyncio.TimerHandle | None = None

    # What a way in reports

    def open(
        self,
        environ: Mapping[str, str],
        columns: int,
        rows: int,
        key: str | None = None,
        *,
        plain: bool = False,
        echo: bool = False,
        piped: bool = False,
        browser: str | None = None,
        table: int | None = None,
    ) -> None:
        """The client is ready to play, on a terminal that `environ` describes (TERM and the like).

        `key` must have been proved, and `browser` is a remembered browser's token. `plain` asks for the plain mode, in
        which `echo` says that the client sends keys, not whole lines, and `piped` that it cannot hide a password.
        `table` is opened first, if the player may.
        """
        self.identity.key = key
        self.identity.browser = browser
        self.identity.table = table
        in_lines = partial(PlainTerminal, self._services, self.link, environ, echo=echo, piped=piped)
        is_plain = plain or environ.get("TERM") == "dumb"
        self.terminal = in_lines() if is_plain else RemoteTerminal(self._services, self.link, environ, columns, rows)
        self._playing = self._services.lobby.tasks.start(self._play(self.terminal, in_lines))

    def receive(self, data: bytes) -> None:
        if self.terminal:
            self.terminal.receive(data)
            if self.terminal.input.dropped > _MOST_DROPPED:
                self._stop("too much input")

    def resize(self, columns: int, rows: int) -> None:
        if self.terminal:
            self.terminal.resize(columns, rows)

    def input_ended(self) -> None:
        if isinstance(self.terminal, PlainTerminal):
            self.terminal.input.end()  # what a pipe has sent is still to be read
        else:
            self._stop("")

    def abandoned(self) -> None:
        """The client will neither send nor read any more, though its link is still open."""
        self._stop("")

    def lost(self) -> None:
        """The link has closed, whichever end closed it."""
        if self._lost.is_set():
            return
        self._lost.set()
        self._stop("")
        if self._last_call:
            self._last_call.cancel()
        self.identity.leave()
        self._on_lost(self)

    # Ending it from this side

    def end(self, farewell: str) -> None:
        """Close the app, and print `farewell` on the restored terminal."""
        if self.terminal:
            self._stop(farewell)
        elif not self._last_call:
            self.link.turn_away(farewell)

    def say_goodbye(self, farewell: str, *, failed: bool) -> None:
        """A client hangs up when it is asked to. One that does not, or has stopped reading, is cut off."""
        if farewell:
            self.link.send(f"{sentence(farewell)}\r\n".encode(errors="replace"))
        if not self._lost.is_set():
            self._last_call = asyncio.get_running_loop().call_later(_GOODBYE_SECONDS, self.link.cut_off)
            self.link.finish(failed=failed)

    async def wait_closed(self) -> None:
        await self._lost.wait()
        if self._playing:
            await asyncio.wait([self._playing])

    def _stop(self, farewell: str) -> None:
        if self._farewell is None:
            self._farewell = farewell
            if self.terminal:
                self.terminal.stop()

    async def _play(self, terminal: RemoteTerminal | PlainTerminal, in_lines: Callable[[], PlainTerminal]) -> None:
        failed = True
        try:
            await self.identity.sign_in_by_key()
            if self._farewell is None and isinstance(terminal, RemoteTerminal):
                if not settings_of(self.identity.account).plain:
                    await terminal.run(self.identity)  # which ends as soon as someone with that setting signs in
                if settings_of(self.identity.account).plain:
                    terminal = self.terminal = in_lines()
            if self._farewell is None and isinstance(terminal, PlainTerminal):
                await terminal.run(self.identity)
            failed = False
        except PaytableError as refusal:
            self._farewell = str(refusal)
        except Exception:
            log.exception("%s: its app crashed", self.identity.address)
            self._farewell = _CRASHED
        finally:
            self.terminal = None
            self.say_goodbye(self._farewell or "", failed=failed)
