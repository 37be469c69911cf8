"""The app in one SSH session."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from paytable.core.errors import PaytableError
from paytable.saves.accounts import Account
from paytable.saves.settings import Settings, format_settings, parse_settings
from paytable.server.connections.driver import driver_for
from paytable.server.player import Player
from paytable.server.screens.lobby import LobbyPage
from paytable.server.screens.signing_in import Visitor
from paytable.server.screens.welcome import Welcome
from paytable.tui.app import PaytableApp
from paytable.tui.old.screens.page import Page
from paytable.tui.terminal.output import Terminal

if TYPE_CHECKING:
    from paytable.server.ssh.channel import Session

T = TypeVar("T")


class RemoteApp(PaytableApp):
    def __init__(self, session: "Session", terminal: Terminal) -> None:
        self._server = session.server
        self._connection = session.connection
        self._chosen_as_visitor: dict[str, Any] = {}
        super().__init__(_settings_of(self._connection.account), terminal)
        self.driver_class = driver_for(session)

    def get_default_screen(self) -> Page:
        if account := self._connection.account:
            return self._lobby(account)
        return Welcome(Visitor(self._server.admission, self._connection.address, self._connection.key, self._let_in))

    def on_mount(self) -> None:
        self._server.restore_streams()

    async def store_settings(self, changes: dict[str, Any]) -> None:
        if account := self._connection.account:
            storage = self._server.storage
            await storage.do(storage.accounts.set_settings, account.id, format_settings(self.settings))
        else:
            self._chosen_as_visitor |= changes

    async def compute(self, work: Callable[..., T], *args: Any) -> T:
        return await self._server.lobby.thinkers.compute(work, *args)

    def _let_in(self, account: Account) -> Page:
        self._connection.sign_in(account)
        self.settings = replace(_settings_of(account), **self._chosen_as_visitor)
        self.theme = self.settings.theme
        if self._chosen_as_visitor:
            self.call_later(self._store_visitors_choices)
        return self._lobby(account)

    async def _store_visitors_choices(self) -> None:
        with suppress(PaytableError):  # they still hold for this visit
            await self.store_settings(self._chosen_as_visitor)

    def _lobby(self, account: Account) -> LobbyPage:
        return LobbyPage(Player(account, self._server.lobby, self._server.admission))


def _settings_of(account: Account | None) -> Settings:
    with suppress(PaytableError):
        if account:
            return parse_settings(account.settings)
    return Settings()
