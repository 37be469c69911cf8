"""An account's settings, as a session in the plain mode needs them."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from paytable.saves.accounts import Account
from paytable.server.accounts.practice import AccountPracticeStore
from paytable.server.accounts.settings import settings_of, store_changes
from paytable.server.connections.services import Services
from paytable.session.frontend import Clock

T = TypeVar("T")


class Preferences:
    """A `Frontend`."""

    ascii_only = False

    def __init__(self, services: Services, account: Account) -> None:
        self.clock = Clock()
        self.settings = settings_of(account)
        self._services = services
        self._account = account

    async def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        await store_changes(self._services.storage, self._account, changes)

    async def compute(self, work: Callable[..., T], *args: Any) -> T:
        return await self._services.lobby.thinkers.compute(work, *args)

    def practice_store(self) -> AccountPracticeStore:
        return AccountPracticeStore(self._services.lobby, self._account)
