"""One SSH client, and the key that it has proved it holds.

Everybody passes SSH's own authentication, as a visitor. Who they are is settled afterwards, by the key or by a
password, and never by the SSH user name. `none` is not accepted, or clients would never offer their keys.
"""

import asyncio

import asyncssh

from paytable.core.table.store import StoreError
from paytable.server.accounts.admission import Admission
from paytable.server.connections.connection import Connection
from paytable.server.connections.registry import Connections
from paytable.server.limits import Refused
from paytable.server.ssh.channel import Channel
from paytable.server.ssh.handshake import Handshake
from paytable.server.ssh.link import SshLink

_MOST_KEYS = 32  # that are passed over in search of a player's


class SshClient(asyncssh.SSHServer):
    """The base class refuses every kind of forwarding."""

    def __init__(self, connections: Connections, admission: Admission) -> None:
        self._connections = connections
        self._admission = admission
        self._connection: Connection | None = None
        self._offered: str | None = None
        self._proved: str | None = None
        self._passed_over: set[str] = set()
        self._has_channel = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._ssh = Handshake.take_over(conn)
        self._link = SshLink(conn)
        try:
            self._connection = self._connections.admit(self._link, (conn.get_extra_info("peername") or ("unknown",))[0])
        except Refused as refusal:  # told after the version is sent
            asyncio.get_running_loop().call_soon(conn.disconnect, asyncssh.DISC_TOO_MANY_CONNECTIONS, str(refusal))

    def connection_lost(self, exc: Exception | None) -> None:
        if self._connection:
            self._connection.lost()

    def public_key_auth_supported(self) -> bool:
        return True

    async def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Called for a mere offer too, with no signature, so the key counts only once `auth_completed` follows."""
        fingerprint = key.get_fingerprint()
        if await self._should_pass_over(fingerprint):
            self._passed_over.add(fingerprint)
            self._ssh.ask_for_keys_again()
            return False
        self._offered = fingerprint
        return True

    async def _should_pass_over(self, fingerprint: str) -> bool:
        """A player's key may come after an unknown one. Only a client that will offer this one again can be asked."""
        if not self._ssh.can_repeat_keys or fingerprint in self._passed_over or len(self._passed_over) >= _MOST_KEYS:
            return False
        try:
            return not await self._admission.knows_key(fingerprint)
        except StoreError:
            return False  # signing in meets the same error, and has a terminal to report it on

    def kbdint_auth_supported(self) -> bool:
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        self._offered = None  # whatever was offered before has not been proved
        return True

    def password_auth_supported(self) -> bool:
        return True

    def validate_password(self, username: str, password: str) -> bool:
        """For a client that knows no other way. Any password will do: the game asks for the real one."""
        self._offered = None
        return True

    def auth_completed(self) -> None:
        self._proved = self._offered

    def session_requested(self) -> Channel | bool:
        if self._has_channel or not self._connection:
            return False  # one screen for each connection, so that the limits on connections mean something
        self._has_channel = True
        return Channel(self._connection, self._link, self._proved, plain=self._ssh.asks_for_plain)
