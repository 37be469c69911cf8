"""Who is at the other end of a connection: a visitor at first, and a player once signed in."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from paytable.core.errors import PaytableError
from paytable.saves.accounts import Account
from paytable.server.accounts.links import Browser, Offer
from paytable.server.accounts.sign_ins import SignIn
from paytable.server.connections.services import Services
from paytable.server.limits import network_of
from paytable.server.player import Player

log = logging.getLogger(__name__)


class Identity:
    def __init__(self, services: Services, address: str, end: Callable[[str], None]) -> None:
        """`end` closes the connection, with a farewell."""
        self.address = address
        self.network = network_of(address)
        self.key: str | None = None
        """The fingerprint of a key that the client has proved it holds."""
        self.browser: str | None = None
        """The token in the client's cookie."""
        self.hand_over: Callable[[str], None] | None = None
        """A browser's way in sets this. It is given a ticket, to spend as a link, when a password has been proved."""
        self.table: int | None = None
        """The table to open first, if they may."""
        self.account: Account | None = None
        self._remembered: Browser | None = None
        self._unlocked: set[int] = set()
        self._services = services
        self._gone = False
        self._end = end
        late = "the time to sign in ran out"
        self._deadline = asyncio.get_running_loop().call_later(services.limits.sign_in_seconds, end, late)

    @property
    def invitation(self) -> Offer | None:
        """That of a visitor who has come by an invitation link."""
        return self._remembered.invitation if self._remembered else None

    @property
    def needs_code(self) -> bool:
        return not (self._services.admission.is_open or self.invitation)

    async def sign_in_by_key(self) -> None:
        """Does nothing unless the key, or the browser, is a player's. Raises PaytableError."""
        if self.key and (account := await self._services.admission.by_key(self.key)):
            self.sign_in(account)
        elif self.browser:
            self._remembered = await self._services.links.recognize(self.address, self.browser)
            if self._remembered and self._remembered.account:
                self.sign_in(self._remembered.account)

    async def join(self, code: str, name: str, password: str) -> Account:
        """A new account, for `sign_in`. Raises as `Admission.by_invitation` does."""
        guest = self._remembered.id if self._remembered and self.invitation else None
        account = await self._services.admission.by_invitation(self.address, code, name, password, self.key, guest)
        await self._take_up_invitation(account)
        return account

    async def by_password(self, name: str, password: str, *, remember_key: bool) -> Account:
        """An account, for `sign_in`. Raises as `Admission.by_password` does."""
        admission, storage = self._services.admission, self._services.storage
        account = await admission.by_password(self.address, name, password, self.key if remember_key else None)
        if self._remembered:
            adopted = await storage.do(storage.tokens.adopt, self._remembered.id, account.id)
            if adopted:
                await self._take_up_invitation(account)
        return account

    def player(self, account: Account) -> Player:
        lobby, admission = self._services.lobby, self._services.admission
        return Player(account, lobby, admission, self._unlocked, self.table, by_browser=self._remembered is not None)

    def sign_in(self, account: Account) -> None:
        if self._gone or self.account:
            return
        self.account = account
        self._deadline.cancel()
        log.info("%s: signed in as %r", self.address, account.name)
        storage, lobby = self._services.storage, self._services.lobby
        sign_in = SignIn(account, self.address, self.key, self._end, hand_over=self.hand_over)
        self._services.admission.sign_ins.add(sign_in)
        lobby.enter(account)
        lobby.tasks.start(storage.do(storage.accounts.mark_seen, account.id, self.key))
        if self._remembered and self._remembered.account:
            sign_in.browser = self._remembered.id
            lobby.tasks.start(storage.do(storage.tokens.mark_used, sign_in.browser))
        elif self.hand_over:
            lobby.tasks.start(self._services.links.remember(sign_in, account.password_hash))

    def leave(self) -> None:
        self._gone = True
        self._deadline.cancel()
        log.info("%s: %s left", self.address, repr(self.account.name) if self.account else "a visitor")
        if self.account:
            self._services.admission.sign_ins.drop(self.account)
            self._services.lobby.leave(self.account)

    async def _take_up_invitation(self, account: Account) -> None:
        """The guest's browser has just become this account's."""
        if self._remembered and (invitation := self.invitation) and invitation.table:
            self._remembered = Browser(self._remembered.id, account)
            self.table = invitation.table
            self._unlocked.add(invitation.table)
            with suppress(PaytableError):  # the account is made, and opening the table will say what is wrong
                await self._services.links.keep_seat(invitation, account)
