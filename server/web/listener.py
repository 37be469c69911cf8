"""The port that browsers connect to."""

import asyncio
import logging
from functools import partial
from typing import Self

from aiohttp import web

from paytable.server.connections.registry import Connections
from paytable.server.connections.services import Services
from paytable.server.ports import listening_on
from paytable.server.web.files import Files
from paytable.server.web.guards import Guards
from paytable.server.web.routes import Routes
from paytable.server.web.socket_limits import SocketLimits
from paytable.server.web.tabs import Tabs
from paytable.server.web_options import WebOptions

_LONGEST_BODY = 1024
_TABLE = "{table:[0-9]{1,15}}"

# aiohttp would quote a malformed request, cookie and all.
_unlogged = logging.Logger("paytable.server.web.aiohttp", logging.CRITICAL + 1)


class WebListener:
    url: str
    """Where players reach it."""
    port: int

    def __init__(self, options: WebOptions, services: Services, connections: Connections) -> None:
        self._options = options
        self._guards = Guards(options)
        self._sockets = SocketLimits(services.limits, self._guards.is_proxy)
        self._routes = Routes(services, self._guards, is_https=options.is_https)
        self._tabs = Tabs(connections, services.lobby.directory, self._sockets)
        self._runner = web.AppRunner(
            self._application(),
            access_log=None,
            logger=_unlogged,
            auto_decompress=False,
            keepalive_timeout=5,
            lingering_time=1,
            shutdown_timeout=1,
        )

    async def start(self) -> Self:
        """Raises PaytableError."""
        options, loop = self._options, asyncio.get_running_loop()
        await self._runner.setup()
        handler = self._runner.server
        assert handler
        with listening_on(options.host, options.port, "--web"):
            protocol = partial(self._sockets.protocol, handler)
            self._listener = await loop.create_server(protocol, options.host, options.port)
        self.port = self._listener.sockets[0].getsockname()[1]
        host = f"[{options.host}]" if ":" in options.host else options.host
        self.url = options.public_url or f"http://{host}:{self.port}"
        return self

    async def stop(self) -> None:
        """After the connections have been told goodbye."""
        self._listener.close()
        self._sockets.close()
        await self._runner.cleanup()

    def _application(self) -> web.Application:
        files, routes = Files(), self._routes
        app = web.Application(middlewares=[self._guards.check], client_max_size=_LONGEST_BODY)
        app.on_response_prepare.append(self._guards.add_headers)
        app.add_routes(
            [
                *(web.get(path, files.page) for path in ("/", f"/table/{_TABLE}", "/records")),
                web.get("/static/{version}/{name:.+}", files.static),
                web.get("/ws", self._connect, allow_head=False),
                web.post("/check", routes.check),
                web.post("/links/look", routes.look),
                web.post("/links/spend", routes.spend),
                web.post("/sign-out", routes.sign_out),
                web.get("/records.json", routes.records),
                web.get(f"/records/{_TABLE}", routes.record),
                web.get(f"/records/{_TABLE}/statements.csv", routes.statements),
            ]
        )
        return app

    async def _connect(self, request: web.Request) -> web.StreamResponse:
        address, browser = self._guards.address_of(request), self._routes.browser_of(request)
        return await self._tabs.serve(request, address, browser)
