"""The home screen. The other screens are imported when they are wanted, so that this one comes up quickly."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center
from textual.widget import Widget

from paytable.core.table.store import StoreError
from paytable.core.text.words import sentence
from paytable.saves.errors import DamagedDatabase
from paytable.saves.library import Library, Listing
from paytable.session.words.listings import who_leads
from paytable.session.words.text import Line, joined, line, loss
from paytable.styles import sheets
from paytable.tui.drawing.rows import at_most, width_of
from paytable.tui.screens.page import Page
from paytable.tui.widgets.logo import Logo
from paytable.tui.widgets.menu import Item, Menu
from paytable.tui.widgets.text import Words

_SUMMARY_CELLS = 58
_SHORTEST_TITLE = 7


class HomeMenu(Menu):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "cursor_down", "Choose"),
        Binding("enter", "select", "Open"),
    ]


class Home(Page, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark", "help", "Help")]
    SHEETS = sheets("home")

    def __init__(self, library: Library, notice: str | None) -> None:
        super().__init__("Paytable")
        self._library = library
        self._notice = notice or ""
        self._offered_recovery = False

    def compose(self) -> ComposeResult:
        """When the app opens on a game, this page stays empty until it comes into view."""
        return super().compose() if self.is_active else ()

    def content(self) -> Iterable[Widget]:
        yield from (Logo(), Center(HomeMenu()), Words(id="home-notice"))

    async def on_screen_resume(self) -> None:
        if self.is_active and not self.query(HomeMenu):
            await self.recompose()
        for menu in self.query(HomeMenu):
            self._fill(menu)
            self.set_focus(menu)
            self.query_one(Logo).refresh()  # ASCII may have been turned on or off

    def on_screen_suspend(self) -> None:
        self.workers.cancel_group(self, "standing")  # counting old games would slow the one being played

    def _fill(self, menu: Menu) -> None:
        notice, latest, damage = self._notice, None, None
        try:
            latest = self._library.latest_unfinished()
        except StoreError as error:
            notice, damage = sentence(error), error if isinstance(error, DamagedDatabase) else None
        if notice:
            self.query_one("#home-notice", Words).show(loss(notice))
        else:
            self.call_after_refresh(self.start, self._show_standing, group="standing")
        carry_on = [Item("Continue", partial(self._continue, latest.id), "c", _summary(latest))] if latest else []
        menu.show(
            [
                *carry_on,
                Item("New game", self._new_game, "n"),
                Item("Recover games", partial(self._recover, damage), "r")
                if damage
                else Item("Saved games", self._saved_games, "g"),
                Item("Practice", self._practice, "p"),
                Item("Hall of fame", self._hall_of_fame, "a"),
                Item("How to play", self.action_help, "h"),
                Item("Settings", self._settings, "s"),
                Item("Quit", self.app.exit, "q"),
            ]
        )
        if damage and not self._offered_recovery:
            self._offered_recovery = True
            self._recover(damage)

    async def _show_standing(self) -> None:
        """After the first frame. Its modules load in a thread, and only once there is something to show."""
        database, rows = self._library.database, []
        with suppress(StoreError):  # the menu will have said so
            if await database.off_loop(self._library.has_finished_games):
                await asyncio.to_thread(import_module, "paytable.session.reports.fame")
                from paytable.saves.fame import Fame
                from paytable.session.reports.fame import standing_at

                rows = await standing_at(Fame(database), brief=self.app.is_phone)
        self.query_one("#home-notice", Words).show(joined(rows, "\n"))

    def _hall_of_fame(self) -> None:
        from paytable.saves.fame import Fame
        from paytable.tui.reports.fame import HallOfFame

        self.open(HallOfFame(Fame(self._library.database)))

    def action_help(self) -> None:
        from paytable.tui.screens.help import Help

        self.open(Help())

    def _recover(self, damage: DamagedDatabase) -> None:
        from paytable.tui.local.mishaps import offer_recovery

        offer_recovery(self, self._library, damage)

    def _saved_games(self) -> None:
        from paytable.tui.local.saved_games import SavedGames

        self.open(SavedGames(self._library))

    async def _continue(self, game_id: int) -> None:
        from paytable.tui.local.play import resume

        await resume(self, self._library, game_id)

    def _new_game(self) -> None:
        from paytable.tui.local.new_game import NewGame

        self.open(NewGame(self._library))

    def _practice(self) -> None:
        from paytable.tui.play.practice import Practice

        self.open(Practice())

    def _settings(self) -> None:
        from paytable.tui.screens.settings import SettingsPage

        self.open(SettingsPage())


def _summary(game: Listing) -> Line:
    """A long title gives way to where the game stands."""
    leader = who_leads(game.leader)
    room = _SUMMARY_CELLS - width_of(f" · {game.progress} · {leader}")
    title = at_most(game.title or game.game_title, max(room, _SHORTEST_TITLE))
    return at_most(line(title, f" · {game.progress} · {leader or ', '.join(game.seats)}"), _SUMMARY_CELLS)
