"""The lobby: your tables, open tables, games to watch, and who is online."""

import asyncio
from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget

from paytable.core.errors import PaytableError
from paytable.saves.editions import available_editions
from paytable.saves.table_summary import TableSummary
from paytable.server.player import Player
from paytable.server.screens.account import AccountPage
from paytable.server.screens.help import TABLES
from paytable.server.screens.new_table import NewTable
from paytable.server.screens.play import RemotePlay, page_for
from paytable.server.screens.table_list import TableList
from paytable.server.screens.with_preview import WithPreview
from paytable.server.tables import wording
from paytable.server.tables.rounds import first_stop, needs, next_stop
from paytable.session.games import narrator_for
from paytable.session.picture import glance
from paytable.session.reports.fame import standing_at
from paytable.session.words.text import Line, heading, joined, line, quiet
from paytable.tui.play.practice import Practice
from paytable.tui.reports.fame import HallOfFame
from paytable.tui.screens.ask import Ask
from paytable.tui.screens.dialog import trouble
from paytable.tui.screens.help import Help
from paytable.tui.screens.page import Page
from paytable.tui.screens.settings import SettingsPage
from paytable.tui.widgets.preview import Preview
from paytable.tui.widgets.text import Words

_REFRESH_SECONDS = 0.3
_ROOM_FOR_ALL_KEYS = 110  # columns
_HALL_OF_FAME = line(heading("a"), quiet(" Hall of fame"))
_PRACTICE = line(heading("r"), quiet(" Practice"))


class LobbyPage(Page, inherit_bindings=False):
    AUTO_FOCUS = "TableList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f", "next_table", "Next table"),
        Binding("n", "new_table", "New"),
        Binding("j", "join", "Join"),
        Binding("s", "settings", "Settings"),
        Binding("p", "account", "Account"),
        Binding("r", "practice", "Practice"),
        Binding("a", "hall_of_fame", "Hall of fame"),
        Binding("question_mark", "help", "Help"),
        Binding("q", "app.quit", "Quit"),
    ]

    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player = player
        self._list = TableList(player, self._enter)
        self._preview = Preview()
        self._previewed: TableSummary | None = None
        self._online = Words(id="online")
        self._standing = Words(id="standing")
        self._place: list[Line] = []
        self._news = asyncio.Event()
        self._preview_due = asyncio.Event()
        self._my_turn: set[int] | None = None
        self._is_needed = False

    def content(self) -> Iterable[Widget]:
        yield from (WithPreview(self._list, self._preview), self._standing, self._online)

    def on_mount(self) -> None:
        self.title_bar.show(heading("Paytable lobby"), "", self._player.account.name)
        self.start(self._keep_list_current)
        self.start(self._keep_preview_current)
        if table := first_stop(self._player):
            self.call_later(self._enter, table)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "next_table" or self._is_needed

    def on_unmount(self) -> None:
        self._player.lobby.directory.listeners.discard(self._news.set)

    def on_screen_suspend(self) -> None:
        self._player.lobby.directory.listeners.discard(self._news.set)
        if self.app.is_running and isinstance(self.app.screen, RemotePlay):
            self.give_up_memory()

    def on_screen_resume(self) -> None:
        self._player.lobby.directory.listeners.add(self._news.set)
        self._my_turn = self._previewed = None
        self._show()
        self._preview_due.set()
        self.start(self._show_standing, group="standing")

    def on_resize(self) -> None:
        self._fit_standing()
        self.call_after_refresh(self._preview_due.set)

    def on_card_list_moved(self) -> None:
        self._preview_due.set()

    async def action_next_table(self) -> None:
        if table := next_stop(self._player):
            await self._enter(table)

    async def action_new_table(self) -> None:
        self.open(NewTable(self._player, await asyncio.to_thread(available_editions)))

    def action_join(self) -> None:
        self.open(Ask("Join a table", "The table's code:", "", self._unlock, most=40))

    def action_practice(self) -> None:
        self.open(Practice())

    def action_hall_of_fame(self) -> None:
        self.open(HallOfFame(self._player.lobby.storage.fame, str(self._player.id)))

    def action_settings(self) -> None:
        self.open(SettingsPage())

    def action_account(self) -> None:
        self.open(AccountPage(self._player))

    def action_help(self) -> None:
        self.open(Help(first_tabs={"Tables": TABLES}))

    async def _show_standing(self) -> None:
        self._place = await standing_at(self._player.lobby.storage.fame, str(self._player.id), brief=True)
        self._fit_standing()

    def _fit_standing(self) -> None:
        """It names the keys that the key bar has no room for. A phone's bar has them under More."""
        is_cut = not self.app.is_phone and self.app.size.width < _ROOM_FOR_ALL_KEYS
        parts = [*self._place, *(_HALL_OF_FAME, _PRACTICE) * is_cut]
        self._standing.show(joined(parts, "   "))
        self._standing.display = bool(parts)

    async def _keep_list_current(self) -> None:
        while await self._news.wait():
            self._news.clear()
            if self.is_active:
                self._show()
            await asyncio.sleep(_REFRESH_SECONDS)

    async def _keep_preview_current(self) -> None:
        """One game is read at a time, so running down the list does not queue up work for the database."""
        while await self._preview_due.wait():
            self._preview_due.clear()
            table = self._list.table
            if self._preview.display and (table is None or table != self._previewed):
                self._previewed = table
                await self._show_preview(table)

    async def _show_preview(self, table: TableSummary | None) -> None:
        try:
            history = await self._player.lobby.history_of(table.id) if table else None
        except PaytableError:  # opening the table says why
            history = None
        self._preview.show(glance(narrator_for(history, ascii_only=self.app.ascii_only)) if history else None)

    def _show(self) -> None:
        player = self._player
        tables = wording.in_lobby_order(player.tables(), player.id)
        self._list.show_tables(tables, afresh=self._my_turn is None)
        self._online.show(wording.who_is_online(player.lobby.presence))
        my_turn = {table.id for table in tables if needs(table, player.id)}
        if self._is_needed != bool(my_turn):
            self._is_needed = bool(my_turn)
            self.refresh_bindings()
        if self._my_turn is not None and my_turn - self._my_turn and self.app.settings.bell:
            self.app.bell()
        self._my_turn = my_turn

    async def _enter(self, table: TableSummary) -> None:
        try:
            self.open(page_for(self._player, await self._player.lobby.open(table.id)))
        except PaytableError as error:
            self.open(trouble("The table could not be opened", error))

    async def _unlock(self, page: Ask, code: str) -> None:
        page.replace_with(page_for(self._player, await self._player.unlock(code)))
