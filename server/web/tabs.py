"""The browser tabs that are connected, each by its WebSocket."""

import asyncio
import logging
from contextlib import suppress
from time import monotonic

import msgspec
from aiohttp import WSMsgType, web

from paytable.server.connections.connection import Connection
from paytable.server.connections.registry import Connections
from paytable.server.limits import Refused
from paytable.server.tables.directory import Directory
from paytable.server.web.link import WebLink
from paytable.server.web.messages import Hello, Ping, Pong, Resize, Status, Ticket
from paytable.server.web.socket_limits import SocketLimits

_XTERM = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
_LONGEST_MESSAGE = 16 * 1024
_MOST_MESSAGES = 1000  # in a second; a moving mouse sends a tenth of that
_HEARTBEAT_SECONDS = 30
_FROM_THE_PAGE: msgspec.json.Decoder[Hello | Resize | Ping] = msgspec.json.Decoder(Hello | Resize | Ping)

log = logging.getLogger(__name__)


class Tabs:
    def __init__(self, connections: Connections, directory: Directory, sockets: SocketLimits) -> None:
        self._sockets = sockets
        self._connections = connections
        self._directory = directory
        self._open: set[Tab] = set()

    async def serve(self, request: web.Request, address: str, browser: str | None) -> web.WebSocketResponse:
        # Without compression, whose state would cost each connection more memory than its app's frames do.
        socket = web.WebSocketResponse(
            max_msg_size=_LONGEST_MESSAGE, heartbeat=_HEARTBEAT_SECONDS, autoping=False, compress=False, timeout=2
        )
        transport = request.transport
        await socket.prepare(request)
        assert transport  # or `prepare` would have raised
        link = WebLink(socket, transport)
        try:
            tab = Tab(self._connections.admit(link, address), link, browser, self._directory)
        except Refused as refusal:
            link.turn_away(str(refusal))
            await link.deliver()
            await socket.close()
            return socket
        self._sockets.release(transport)
        self._open.add(tab)
        self._directory.listeners.add(self._tables_changed)
        try:
            await tab.run(socket)
        finally:
            self._open.remove(tab)
            if not self._open:
                self._directory.listeners.discard(self._tables_changed)
        return socket

    def _tables_changed(self) -> None:
        awaited = _awaited_accounts(self._directory)
        for tab in self._open:
            tab.report(awaited)


class Tab:
    def __init__(self, connection: Connection, link: WebLink, browser: str | None, directory: Directory) -> None:
        self._connection = connection
        self._link = link
        self._browser = browser
        self._greeted = False
        self._status: Status | None = None
        link.on_announce = lambda: self.report(_awaited_accounts(directory))
        connection.identity.hand_over = lambda ticket: link.tell(Ticket(ticket))

    async def run(self, socket: web.WebSocketResponse) -> None:
        """Until the socket has closed."""
        delivering = asyncio.create_task(self._link.deliver())
        try:
            with suppress(ConnectionError):
                await self._listen(socket)
        except (Refused, msgspec.DecodeError, RecursionError) as fault:
            why = fault if isinstance(fault, Refused) else "a message that the page never sends"
            log.warning("%s: cut off: %s", self._connection.identity.address, why)
        finally:
            self._connection.lost()
            delivering.cancel()
            self._link.cut_off()

    def report(self, awaited: set[int | None]) -> None:
        state, account = self._link.state, self._connection.identity.account
        if state:
            status = Status(state, account.name, account.id in awaited) if account else Status(state, None, False)
            if status != self._status:
                self._status = status
                self._link.tell(status)

    async def _listen(self, socket: web.WebSocketResponse) -> None:
        second, count = 0, 0
        async for message in socket:
            now = int(monotonic())
            second, count = now, count + 1 if now == second else 1
            if count > _MOST_MESSAGES:
                raise Refused("too many messages")
            if message.type is WSMsgType.BINARY:
                self._connection.receive(message.data)
            elif message.type is WSMsgType.TEXT:
                self._obey(_FROM_THE_PAGE.decode(message.data))
            elif message.type is WSMsgType.PING and not self._link.unsent_bytes:
                await socket.pong(message.data)

    def _obey(self, message: Hello | Resize | Ping) -> None:
        match message:
            case Hello(columns, rows, plain, table):
                if self._greeted:
                    raise Refused("a second hello")
                self._greeted = True
                self._connection.open(_XTERM, columns, rows, plain=plain, browser=self._browser, table=table)
            case Resize(columns, rows):
                self._connection.resize(columns, rows)
            case Ping() if not self._link.unsent_bytes:  # whatever is waiting will do as an answer
                self._link.tell(Pong())


def _awaited_accounts(directory: Directory) -> set[int | None]:
    return {table.awaited_account for table in directory if not table.over}
