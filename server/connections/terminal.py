"""A client's terminal, with the app running in it."""

import asyncio
from collections.abc import Mapping
from typing import Any

from textual import events
from textual.geometry import Size

from paytable.server.connections.app import RemoteApp
from paytable.server.connections.driver import Deliver, remote_driver
from paytable.server.connections.identity import Identity
from paytable.server.connections.input import Input
from paytable.server.connections.link import Link
from paytable.server.connections.output import Output
from paytable.server.connections.services import Services
from paytable.tui.terminal.output import Terminal

# The alternate screen, no cursor, no wrapping, marked pastes, and mouse reports.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1000h\x1b[?1003h\x1b[?1006h"
_RESTORE = "\x1b[?1006l\x1b[?1003l\x1b[?1000l\x1b[?2004l\x1b[?7h\x1b[0m\x1b[?1049l\x1b[?25h"


class RemoteTerminal:
    def __init__(self, services: Services, link: Link, environ: Mapping[str, str], columns: int, rows: int) -> None:
        self.input = Input(services.limits)
        self.output = Output(link)
        self.app: RemoteApp | None = None
        self._services = services
        self._link = link
        self._kind = Terminal.described_by(environ)
        self._size = self._clamped(columns, rows)
        self._pumps: list[asyncio.Task[Any]] = []

    async def run(self, identity: Identity) -> None:
        """Run the app until it ends, and leave the terminal as it was found. Raises whatever crashed the app."""
        app = self.app = RemoteApp(self._services, identity, self._kind, announce=self._link.announce)
        app.driver_class = remote_driver(self._start, self._draw)
        try:
            await app.run_async(size=self._size)
        finally:
            self.app = None
            self._services.restore_streams()
            for pump in self._pumps:
                pump.cancel()
            if self._pumps:
                self.output.write(_RESTORE)
        if app.crash:
            raise app.crash

    def receive(self, data: bytes) -> None:
        self.input.receive(data)

    def stop(self) -> None:
        if self.app:
            self.app.exit()

    def resize(self, columns: int, rows: int) -> None:
        size = self._clamped(columns, rows)
        if size != self._size:
            self._size = size
            self.input.add(events.Resize(size, size))

    def _start(self, deliver: Deliver) -> None:
        self.output.write(_ENTER)
        deliver(events.Resize(self._size, self._size))
        start = self._services.lobby.tasks.start
        self._pumps = [start(self.input.deliver(deliver)), start(self.output.repaint_after_stalls(self._repaint))]
        self._services.restore_streams()

    def _draw(self, frame: str) -> None:
        if self.app:
            self.output.draw(self.app.adapt(frame))

    def _repaint(self) -> None:
        if self.app:
            self.app.call_later(self.app.refresh)

    def _clamped(self, columns: int, rows: int) -> Size:
        """A client that does not know its size says 0."""
        limits = self._services.limits
        return Size(min(columns if columns > 0 else 80, limits.columns), min(rows if rows > 0 else 24, limits.rows))
