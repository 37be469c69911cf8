"""One SSH session: a terminal with the app in it, and nothing else."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import asyncssh
from textual import events
from textual.geometry import Size
from textual.message import Message

from paytable.core.errors import PaytableError
from paytable.core.text.words import sentence
from paytable.server.connections.app import RemoteApp
from paytable.server.connections.driver import RESTORE
from paytable.server.connections.input import Input
from paytable.tui.terminal.output import Terminal

if TYPE_CHECKING:
    from paytable.server.ssh.connection import Connection

_BUFFERED = 128 * 1024  # bytes that may wait for a client before its frames are dropped
_MOST_DROPPED = 16 * 1024 * 1024
_STALL_CHECK_SECONDS = 0.25

log = logging.getLogger(__name__)


class Session(asyncssh.SSHServerSession[bytes]):
    """The base class refuses commands and subsystems, SFTP among them."""

    def __init__(self, connection: "Connection") -> None:
        self.connection = connection
        self.server = connection.server
        self.app: RemoteApp | None = None
        self._input = Input(self.server.limits)
        self._farewell: str | None = None
        self._helpers: list[asyncio.Task[Any]] = []
        self._stalled = False
        self._size = Size()

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        self.connection.playing = self.server.lobby.tasks.start(self._run())

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        size = self._clamped(width, height)
        if size != self._size:
            self._size = size
            self._input.add(events.Resize(size, size))

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self._input.receive(data)
        if self._input.dropped > _MOST_DROPPED:
            self.end("too much input")

    def eof_received(self) -> bool:
        self.end()
        return True  # the way out stays open, for restoring the terminal

    def connection_lost(self, exc: Exception | None) -> None:
        self.end()

    def end(self, farewell: str = "") -> None:
        """Close the app. `farewell` is printed on the restored terminal."""
        if self._farewell is None:
            self._farewell = farewell
            if self.app:
                self.app.exit()

    def start_screen(self, codes: str, send: Callable[[Message], None]) -> None:
        self._write(codes)
        send(events.Resize(self._size, self._size))
        self._helpers.append(self.server.lobby.tasks.start(self._input.deliver(send)))
        self.server.restore_streams()

    def draw(self, text: str) -> None:
        """Frames for a client that has stopped reading are dropped, and it gets a whole new one when it reads again."""
        if self._stalled or self.app is None:
            return
        self._write(self.app.adapt(text))
        if self._backlog() > _BUFFERED:
            self._stalled = True
            self._helpers[1:] = [self.server.lobby.tasks.start(self._repaint_when_read(self.app))]

    async def _repaint_when_read(self, app: RemoteApp) -> None:
        while self._backlog():  # noqa: ASYNC110 - asyncssh has no event for its socket draining
            await asyncio.sleep(_STALL_CHECK_SECONDS)
        self._stalled = False
        app.call_later(app.refresh)

    async def _run(self) -> None:
        failed = True
        try:
            await self._play()
            failed = False
        except PaytableError as refusal:
            self._farewell = str(refusal)
        except Exception:
            log.exception("%s: its app crashed", self.connection.address)
            self._farewell = "something went wrong on the server. Your games are saved: connect again to carry on"
        finally:
            for helper in self._helpers:
                helper.cancel()
            self._write(RESTORE if self._helpers else "")
            self._write(f"{sentence(self._farewell)}\r\n" if self._farewell else "")
            self._channel.exit(int(failed))
            self.app = None
            self.server.restore_streams()
            self.connection.close_soon()

    async def _play(self) -> None:
        term = self._channel.get_terminal_type()
        if term is None:
            raise PaytableError("this server is a game, and needs a terminal: connect with `ssh -t`")
        if self.connection.key and (account := await self.server.admission.by_key(self.connection.key)):
            self.connection.sign_in(account)
        if self._farewell is not None:
            return
        self.app = RemoteApp(self, Terminal.described_by({**self._channel.get_environment(), "TERM": term}))
        self._size = self._clamped(*self._channel.get_terminal_size()[:2])
        await self.app.run_async(size=self._size)
        if self.app.crash:
            raise self.app.crash

    def _clamped(self, width: int, height: int) -> Size:
        limits = self.server.limits
        return Size(min(width or 80, limits.columns), min(height or 24, limits.rows))

    def _backlog(self) -> int:
        return self._channel.get_write_buffer_size() + self.connection.unsent_bytes

    def _write(self, text: str) -> None:
        with suppress(OSError):  # the channel has closed, and the app is on its way out
            self._channel.write(text.encode(errors="replace"))
