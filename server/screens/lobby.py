"""The lobby: your tables, open tables, games to watch, and who is online."""

import asyncio
from collections.abc import Iterable
from functools import partial

from textual.widget import Widget

from paytable.saves.editions import available_editions
from paytable.server.player import Player
from paytable.server.screens.help import TABLES
from paytable.server.screens.new_table import NewTable
from paytable.server.screens.password import ChangePassword
from paytable.server.screens.play import RemotePlay
from paytable.server.screens.room import RoomPage
from paytable.server.screens.table_list import STANDINGS, TableList, standing
from paytable.server.tables.room import Room
from paytable.tui.old.ink import line
from paytable.tui.old.screens.page import Command, Page
from paytable.tui.old.widgets.caption import Caption
from paytable.tui.old.widgets.preview import Moment, WithPreview, latest
from paytable.tui.screens.ask import Ask
from paytable.tui.screens.help import Help
from paytable.tui.screens.settings import SettingsPage

_REFRESH_SECONDS = 0.3


class LobbyPage(Page):
    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player = player
        self._list = TableList(player.id, self._enter)
        self._online = Caption(id="online")
        self._news = asyncio.Event()
        self._my_turn: set[int] | None = None

    def content(self) -> Iterable[Widget]:
        yield from (WithPreview(self._list, self._previewed, from_width=120), self._online)

    def commands(self) -> list[Command]:
        player = self._player
        return [
            Command("enter", "Open"),
            Command("n", "New", self._new_table),
            Command("j", "Join code", self._ask_for_code),
            Command("s", "Settings", lambda: self.open(SettingsPage())),
            Command("p", "Password", lambda: self.open(ChangePassword(player))),
            Command("question_mark", "Help", lambda: self.open(Help(first_tabs={"Tables": TABLES}))),
            Command("q", "Quit", self.app.exit),
        ]

    def on_mount(self) -> None:
        self.title_bar.show(("Paytable lobby", "bold accent"), "", self._player.account.name)
        self.start(self._keep_current)

    def on_unmount(self) -> None:
        self.on_screen_suspend()

    def on_screen_suspend(self) -> None:
        self._player.lobby.listeners.discard(self._news.set)

    def on_screen_resume(self) -> None:
        self._player.lobby.listeners.add(self._news.set)
        self._my_turn = None
        self._show()

    async def _keep_current(self) -> None:
        while await self._news.wait():
            self._news.clear()
            if self.is_active:
                self._show()
            await asyncio.sleep(_REFRESH_SECONDS)

    def _show(self) -> None:
        player, order = self._player, list(STANDINGS)
        places = {room: order.index(place) for room in player.rooms() if (place := standing(room, player.id))}
        rooms = sorted(places, key=lambda room: (places[room], -room.id))
        was = self._list.selected
        self._list.show(rooms, rooms.index(was) if was in rooms and self._list.index else None)
        online = player.lobby.online
        self._online.show(line((f"Online ({len(online)}): ", "bold accent"), ", ".join(online)))
        my_turn = {room.id for room in rooms if room.waits_for(player.id)}
        if self._my_turn is not None and my_turn - self._my_turn and self.app.settings.bell:
            self.app.bell()
        self._my_turn = my_turn

    def _previewed(self) -> Moment | None:
        room = self._list.selected
        return latest(room.history) if room else None

    async def _new_table(self) -> None:
        self.open(NewTable(self._player, await asyncio.to_thread(available_editions)))

    def _enter(self, room: Room) -> None:
        self.open(self._page_for(room))

    def _ask_for_code(self) -> None:
        self.open(Ask("Join a table", "The table's code:", "", self._unlock, most=40))

    async def _unlock(self, page: Ask, code: str) -> None:
        page.replace_with(self._page_for(await self._player.unlock(code)))

    def _page_for(self, room: Room) -> RemotePlay | RoomPage:
        """The game itself, unless there is a seat to be chosen or a start to be waited for."""
        player = self._player
        if room.hosting.started and (room.belongs_to(player.id) or not room.open_seats):
            return RemotePlay(player, room)
        return RoomPage(player, room, partial(RemotePlay, player, room))
