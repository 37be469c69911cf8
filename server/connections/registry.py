"""Every open connection, and the limits on how many there may be."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import suppress

from paytable.server.connections.collector import Collector
from paytable.server.connections.connection import Connection
from paytable.server.connections.link import Link
from paytable.server.connections.services import Services
from paytable.server.limits import Refused, network_of

_STOP_SECONDS = 5

log = logging.getLogger(__name__)


class Connections:
    def __init__(self, services: Services) -> None:
        self.host_notice = services.host_notice
        self._services = services
        self._open: set[Connection] = set()
        self._closed_because: str | None = "The server is starting; try again in a moment"
        self._collector = Collector()

    def __iter__(self) -> Iterator[Connection]:
        return iter(list(self._open))  # a copy, so that they can be ended along the way

    def __len__(self) -> int:
        return len(self._open)

    def start(self) -> None:
        self._closed_because = None

    async def stop(self, farewell: str) -> None:
        self._closed_because = "The server is shutting down"
        leaving = list(self._open)
        for connection in leaving:
            connection.end(farewell)
        with suppress(TimeoutError):
            async with asyncio.timeout(_STOP_SECONDS):
                for connection in leaving:
                    await connection.wait_closed()

    def admit(self, link: Link, address: str) -> Connection:
        """Count a new client in, and start its time to sign in. Raises Refused."""
        if refusal := self._closed_because or self._over_limit(network_of(address)):
            log.warning("%s: refused: %s", address, refusal)
            raise Refused(refusal)
        log.info("%s: connected", address)
        connection = Connection(self._services, link, address, self._release)
        self._open.add(connection)
        return connection

    def collect_garbage_if_due(self) -> None:
        self._collector.collect_if_due(len(self._open))

    def _over_limit(self, network: str) -> str | None:
        limits, others = self._services.limits, [each.identity for each in self._open]
        if len(others) >= limits.connections:
            return "The server is full; try again later"
        if sum(other.network == network for other in others) >= limits.connections_per_address:
            return "Too many connections from your address"
        if sum(other.account is None for other in others) >= limits.visitors:
            return "Too many people are signing in; try again in a moment"
        return None

    def _release(self, connection: Connection) -> None:
        self._open.remove(connection)
        self._collector.departures += 1
