"""A game at this keyboard: the page holds every person's seat, and runs the table itself."""

from functools import partial

from paytable.core.history import History
from paytable.core.table.store import OpenElsewhere, StoreError
from paytable.core.table.table import Table
from paytable.saves.library import Library
from paytable.saves.saved_game import SavedGame
from paytable.tui.screens.dialog import trouble
from paytable.tui.screens.page import Command, Page
from paytable.tui.screens.play import PlayPage


class LocalPlay(PlayPage):
    def __init__(self, saved: SavedGame, history: History, mine: bool) -> None:
        super().__init__(Table(history, saved), history.setup.people)
        self._saved = saved
        if not mine:
            self.table.halt(OpenElsewhere())

    def on_mount(self) -> None:
        self.run_worker(self.table.run(), group="table")

    def on_unmount(self) -> None:
        self._saved.close()

    def endgame_commands(self) -> list[Command]:
        return [Command("r", "Rematch", self._rematch), *super().endgame_commands()]

    async def _rematch(self) -> None:
        setup = self.history.setup.rematch(self.history.game.winners())
        try:
            self.replace_with(await open_new(self._saved.library, History(setup)))
        except StoreError as error:
            self.open(trouble("The rematch could not start", error, self._rematch))


async def open_saved(library: Library, game_id: int, *, take_over: bool = False) -> LocalPlay:
    """Raises StoreError."""
    saved = SavedGame(library, game_id)
    return LocalPlay(saved, *await library.database.off_loop(partial(saved.open, take_over=take_over)))


async def open_new(library: Library, history: History) -> LocalPlay:
    """Raises StoreError."""
    return await open_saved(library, await library.database.off_loop(library.add, history))


async def resume(page: Page, library: Library, game_id: int) -> None:
    """Open a saved game over `page`, or say why not."""
    if page.app.screen is not page:
        return  # a second key press, after the first opened it
    try:
        page.open(await open_saved(library, game_id))
    except StoreError as error:
        page.open(trouble("The game could not be opened", error, partial(resume, page, library, game_id)))
