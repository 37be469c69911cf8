"""The Saved games screen."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widget import Widget

from paytable.core.records.history import History
from paytable.core.table.store import StoreError
from paytable.core.text.checks import TITLE_CELLS
from paytable.core.text.words import count
from paytable.saves.library import Library, Listing
from paytable.session.games import narrator_for
from paytable.session.picture import glance
from paytable.session.words.text import heading, loss, quiet
from paytable.tui.local.exporting import export_page
from paytable.tui.local.game_list import GameList
from paytable.tui.local.mishaps import report
from paytable.tui.local.play import resume
from paytable.tui.screens.ask import Ask
from paytable.tui.screens.dialog import Dialog
from paytable.tui.screens.page import Page
from paytable.tui.widgets.menu import Item
from paytable.tui.widgets.preview import Preview

Deed = Callable[[Listing], Awaitable[None]]
_PREVIEW_SECONDS = 0.1  # so that running down the list does not replay every game on the way


class SavedGames(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open(False)", "Resume", priority=True),
        Binding("enter", "open(True)", "Results", priority=True),
        Binding("r", "replay", "Replay"),
        Binding("v", "review", "Review"),
        Binding("n", "rename", "Rename"),
        Binding("e", "export", "Export"),
        Binding("d,delete", "delete", "Delete"),
    ]

    def __init__(self, library: Library) -> None:
        super().__init__("Saved games")
        self._library = library
        self._off_loop = library.database.off_loop
        self._list = GameList(lambda game: resume(self, library, game.id), classes="body")
        self._preview = Preview(classes="beside-list")
        self._previewed: Listing | None = None

    def content(self) -> Iterable[Widget]:
        yield Horizontal(self._list, self._preview, classes="split")

    async def on_screen_resume(self) -> None:
        await self._list_games()

    def on_card_list_moved(self) -> None:
        self.refresh_bindings()
        self._follow_selection()

    def on_resize(self) -> None:
        self.call_after_refresh(self._follow_selection)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if (game := self._list.selected) is None:
            return action == "close"
        return action != "open" or parameters == (game.over,)

    def action_open(self, _over: bool) -> None:
        self._list.action_select()

    async def action_replay(self) -> None:
        await self._with_selected(self._replay)

    async def action_review(self) -> None:
        await self._with_selected(self._review)

    async def action_export(self) -> None:
        await self._with_selected(self._export)

    async def action_rename(self) -> None:
        await self._with_selected(self._rename)

    async def action_delete(self) -> None:
        await self._with_selected(self._confirm_delete)

    def _follow_selection(self) -> None:
        """The preview keeps the last game until the selected one is loaded. Nothing is loaded for a hidden one."""
        if self._preview.display and self._list.selected != self._previewed:
            self._previewed = self._list.selected
            self.start(partial(self._load_preview, self._previewed), group="preview")

    async def _load_preview(self, game: Listing | None) -> None:
        await asyncio.sleep(_PREVIEW_SECONDS)
        try:
            history = await self._load(game) if game and not game.fault else None
        except StoreError:
            history = None  # opening it will say why
        self._preview.show(glance(narrator_for(history, ascii_only=self.app.ascii_only)) if history else None)

    async def _list_games(self) -> None:
        try:
            games = await self._off_loop(self._library.listings)
        except StoreError as error:
            self.title_bar.show(loss(str(error)))
            return
        self._list.players = await self._off_loop(self._library.players)
        was = self._list.selected
        self._list.show(games, next((index for index, game in enumerate(games) if was and game.id == was.id), None))
        self.title_bar.show(heading("Saved games"), "", quiet(count(len(games), "game")))

    async def _load(self, game: Listing) -> History:
        return await self._off_loop(self._library.load, game.id)

    async def _with_selected(self, deed: Deed) -> None:
        if game := self._list.selected:
            await self._try(deed, game)

    async def _try(self, deed: Deed, game: Listing) -> None:
        try:
            await deed(game)
        except StoreError as error:
            report(self, self._library, "That did not work", error, partial(self._try, deed, game))

    async def _replay(self, game: Listing) -> None:
        from paytable.tui.play.replay import Replay

        self.open(Replay(await self._load(game)))

    async def _review(self, game: Listing) -> None:
        from paytable.tui.play.review import ReviewPage

        self.open(ReviewPage(await self._load(game)))

    async def _export(self, game: Listing) -> None:
        self.open(export_page(await self._load(game), game.id))

    async def _rename(self, game: Listing) -> None:
        async def rename(page: Ask, title: str) -> None:
            await self._off_loop(self._library.rename, game.id, title)
            page.close()

        self.open(
            Ask("Rename", "A title for this game, or nothing for none:", game.title, rename, most=4 * TITLE_CELLS)
        )

    async def _confirm_delete(self, game: Listing) -> None:
        what = f"{game.title or game.game_title} ({game.progress.lower()}), played by {', '.join(game.seats)}."
        what += " It will no longer count in the hall of fame." if game.over else ""
        items = [Item("Keep it", key="n"), Item("Delete it for good", partial(self._try, self._delete, game), "y")]
        self.open(Dialog("Delete this game?", what, items))

    async def _delete(self, game: Listing) -> None:
        await self._off_loop(self._library.delete, game.id)
        await self._list_games()
