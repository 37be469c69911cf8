"""The Saved games screen."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial

from textual.widget import Widget

from paytable.core.table.store import StoreError
from paytable.core.text.checks import TITLE_CELLS
from paytable.core.text.words import count
from paytable.saves.library import Library, Listing
from paytable.tui.local.exporting import export_page
from paytable.tui.local.mishaps import report
from paytable.tui.local.play import resume
from paytable.tui.old.screens.dialog import Dialog, nothing
from paytable.tui.old.screens.page import Command, Page
from paytable.tui.old.widgets.game_list import GameList
from paytable.tui.old.widgets.menu import Item
from paytable.tui.old.widgets.preview import Moment, WithPreview, latest
from paytable.tui.play.replay import Replay
from paytable.tui.play.review import ReviewPage
from paytable.tui.screens.ask import Ask

Deed = Callable[[Listing], Awaitable[None]]
_PREVIEW_SECONDS = 0.1  # so that running down the list does not replay every game on the way


class SavedGames(Page):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self._off_loop = library.database.off_loop
        self._list = GameList(lambda game: resume(self, library, game.id), classes="body")
        self._split = WithPreview(self._list, self._previewed, from_width=120)
        self._wanted: Listing | None = None
        self._loaded: Moment | None = None

    def content(self) -> Iterable[Widget]:
        yield self._split

    def commands(self) -> list[Command]:
        deeds: dict[tuple[str, str], Deed] = {
            ("r", "Replay"): self._replay,
            ("v", "Review"): self._review,
            ("n", "Rename"): self._rename,
            ("e", "Export"): self._export,
            ("d", "Delete"): self._confirm_delete,
            ("delete", ""): self._confirm_delete,
        }
        game = self._list.selected
        if game is None:
            return super().commands()
        acts = [Command(key, label, partial(self._try, deed, game)) for (key, label), deed in deeds.items()]
        return [Command("enter", "Results" if game.over else "Resume"), *acts, *super().commands()]

    def on_card_list_moved(self) -> None:
        self.show_keys()

    def _previewed(self) -> Moment | None:
        """Whichever game was loaded last, until the selected one is."""
        if self._list.selected != self._wanted:
            self._wanted = self._list.selected
            self.start(self._load_preview, group="preview")
        return self._loaded

    async def _load_preview(self) -> None:
        await asyncio.sleep(_PREVIEW_SECONDS)
        self._loaded = None
        if self._wanted and not self._wanted.fault:
            with suppress(StoreError):  # opening it will say why
                self._loaded = latest(await self._off_loop(self._library.load, self._wanted.id))
        self._split.preview.repaint()

    async def on_screen_resume(self) -> None:
        await self._list_games()

    async def _list_games(self) -> None:
        was = self._list.selected
        try:
            games = await self._off_loop(self._library.listings)
        except StoreError as error:
            self.title_bar.show((str(error), "loss"))
            return
        self._list.show(games, next((index for index, game in enumerate(games) if was and game.id == was.id), None))
        self.title_bar.show(("Saved games", "bold accent"), "", (count(len(games), "game"), "muted"))
        self.show_keys()

    async def _try(self, deed: Deed, game: Listing) -> None:
        try:
            await deed(game)
        except StoreError as error:
            report(self, self._library, "That did not work", error, partial(self._try, deed, game))

    async def _replay(self, game: Listing) -> None:
        self.open(Replay(await self._off_loop(self._library.load, game.id)))

    async def _review(self, game: Listing) -> None:
        self.open(ReviewPage(await self._off_loop(self._library.load, game.id)))

    async def _export(self, game: Listing) -> None:
        self.open(export_page(await self._off_loop(self._library.load, game.id), game.id))

    async def _rename(self, game: Listing) -> None:
        async def rename(page: Ask, title: str) -> None:
            await self._off_loop(self._library.rename, game.id, title)
            page.close()

        self.open(
            Ask("Rename", "A title for this game, or nothing for none:", game.title, rename, most=4 * TITLE_CELLS)
        )

    async def _confirm_delete(self, game: Listing) -> None:
        what = f"{game.title or game.game_title} ({game.progress.lower()}), played by {', '.join(game.seats)}."
        items = [Item("Keep it", nothing, "n"), Item("Delete it for good", partial(self._try, self._delete, game), "y")]
        self.open(Dialog("Delete this game?", what, items))

    async def _delete(self, game: Listing) -> None:
        await self._off_loop(self._library.delete, game.id)
        await self._list_games()
