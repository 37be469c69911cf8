"""One SSH connection: its limits, and the key that it has proved it holds.

Everybody passes SSH's own authentication, as a visitor. Who they are is settled afterwards, by the key or by a
password, and never by the SSH user name. `none` is not accepted, or clients would never offer their keys.
"""

import asyncio
import logging
from typing import TYPE_CHECKING, Any

import asyncssh

from paytable.core.table.store import StoreError
from paytable.saves.accounts import Account
from paytable.server.limits import network_of
from paytable.server.ssh.channel import Session
from paytable.server.ssh.handshake import Handshake

if TYPE_CHECKING:
    from paytable.server.server import Server

_GOODBYE_SECONDS = 2
_MOST_KEYS = 32  # that are passed over in search of a player's

log = logging.getLogger(__name__)


class Connection(asyncssh.SSHServer):
    """The base class refuses every kind of forwarding."""

    def __init__(self, server: "Server") -> None:
        self.server = server
        self.address = ""
        self.network = ""
        self.key: str | None = None
        """The fingerprint of the key whose signature was verified."""
        self.account: Account | None = None
        self.session: Session | None = None
        self.playing: asyncio.Task[Any] | None = None
        self.closed = asyncio.Event()
        self._offered: str | None = None
        self._passed_over: set[str] = set()
        self._deadline: asyncio.TimerHandle | None = None

    @property
    def unsent_bytes(self) -> int:
        """asyncssh minds only the window that the client claims to have, and not its own socket."""
        transport = getattr(self._ssh, "_transport", None)  # private, so a test tells us if it goes
        return transport.get_write_buffer_size() if transport else 0

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._ssh = Handshake.take_over(conn)
        self.address = (conn.get_extra_info("peername") or ("unknown",))[0]
        self.network = network_of(self.address)
        loop = asyncio.get_running_loop()
        if refusal := self.server.admit(self):
            log.warning("%s: refused: %s", self.address, refusal)
            loop.call_soon(conn.disconnect, asyncssh.DISC_TOO_MANY_CONNECTIONS, refusal)  # after the version is sent
        else:
            log.info("%s: connected", self.address)
            self._deadline = loop.call_later(
                self.server.limits.sign_in_seconds, self.end, "the time to sign in ran out"
            )

    def connection_lost(self, exc: Exception | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        if self.session:
            self.session.end()
        if self.server.release(self):
            log.info("%s: %s left", self.address, repr(self.account.name) if self.account else "a visitor")
        if self.account:
            self.server.lobby.leave(self.account)
        self.session = None
        self.closed.set()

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
            return not await self.server.admission.knows_key(fingerprint)
        except StoreError:
            return False  # the session meets the same error, and has a terminal to report it on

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
        self.key = self._offered

    def session_requested(self) -> Session | bool:
        if self.session:
            return False  # one screen for each connection, so that the limits on connections mean something
        self.session = Session(self)
        return self.session

    def sign_in(self, account: Account) -> None:
        if self.closed.is_set() or self.account:
            return
        self.account = account
        if self._deadline:
            self._deadline.cancel()
        log.info("%s: signed in as %r", self.address, account.name)
        storage, lobby = self.server.storage, self.server.lobby
        lobby.enter(account)
        lobby.tasks.start(storage.do(storage.accounts.mark_seen, account.id))

    def end(self, farewell: str) -> None:
        if self.session and self.playing and not self.playing.done():
            self.session.end(farewell)
        else:
            self._ssh.disconnect(asyncssh.DISC_BY_APPLICATION, farewell)

    def close_soon(self) -> None:
        """A client hangs up when its session ends. One that does not, or has stopped reading, is cut off."""
        if self._deadline:
            self._deadline.cancel()
        if not self.closed.is_set():
            self._deadline = asyncio.get_running_loop().call_later(_GOODBYE_SECONDS, self._ssh.abort)
