"""What the player is told, and offered, when the store fails."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from paytable.core.table.store import StoreError
from paytable.saves.backups import latest_backup, made_at
from paytable.saves.errors import DamagedDatabase, NewerDatabase, NoSuchGame, UnreadableGame
from paytable.saves.library import Library
from paytable.tui.screens.dialog import Dialog, nothing, trouble
from paytable.tui.screens.page import Page
from paytable.tui.widgets.menu import Item


def report(page: Page, library: Library, title: str, error: StoreError, retry: Callable[[], object]) -> None:
    if isinstance(error, DamagedDatabase):
        offer_recovery(page, library, error, nothing)
    else:
        hopeless = isinstance(error, NewerDatabase | NoSuchGame | UnreadableGame)
        page.open(trouble(title, error, None if hopeless else retry))


def offer_recovery(page: Page, library: Library, error: DamagedDatabase, then: Callable[[], object]) -> None:
    def recover(backup: Path | None) -> None:
        try:
            aside = library.database.recover(backup)
        except StoreError as failure:
            page.open(trouble("The saved games could not be recovered", failure, partial(recover, backup)))
        else:
            page.open(Dialog("Done", f"The damaged file is kept as {aside}.", [Item("OK", then)]))

    backup = latest_backup(library.database.path)
    items = [Item(f"Restore the backup of {made_at(backup)}", partial(recover, backup), "r")] if backup else []
    items += [Item("Start with no saved games", partial(recover, None)), Item("Leave it for now", nothing)]
    none = "" if backup else " There is no backup."
    page.open(Dialog("The saved games are damaged", f"{error}.{none} The file will be set aside, not deleted.", items))
