"""A game at this keyboard: the page holds every seat, and runs the table itself."""

import asyncio
from contextlib import suppress
from functools import partial

from paytable.core.records.history import History
from paytable.core.table.store import OpenElsewhere, StoreError
from paytable.core.table.table import Table
from paytable.saves.backups import back_up
from paytable.saves.errors import DamagedDatabase
from paytable.saves.library import Library
from paytable.saves.saved_game import SavedGame
from paytable.tui.local.exporting import export_page
from paytable.tui.local.mishaps import offer_recovery, report
from paytable.tui.old.ink import Part, line
from paytable.tui.old.scene import Scene
from paytable.tui.old.screens.page import Command, Page
from paytable.tui.screens.play import PlayPage

_TAKEOVER_CHECK_SECONDS = 1
_BACKUP_SECONDS = 600
_HANDED_OVER_REST = 0.05  # even at `instant`, a person who hands over the last seat has time to take it back


class LocalPlay(PlayPage):
    def __init__(self, saved: SavedGame, history: History, mine: bool) -> None:
        table = Table(history, saved, rest=_HANDED_OVER_REST if history.setup.people else 0)
        super().__init__(table, frozenset(range(len(history.setup.seats))))
        self._saved = saved
        self._library = saved.library
        if not mine:
            table.halt(OpenElsewhere())

    def on_mount(self) -> None:
        self.start(self.table.run)
        self.start(self._watch_for_takeover)
        self.start(self._keep_backups)

    def on_unmount(self) -> None:
        self._saved.close()

    def status(self) -> Part:
        return ("Read-only", "bold accent") if isinstance(self.table.trouble, OpenElsewhere) else super().status()

    def your_turn(self) -> None:
        if not self.app.app_focus and self.app.settings.bell:
            self.app.bell()

    def table_commands(self) -> list[Command]:
        if not self.history.setup.allow_undo or self.table.trouble:
            return super().table_commands()
        return [Command("u", "Undo", self._undo, "take back the last choice"), *super().table_commands()]

    def endgame_commands(self) -> list[Command]:
        return [Command("r", "Rematch", self._rematch)]

    def leave(self) -> None:
        self.app.screen_stack[0].pop_until_active()

    def trouble_scene(self) -> Scene:
        trouble = self.table.trouble
        if isinstance(trouble, OpenElsewhere):
            text = line("This game is open in another terminal. If you continue here, that one becomes read-only.")
            commands = [Command("c", "Continue here", self._take_over), Command("q", self.LEAVE, self.leave)]
            return self.offer(line(("Open elsewhere", "bold accent")), text, commands)
        return super().trouble_scene()

    def trouble_commands(self) -> list[Command]:
        export = Command("e", "Export a copy", lambda: self.open(export_page(self.history, self._saved.id)))
        if isinstance(self.table.trouble, DamagedDatabase):
            recover = partial(offer_recovery, self, self._library, self.table.trouble, self._carry_over)
            return [Command("r", "Recover", recover), export]
        return [*super().trouble_commands(), export]

    def _undo(self) -> None:
        if self.table.undo_point() is None:
            self.tell(line("There is no choice to undo yet. Rolls and standing orders do not count."))
        else:
            self.table.undo()

    async def _take_over(self) -> None:
        try:
            self.replace_with(await open_saved(self._library, self._saved.id, take_over=True))
        except StoreError as error:
            report(self, self._library, "The game could not be opened", error, self._take_over)

    async def _rematch(self) -> None:
        await self._go_on_with(History(self.history.setup.rematch(self.history.game.winners())))

    async def _carry_over(self) -> None:
        """This page knows more of its game than any backup does, so it goes into the recovered database whole."""
        if self.app.screen is not self:
            return
        try:
            game_id = await self._library.database.off_loop(self._library.put_back, self._saved.id, self.history)
            self.replace_with(await open_saved(self._library, game_id, take_over=True))
        except StoreError as error:
            report(self, self._library, "The game could not be saved", error, self._carry_over)

    async def _go_on_with(self, history: History) -> None:
        if self.app.screen is not self:
            return  # a second key press, after the first was acted on
        try:
            self.replace_with(await open_new(self._library, history))
        except StoreError as error:
            report(self, self._library, "The game could not be saved", error, partial(self._go_on_with, history))

    async def _watch_for_takeover(self) -> None:
        """Saving would find out too, but only after the player had pressed a key for nothing."""
        while not isinstance(self.table.trouble, OpenElsewhere):
            await asyncio.sleep(_TAKEOVER_CHECK_SECONDS)
            with suppress(StoreError):
                if not self.table.trouble and await self._library.database.off_loop(self._saved.taken_over):
                    self.table.halt(OpenElsewhere())

    async def _keep_backups(self) -> None:
        backed_up = None
        while True:
            await asyncio.sleep(_BACKUP_SECONDS if backed_up is not None else _TAKEOVER_CHECK_SECONDS)
            if backed_up != len(self.history.steps):
                backed_up = len(self.history.steps)
                try:
                    await asyncio.to_thread(back_up, self._library.database.path)
                except DamagedDatabase as damage:
                    self.table.halt(damage)
                except StoreError:
                    pass  # no room for a backup is no reason to stop a game that is still being saved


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
        report(page, library, "The game could not be opened", error, partial(resume, page, library, game_id))
