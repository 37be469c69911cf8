"""Who is at the other end of a connection: a visitor at first, and a player once signed in."""

import asyncio
import logging
from collections.abc import Callable

from paytable.saves.accounts import Account
from paytable.server.accounts.sign_ins import SignIn
from paytable.server.connections.services import Services
from paytable.server.limits import network_of

log = logging.getLogger(__name__)


class Identity:
    def __init__(self, services: Services, address: str, end: Callable[[str], None]) -> None:
        """`end` closes the connection, with a farewell."""
        self.address = address
        self.network = network_of(address)
        self.key: str | None = None
        """The fingerprint of a key that the client has proved it holds."""
        self.account: Account | None = None
        self._services = services
        self._gone = False
        self._end = end
        late = "the time to sign in ran out"
        self._deadline = asyncio.get_running_loop().call_later(services.limits.sign_in_seconds, end, late)

    async def sign_in_by_key(self) -> None:
        """Does nothing unless the key is a player's. Raises PaytableError."""
        if self.key and (account := await self._services.admission.by_key(self.key)):
            self.sign_in(account)

    def sign_in(self, account: Account) -> None:
        if self._gone or self.account:
            return
        self.account = account
        self._deadline.cancel()
        log.info("%s: signed in as %r", self.address, account.name)
        storage, lobby = self._services.storage, self._services.lobby
        self._services.admission.sign_ins.add(SignIn(account, self.address, self.key, self._end))
        lobby.enter(account)
        lobby.tasks.start(storage.do(storage.accounts.mark_seen, account.id, self.key))

    def leave(self) -> None:
        self._gone = True
        self._deadline.cancel()
        log.info("%s: %s left", self.address, repr(self.account.name) if self.account else "a visitor")
        if self.account:
            self._services.admission.sign_ins.drop(self.account)
            self._services.lobby.leave(self.account)
