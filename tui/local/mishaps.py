"""What the player is told, and offered, when the store fails."""

from collections.abc import Callable
from functools import partial

from paytable.core.table.store import StoreError
from paytable.core.text.words import sentence
from paytable.saves import recovery
from paytable.saves.errors import DamagedDatabase, NewerDatabase, NoSuchGame, UnreadableGame
from paytable.saves.library import Library
from paytable.tui.old.screens.dialog import Dialog, nothing, trouble
from paytable.tui.old.screens.page import Page as OldPage
from paytable.tui.old.widgets.menu import Item
from paytable.tui.screens.page import Page


def report(page: Page | OldPage, library: Library, title: str, error: StoreError, retry: Callable[[], object]) -> None:
    if isinstance(error, DamagedDatabase):
        offer_recovery(page, library, error, nothing)
    elif isinstance(error, UnreadableGame):
        recover = partial(_act, page, partial(recovery.recover, library.database), retry)
        page.open(Dialog(title, sentence(error), [Item("OK", nothing), Item("Restore it from a backup", recover, "r")]))
    else:
        page.open(trouble(title, error, None if isinstance(error, NewerDatabase | NoSuchGame) else retry))


def offer_recovery(page: Page | OldPage, library: Library, error: DamagedDatabase, then: Callable[[], object]) -> None:
    offer = recovery.offer(library.database, error)
    items = [Item(choice.label, partial(_act, page, choice.act, then), choice.key) for choice in offer.choices]
    page.open(Dialog(offer.title, offer.text, [*items, Item("Leave it for now", nothing)]))


def _act(page: Page | OldPage, act: Callable[[], recovery.Report], then: Callable[[], object]) -> None:
    try:
        done = act()
    except StoreError as failure:
        page.open(trouble("The saved games could not be recovered", failure, partial(_act, page, act, then)))
    else:
        page.open(Dialog("Done", str(done), [Item("OK", then)]))
