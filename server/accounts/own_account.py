"""What players can do to their own accounts."""

import logging
from enum import Enum, auto

from paytable.saves.accounts import Account, Key
from paytable.saves.tokens import Grant
from paytable.server.accounts.admission import DELETED, Admission
from paytable.server.accounts.links import Links
from paytable.server.accounts.sign_ins import SignIn
from paytable.server.tables.lobby import Lobby

log = logging.getLogger(__name__)


class Revoking(Enum):
    """Which keys go with the old password."""

    OTHERS = auto()
    ALL = auto()
    NONE = auto()


class OwnAccount:
    """One connection's view. Call `admission.confirm` before each change. Every method may raise PaytableError."""

    def __init__(self, account: Account, admission: Admission, lobby: Lobby) -> None:
        self._account = account
        self._admission = admission
        self._sign_ins = admission.sign_ins
        self._lobby = lobby
        self._links = Links(admission, lobby)
        self._do = lobby.storage.do
        self._accounts = lobby.storage.accounts

    @property
    def this_key(self) -> str | None:
        return self._sign_ins.key_of(self._account)

    @property
    def this_browser(self) -> int | None:
        return self._sign_ins.browser_of(self._account)

    @property
    def other_connections(self) -> list[SignIn]:
        return self._sign_ins.others(self._account)

    async def keys(self) -> list[Key]:
        return await self._do(self._accounts.keys_of, self._account.id)

    async def browsers_and_links(self) -> list[Grant]:
        grants = await self._do(self._lobby.storage.tokens.of, self._account.id)
        return [each for each in grants if each.table is None or self._links.offer(each, self._account)]

    def name_of(self, grant: Grant) -> str:
        if table := self._lobby.directory.get(grant.table):
            return f"Invitation to {table.title}"
        return grant.label if grant.kind == "browser" else "Personal link"

    def needs_password_to_forget(self, grant: Grant) -> bool:
        """Not for signing out here: someone who came by the host's link may not know theirs."""
        return grant.kind == "browser" and grant.id != self.this_browser

    async def forget(self, grant: Grant) -> None:
        """Connections that came by it end too, even this one."""
        log.info("%r forgot a %s", self._account.name, grant.kind)
        await self._links.revoke(grant)

    async def holiday_until(self) -> float | None:
        now = await self._do(self._accounts.named, self._account.name)
        return now.holiday_until if now else None

    async def revoke(self, fingerprint: str) -> None:
        """Other connections that came with this key end too."""
        await self._do(self._accounts.revoke_key, self._account.id, fingerprint)
        log.info("%r revoked the key %s", self._account.name, fingerprint)
        for other in self.other_connections:
            if other.key == fingerprint:
                self._sign_ins.end(other, "this computer's key has been revoked; sign in with your password")

    def sign_out(self, other: SignIn) -> None:
        self._sign_ins.end(other, "you have been signed out from another connection")

    async def change_password(self, password: str, revoking: Revoking) -> int:
        """Signs out every other connection, and revokes every token. Returns how many keys were revoked."""
        hashed = await self._admission.hash_new_password(self._account, password)
        this_key = [self.this_key] if self.this_key else []
        keep = {Revoking.OTHERS: this_key, Revoking.ALL: [], Revoking.NONE: None}[revoking]
        revoked = await self._do(self._accounts.set_password, self._account.id, hashed, keep)
        log.info("%r changed their password", self._account.name)
        for other in self.other_connections:
            self._sign_ins.end(other, "your password has been changed; sign in with the new one")
        if here := self._sign_ins.of(self._account):
            await self._links.remember(here, hashed)
        return revoked

    async def delete(self) -> None:
        """Ends every connection, this one too."""
        await self._do(self._accounts.remove, self._account.id)
        log.info("%r deleted their account", self._account.name)
        # The lobby's own task, as this connection's tasks are about to be cancelled.
        self._lobby.tasks.start(self._lobby.remove_account(self._account.id))
        for each in self._sign_ins:
            if each.account.id == self._account.id:
                self._sign_ins.end(each, DELETED)
