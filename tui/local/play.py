"""The page of a game at this keyboard."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget

from paytable.core.table.store import StoreError
from paytable.saves.errors import DamagedDatabase
from paytable.saves.library import Library
from paytable.session.play.local import LocalGame
from paytable.session.play.playing import PlaySession
from paytable.styles import sheets
from paytable.tui.play.play_area import PlayArea
from paytable.tui.screens.page import Page


class LocalPlay(Page, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("u", "undo", "Undo", tooltip="take back the last choice")]
    SHEETS = sheets("game")

    def __init__(self, game: LocalGame) -> None:
        super().__init__()
        self.session = PlaySession(game, self.app)
        self._area = PlayArea(self.session, self.title_bar)
        self._game = game
        self._library = game.saved.library

    def content(self) -> Iterable[Widget]:
        yield self._area

    def on_unmount(self) -> None:
        self._game.saved.close()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        table = self._game.table
        return action != "undo" or (table.setup.allow_undo and not (table.trouble or self._area.picture.exploring))

    def action_undo(self) -> None:
        self.session.undo()

    def action_ring(self) -> None:
        if not self.app.in_front:
            self.app.bell()

    def action_leave(self) -> None:
        self.app.screen_stack[0].pop_until_active()

    def action_export(self) -> None:
        from paytable.tui.local.exporting import export_page

        self.open(export_page(self.session.history, self._game.saved.id))

    def action_recover(self) -> None:
        from paytable.tui.local.mishaps import offer_recovery

        if isinstance(damage := self._game.table.trouble, DamagedDatabase):
            offer_recovery(self, self._library, damage, partial(self._go_on_with, self._game.carry_over, "saved"))

    async def action_take_over(self) -> None:
        await self._go_on_with(self._game.take_over, "opened")

    async def action_rematch(self) -> None:
        await self._go_on_with(self._game.rematch, "saved")

    async def _go_on_with(self, game: Callable[[], Awaitable[LocalGame]], doing: str) -> None:
        if self.app.screen is not self:
            return  # a second key press, after the first was acted on
        try:
            self.replace_with(LocalPlay(await game()))
        except StoreError as error:
            _report(
                self, self._library, f"The game could not be {doing}", error, partial(self._go_on_with, game, doing)
            )


async def resume(page: Page, library: Library, game_id: int) -> None:
    """Open a saved game over `page`, or say why not."""
    if page.app.screen is not page:
        return  # a second key press, after the first opened it
    try:
        page.open(LocalPlay(await LocalGame.open(library, game_id)))
    except StoreError as error:
        _report(page, library, "The game could not be opened", error, partial(resume, page, library, game_id))


def _report(page: Page, library: Library, title: str, error: StoreError, retry: Callable[[], object]) -> None:
    from paytable.tui.local.mishaps import report  # with it comes all of recovery, which would delay the first frame

    report(page, library, title, error, retry)
