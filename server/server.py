"""The server: every connection and every table, in one process."""

import asyncio
import logging
import socket
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from itertools import count

from filelock import FileLock, Timeout

from paytable.core.errors import PaytableError
from paytable.core.table.store import StoreError
from paytable.saves.backups import back_up
from paytable.saves.database import Database
from paytable.saves.errors import DamagedDatabase
from paytable.saves.recovery import advice
from paytable.server.accounts.admission import Admission
from paytable.server.connections.registry import Connections
from paytable.server.connections.services import Services
from paytable.server.host_orders import HostOrders
from paytable.server.limits import Limits
from paytable.server.notices.addresses import Address, is_unspecified
from paytable.server.notices.post import Post
from paytable.server.notices.sender import Senders
from paytable.server.ssh.host_key import host_keys
from paytable.server.ssh.listener import listen
from paytable.server.storage import Storage
from paytable.server.tables.lobby import Lobby
from paytable.server.tables.notifier import Notifier
from paytable.server.web_options import WebOptions

_ROUNDS_SECONDS = 1
_BACKUP_ROUNDS = 1800
_SHUTTING_DOWN = "the server is shutting down. Your games are saved: connect again later to carry on"

log = logging.getLogger(__name__)


class Server:
    def __init__(
        self,
        database: Database,
        limits: Limits,
        *,
        is_open: bool,
        on_wait: Sequence[str] = (),
        senders: Senders | None = None,
    ) -> None:
        self.limits = limits
        self.storage = Storage(database)
        self.admission = Admission(self.storage, limits, is_open=is_open)
        self.post = Post(self.storage, senders)
        self.lobby = Lobby(self.storage, limits, Notifier(on_wait), self.post)
        self.services = Services(limits, self.storage, self.admission, self.lobby)
        self.connections = Connections(self.services)
        self.host_orders = HostOrders(self.storage, self.admission, self.lobby, self.connections)
        self.invite_code = self.storage.accounts.invite_code()
        self.host_keys = host_keys(database.path.parent)
        self._lock = FileLock(database.path.with_name("server.lock"), thread_local=False)
        self.web_url, self.web_port = "", 0
        self._closing = AsyncExitStack()

    async def start(self, host: str, port: int, public: Address | None = None, web: WebOptions | None = None) -> int:
        """Returns the port, which is the system's choice if `port` is 0. Raises PaytableError.

        `public` is where players reach it, if that is not where it listens. With `web`, it serves browsers too.
        """
        self._listener = await listen(host, port, self.host_keys, self.connections, self.admission)
        try:
            if web:
                await self._listen_for_browsers(web)
            self._take_lock()
        except PaytableError:
            self._listener.close()
            await self._closing.aclose()
            raise
        with suppress(StoreError):  # logged, and a full disk must not stop the server from starting
            await self.services.links.serve_at(self.web_url)
        await self.host_orders.obey_if_new()  # which also fills the lobby
        self.connections.start()
        self.lobby.tasks.start(self._make_rounds())
        port = self._listener.get_port()
        public = public or Address(socket.gethostname() if is_unspecified(host) else host)
        self.ssh_command = f"ssh -p {public.port or port} {public.host}"
        self.post.start(self.ssh_command)
        return port

    async def stop(self) -> None:
        self._listener.close()
        self.lobby.halt()
        await self.connections.stop(_SHUTTING_DOWN)
        await self._closing.aclose()
        await self.lobby.close()
        await self.post.stop()
        self._lock.release()

    async def _listen_for_browsers(self, options: WebOptions) -> None:
        from paytable.server.web.listener import WebListener

        listener = await WebListener(options, self.services, self.connections).start()
        self._closing.push_async_callback(listener.stop)
        self.web_url, self.web_port = listener.url, listener.port

    def _take_lock(self) -> None:
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise PaytableError(f"another server is already using {self.storage.database.path.parent}") from None

    async def _make_rounds(self) -> None:
        for rounds in count():
            await asyncio.sleep(_ROUNDS_SECONDS)
            self.connections.collect_garbage_if_due()
            with suppress(StoreError):  # logged by the storage
                await self.host_orders.obey_if_new()
            if rounds % _BACKUP_ROUNDS == 0:
                self.lobby.tasks.start(self._back_up())

    async def _back_up(self) -> None:
        try:
            await asyncio.to_thread(back_up, self.storage.database.path)
        except DamagedDatabase as damage:
            log.error("%s", await asyncio.to_thread(advice, damage.path, damage))
        except StoreError as error:
            log.error("%s", error)
