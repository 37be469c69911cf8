"""Bytes to a browser."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from paytable.core.text.words import sentence
from paytable.server.connections.link import State
from paytable.server.web.messages import Goodbye, Message

_GOODBYE_SECONDS = 2
_MOST_UNSENT = 8 * 2**20  # frames are dropped long before this, but other messages are not


class WebLink:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.state: State | None = None
        self.on_announce: Callable[[], None] = lambda: None
        self._socket = socket
        self._transport = transport
        self._waiting: deque[tuple[bytes, WSMsgType]] = deque()
        self._waiting_bytes = 0
        self._more = asyncio.Event()
        self._finished = False

    @property
    def unsent_bytes(self) -> int:
        return self._waiting_bytes + self._transport.get_write_buffer_size()

    def send(self, data: bytes) -> None:
        self._queue(data, WSMsgType.BINARY)

    def tell(self, message: Message) -> None:
        self._queue(msgspec.json.encode(message), WSMsgType.TEXT)

    def announce(self, state: State) -> None:
        self.state = state
        self.on_announce()

    def finish(self, *, failed: bool) -> None:
        """The page hangs up. Closing from this end could reset the socket before the goodbye had been read."""
        last = self._waiting[-1][0] if self._waiting else b""  # a farewell is the only line that ends as a terminal's
        self._say_last(Goodbye(last.decode().strip() if last.endswith(b"\r\n") else ""))

    def turn_away(self, reason: str) -> None:
        self._say_last(Goodbye(sentence(reason), refused=True))
        asyncio.get_running_loop().call_later(_GOODBYE_SECONDS, self.cut_off)

    def cut_off(self) -> None:
        self._transport.abort()

    async def deliver(self) -> None:
        """Runs until the goodbye has been sent, or the client has gone."""
        with suppress(ConnectionError):
            while self._waiting or not self._finished:
                await self._more.wait()
                self._more.clear()
                while self._waiting:
                    data, kind = self._waiting.popleft()
                    self._waiting_bytes -= len(data)
                    await self._socket.send_frame(data, kind)
        self._finished = True

    def _say_last(self, goodbye: Goodbye) -> None:
        self.tell(goodbye)
        self._finished = True

    def _queue(self, data: bytes, kind: WSMsgType) -> None:
        if self._waiting_bytes > _MOST_UNSENT:
            self.cut_off()
        elif not (self._finished or self._transport.is_closing()):
            self._waiting.append((data, kind))
            self._waiting_bytes += len(data)
            self._more.set()
