"""The SSH server: every connection and every table, in one process."""

import asyncio
import errno
import logging
import os
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import count

import asyncssh
from filelock import FileLock, Timeout

from paytable.core.errors import PaytableError
from paytable.core.table.store import StoreError
from paytable.saves.backups import back_up
from paytable.saves.database import Database
from paytable.saves.errors import DamagedDatabase
from paytable.saves.recovery import advice
from paytable.server.accounts.admission import BANNED, Admission
from paytable.server.connections.collector import Collector
from paytable.server.limits import Limits
from paytable.server.ssh.connection import Connection
from paytable.server.ssh.host_key import host_keys
from paytable.server.storage import Storage
from paytable.server.tables.lobby import Lobby
from paytable.server.tables.notifier import Notifier

_ROUNDS_SECONDS = 1
_BACKUP_ROUNDS = 1800
_STOP_SECONDS = 5

log = logging.getLogger(__name__)


class Server:
    def __init__(self, database: Database, limits: Limits, *, is_open: bool, on_wait: Sequence[str] = ()) -> None:
        self.limits = limits
        self.storage = Storage(database)
        self.admission = Admission(self.storage, limits, is_open=is_open)
        self.lobby = Lobby(self.storage, limits, Notifier(on_wait))
        self.connections: set[Connection] = set()
        self.invite_code = self.storage.accounts.invite_code()  # the first use of the database, which may fail
        self.host_keys = host_keys(database.path.parent)
        self._collector = Collector()
        self._lock = FileLock(database.path.with_name("server.lock"), thread_local=False)
        self._streams = sys.stdout, sys.stderr
        self._ready = False

    async def start(self, host: str, port: int) -> int:
        """Returns the port, which is the system's choice if `port` is 0. Raises PaytableError."""
        self._listener = await self._listen(host, port)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            self._listener.close()
            raise PaytableError(f"another server is already using {self.storage.database.path.parent}") from None
        await self.lobby.catch_up()
        self._ready = True
        self.lobby.tasks.start(self._make_rounds())
        return self._listener.get_port()

    async def stop(self) -> None:
        self._listener.close()
        self.lobby.halt()
        leaving = list(self.connections)
        for connection in leaving:
            connection.end("the server is shutting down. Your games are saved: connect again later to carry on")
        with suppress(TimeoutError):
            async with asyncio.timeout(_STOP_SECONDS):
                for connection in leaving:
                    await connection.closed.wait()
                    if connection.playing:
                        await asyncio.wait([connection.playing])
        await self.lobby.close()
        self._lock.release()

    def admit(self, connection: Connection) -> str | None:
        """Count a new connection in, or say why not."""
        limits, others = self.limits, self.connections
        if not self._ready:
            return "The server is starting; try again in a moment"
        if len(others) >= limits.connections:
            return "The server is full; try again later"
        if sum(other.network == connection.network for other in others) >= limits.connections_per_address:
            return "Too many connections from your address"
        if sum(other.account is None for other in others) >= limits.visitors:
            return "Too many people are signing in; try again in a moment"
        others.add(connection)
        return None

    def release(self, connection: Connection) -> bool:
        """Count a connection out, and say whether it had been counted in."""
        admitted = connection in self.connections
        self.connections.discard(connection)
        self._collector.departures += admitted
        return admitted

    def restore_streams(self) -> None:
        """Each app redirects these for the whole process, and puts back whatever it found, often another app's."""
        sys.stdout, sys.stderr = self._streams

    async def _listen(self, host: str, port: int) -> asyncssh.SSHAcceptor:
        try:
            return await asyncssh.listen(
                host,
                port,
                server_factory=lambda: Connection(self),
                server_host_keys=self.host_keys,
                server_version="Paytable",
                config=None,
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                x11_forwarding=False,
                gss_host=None,
                compression_algs=None,
                login_timeout=0,  # Connection has one clock for SSH's authentication and ours
                keepalive_interval=30,
                keepalive_count_max=3,
                window=64 * 1024,
            )
        except (socket.gaierror, UnicodeError):
            raise PaytableError(f"cannot listen on {host!r}: it is not an address of this machine") from None
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise PaytableError(
                    f"port {port} is already in use; stop what is using it, or pick another with --port"
                ) from None
            raise PaytableError(
                f"cannot listen on {host} port {port}: {os.strerror(error.errno) if error.errno else error}"
            ) from None

    async def _make_rounds(self) -> None:
        database, version = self.storage.database, None
        for rounds in count():
            await asyncio.sleep(_ROUNDS_SECONDS)
            self._collector.collect_if_due(len(self.connections))
            with suppress(StoreError):  # logged by the storage
                latest = await self.storage.do(database.rows, "PRAGMA data_version")
                if latest != version:  # another process has written: one of the host's commands
                    await self._obey_host()
                    version = latest
            if rounds % _BACKUP_ROUNDS == 0:
                self.lobby.tasks.start(self._back_up())

    async def _obey_host(self) -> None:
        accounts = {account.id: account for account in await self.lobby.catch_up()}
        for connection in list(self.connections):
            then = connection.account
            if then and (now := accounts.get(then.id)):
                if now.banned:
                    connection.end(BANNED)
                elif now.password_hash not in (then.password_hash, self.admission.own_changes.get(now.id)):
                    connection.end("the host has reset your password; please connect again")
        await self.lobby.pass_on_from({account.id for account in accounts.values() if account.banned})

    async def _back_up(self) -> None:
        try:
            await asyncio.to_thread(back_up, self.storage.database.path)
        except DamagedDatabase as damage:
            log.error("%s", await asyncio.to_thread(advice, damage.path, damage))
        except StoreError as error:
            log.error("%s", error)
