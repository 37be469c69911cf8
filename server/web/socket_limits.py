"""Limits on the sockets that are not yet players' connections, which have limits of their own."""

import asyncio
from collections.abc import Callable
from typing import cast

from paytable.server.limits import Limits, network_of

_SOCKETS_PER_PAGE = 6  # as many as a browser opens at once
_MOST_SECONDS = 60


class SocketLimits:
    def __init__(self, limits: Limits, is_proxy: Callable[[str], bool]) -> None:
        self._limits = limits
        self._is_proxy = is_proxy
        self._open: dict[asyncio.Transport, tuple[str, asyncio.TimerHandle]] = {}

    def protocol(self, handler: Callable[[], asyncio.Protocol]) -> asyncio.Protocol:
        """For a new socket, which goes on to a `handler` if there is room for it."""
        return _Arrival(self._admit, handler)

    def release(self, transport: asyncio.Transport | None) -> None:
        """It may stay for as long as it likes."""
        if transport in self._open:
            self._open.pop(transport)[1].cancel()

    def close(self) -> None:
        for transport in list(self._open):
            self._cut_off(transport)

    def _admit(self, transport: asyncio.Transport) -> bool:
        for gone in [each for each in self._open if each.is_closing() and not each.get_write_buffer_size()]:
            self.release(gone)
        address = (transport.get_extra_info("peername") or ("unknown",))[0]
        network, limits = network_of(address), self._limits
        from_there = 0 if self._is_proxy(address) else sum(other == network for other, _ in self._open.values())
        if (
            len(self._open) >= _SOCKETS_PER_PAGE * limits.visitors
            or from_there >= _SOCKETS_PER_PAGE * limits.connections_per_address
        ):
            return False
        seconds = min(_MOST_SECONDS, limits.sign_in_seconds)
        self._open[transport] = network, asyncio.get_running_loop().call_later(seconds, self._cut_off, transport)
        return True

    def _cut_off(self, transport: asyncio.Transport) -> None:
        self.release(transport)
        transport.abort()


class _Arrival(asyncio.Protocol):
    def __init__(self, admit: Callable[[asyncio.Transport], bool], handler: Callable[[], asyncio.Protocol]) -> None:
        self._admit = admit
        self._handler = handler

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        socket = cast(asyncio.Transport, transport)
        if self._admit(socket):
            handler = self._handler()
            socket.set_protocol(handler)
            handler.connection_made(socket)
        else:
            socket.abort()
