"""What the player is told, and offered, when the store fails."""

from collections.abc import Callable, Iterable
from functools import partial

from textual.widget import Widget

from paytable.core.table.store import StoreError
from paytable.core.text.words import sentence
from paytable.saves import recovery
from paytable.saves.errors import DamagedDatabase, NewerDatabase, NoSuchGame, UnreadableGame
from paytable.saves.library import Library
from paytable.tui.screens.dialog import Dialog, trouble
from paytable.tui.screens.page import Page
from paytable.tui.widgets.menu import Item
from paytable.tui.widgets.text import Words

Action = Callable[[], object]
Repair = Callable[[], recovery.Report]


def report(page: Page, library: Library, title: str, error: StoreError, retry: Action) -> None:
    if isinstance(error, DamagedDatabase):
        offer_recovery(page, library, error)
    elif isinstance(error, UnreadableGame):
        recover = partial(_start, page, library, partial(recovery.recover, library.database), retry)
        page.open(Dialog(title, sentence(error), [Item("OK"), Item("Restore it from a backup", recover, "r")]))
    else:
        page.open(trouble(title, error, None if isinstance(error, NewerDatabase | NoSuchGame) else retry))


def offer_recovery(page: Page, library: Library, error: DamagedDatabase, then: Action | None = None) -> None:
    """`then` runs once the player has read that the recovery worked."""

    async def ask() -> None:
        offer = await library.database.off_loop(recovery.offer, library.database, error)  # it checks the backups
        items = [Item(each.label, partial(_start, page, library, each.act, then), each.key) for each in offer.choices]
        page.open(Dialog(offer.title, offer.text, [*items, Item("Leave it for now")]))

    page.call_next(ask)


def _start(page: Page, library: Library, repair: Repair, then: Action | None) -> None:
    page.open(Recovering(library, repair, then, retry=partial(_start, page, library, repair, then)))


class Recovering(Page, inherit_bindings=False):
    """Covers the pages that use the database until the repair ends, and then gives way to its report."""

    def __init__(self, library: Library, repair: Repair, then: Action | None, *, retry: Action) -> None:
        super().__init__("Recovery")
        self._repair = partial(library.database.off_loop, repair)
        self._then = then
        self._retry = retry

    def content(self) -> Iterable[Widget]:
        yield Words("Checking every saved game…", classes="body")

    def on_mount(self) -> None:
        self.start(self._recover)

    async def _recover(self) -> None:
        try:
            done = await self._repair()
        except StoreError as failure:
            self.replace_with(trouble("The saved games could not be recovered", failure, self._retry))
        else:
            self.replace_with(Dialog("Done", str(done), [Item("OK", self._then)]))
