"""The home screen. The other screens are imported when they are wanted, so that this one comes up quickly."""

from collections.abc import Iterable
from functools import partial

from textual.widget import Widget

from paytable.core.table.store import StoreError
from paytable.core.text.words import sentence
from paytable.saves.errors import DamagedDatabase
from paytable.saves.library import Library, Listing
from paytable.tui.old.ink import Line, fit, line, width_of
from paytable.tui.old.screens.page import Command, Page
from paytable.tui.old.widgets.caption import Caption
from paytable.tui.old.widgets.logo import Logo
from paytable.tui.old.widgets.menu import Item, Menu


class Home(Page):
    def __init__(self, library: Library, notice: str | None) -> None:
        super().__init__("Paytable")
        self._library = library
        self._notice = notice or ""
        self._offered_recovery = False
        self._menu = Menu(id="home-menu")
        self._caption = Caption(center=True, id="notice")

    def content(self) -> Iterable[Widget]:
        yield from (Logo(), self._menu, self._caption)

    def commands(self) -> list[Command]:
        return [Command("down", "Choose"), Command("enter", "Open"), Command("question_mark", "Help", self._help)]

    def on_screen_resume(self) -> None:
        notice, latest, damage = self._notice, None, None
        try:
            latest = self._library.latest_unfinished()
        except StoreError as error:
            notice, damage = sentence(error), error if isinstance(error, DamagedDatabase) else None
        self._caption.show((notice, "loss"))
        carry_on = [Item("Continue", partial(self._continue, latest.id), "c", _summary(latest))] if latest else []
        self._menu.show(
            [
                *carry_on,
                Item("New game", self._new_game, "n"),
                Item("Recover games", partial(self._recover, damage), "r")
                if damage
                else Item("Saved games", self._saved_games, "g"),
                Item("How to play", self._help, "h"),
                Item("Settings", self._settings, "s"),
                Item("Quit", self.app.exit, "q"),
            ]
        )
        if damage and not self._offered_recovery:
            self._offered_recovery = True
            self._recover(damage)

    def _recover(self, damage: DamagedDatabase) -> None:
        from paytable.tui.local.mishaps import offer_recovery

        offer_recovery(self, self._library, damage, self.on_screen_resume)

    def _saved_games(self) -> None:
        from paytable.tui.local.saved_games import SavedGames

        self.open(SavedGames(self._library))

    async def _continue(self, game_id: int) -> None:
        from paytable.tui.local.play import resume

        await resume(self, self._library, game_id)

    def _new_game(self) -> None:
        from paytable.tui.local.new_game import NewGame

        self.open(NewGame(self._library))

    def _help(self) -> None:
        from paytable.tui.screens.help import Help

        self.open(Help())

    def _settings(self) -> None:
        from paytable.tui.screens.settings import SettingsPage

        self.open(SettingsPage())


def _summary(game: Listing) -> Line:
    text = line(f"{game.title or game.game_title} · {game.progress} · {', '.join(game.seats)}")
    return fit(text, min(44, width_of(text)))
