"""The app that one connection sees."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from typing import Any, TypeVar

from msgspec.structs import replace
from textual import events
from textual.screen import Screen
from textual.widgets import Input

from paytable.core.errors import PaytableError
from paytable.core.records.history import History
from paytable.saves.accounts import Account
from paytable.server.accounts.practice import AccountPracticeStore
from paytable.server.accounts.settings import settings_of, store_changes
from paytable.server.connections.identity import Identity
from paytable.server.connections.link import State
from paytable.server.connections.services import Services
from paytable.server.screens.host_banner import HostBanner
from paytable.server.screens.lobby import LobbyPage
from paytable.server.screens.signing_in import Visitor
from paytable.server.screens.spreadsheet import spreadsheet_screen
from paytable.server.screens.welcome import Welcome
from paytable.tui.app import PaytableApp
from paytable.tui.drawing.cells import Frame
from paytable.tui.terminal.output import Terminal

T = TypeVar("T")


class RemoteApp(PaytableApp):
    def __init__(
        self,
        services: Services,
        identity: Identity,
        terminal: Terminal,
        *,
        announce: Callable[[State], None] = lambda _: None,
    ) -> None:
        self._announce = announce
        self._services = services
        self._identity = identity
        self._chosen_as_visitor: dict[str, Any] = {}
        self._banner = HostBanner(self)
        super().__init__(settings_of(self._identity.account), terminal)

    def get_default_screen(self) -> Screen[None]:
        if account := self._identity.account:
            return self._lobby(account)
        return Welcome(Visitor(self._identity, self._let_in))

    def on_mount(self) -> None:
        self._services.restore_streams()
        self._services.host_notice.listeners.add(self._notice_may_differ)
        self.screen_change_signal.subscribe(self, lambda _: self._screen_changed(), immediate=True)
        self._screen_changed()

    def on_descendant_focus(self) -> None:
        self._state_may_differ()

    def on_descendant_blur(self) -> None:
        self._state_may_differ()

    def on_unmount(self) -> None:
        self._services.host_notice.listeners.discard(self._notice_may_differ)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, (events.Key, events.MouseDown)):
            self._banner.key_pressed()
        await super().on_event(event)

    def frame(self, screen: Screen[Any], *, at_once: bool) -> AbstractContextManager[Frame | None]:  # type: ignore[override]
        """A frame that is written at once would draw over the banner."""
        return super().frame(screen, at_once=at_once and not self._banner.covers_page)

    async def store_settings(self, changes: dict[str, Any]) -> None:
        if account := self._identity.account:
            await store_changes(self._services.storage, account, changes)
        else:
            self._chosen_as_visitor |= changes

    async def compute(self, work: Callable[..., T], *args: Any) -> T:
        return await self._services.lobby.thinkers.compute(work, *args)

    def practice_store(self) -> AccountPracticeStore:
        assert self._identity.account  # only the lobby and its tables lead to practice
        return AccountPracticeStore(self._services.lobby, self._identity.account)

    def spreadsheet_screen(self, history: History) -> Screen[None]:
        return spreadsheet_screen(self._services.storage.web_address)

    def _screen_changed(self) -> None:
        self._notice_may_differ()
        self._state_may_differ()

    def _state_may_differ(self) -> None:
        self.call_later(self._announce_state)

    def _announce_state(self) -> None:
        if not (self.is_running and self.screen_stack):
            return
        tables = (getattr(screen, "table_id", None) for screen in reversed(self.screen_stack))
        table, field = next(filter(None, tables), None), self.screen.focused
        laid_out = self.screen.screen_layout_refresh_signal
        laid_out.unsubscribe(self)
        if isinstance(field, Input):
            laid_out.subscribe(self, lambda _: self._state_may_differ(), immediate=True)  # the field may move
            self._announce(State(table=table, typing=True, row=field.region.y, secret=field.password))
        else:
            self._announce(State(table=table))

    def _notice_may_differ(self) -> None:
        self.call_later(self._show_notice)

    def _show_notice(self) -> None:
        if self._identity.account and self.screen_stack:
            self._banner.show(self._services.host_notice.text)

    def _let_in(self, account: Account) -> LobbyPage:
        self._identity.sign_in(account)
        self.settings = replace(settings_of(account), **self._chosen_as_visitor)
        self.theme = self.settings.theme
        if self._chosen_as_visitor:
            self.call_later(self._store_visitors_choices)
        if settings_of(account).plain:
            self.call_later(self.exit)  # and the connection goes on in the plain mode
        return self._lobby(account)

    async def _store_visitors_choices(self) -> None:
        with suppress(PaytableError):  # they still hold for this visit
            await self.store_settings(self._chosen_as_visitor)

    def _lobby(self, account: Account) -> LobbyPage:
        return LobbyPage(self._identity.player(account))
