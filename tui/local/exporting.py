"""Writing a game to a record file, or its statements to a spreadsheet, from inside the app."""

import asyncio
import os
from functools import partial
from pathlib import Path

from paytable.core.errors import BadFile
from paytable.core.records.history import History
from paytable.core.records.record import format_record
from paytable.core.text.files import write_new, write_text
from paytable.session.reports.spreadsheet import statements_csv, unused_name
from paytable.tui.screens.ask import Ask
from paytable.tui.screens.dialog import Dialog, notice
from paytable.tui.widgets.menu import Item


def export_page(history: History, game_id: int) -> Ask:
    async def write(page: Ask, path: Path, *, overwrite: bool) -> None:
        try:
            await asyncio.to_thread(write_text, path, format_record(history), overwrite=overwrite)
        except BadFile as error:
            page.complain(error)
        else:
            page.replace_with(notice("Exported", f"The game is in {path}."))

    async def export(page: Ask, name: str) -> None:
        if not name:
            raise BadFile("the file needs a name")
        path, exists = await asyncio.to_thread(_locate, name)
        if exists:
            items = [
                Item("Choose another name"),
                Item("Overwrite it", partial(write, page, path, overwrite=True)),
            ]
            page.open(Dialog("That file exists", f"{path} is already there.", items))
        else:
            await write(page, path, overwrite=False)

    return Ask(
        "Export", "Write the game's record to this file:", f"{history.setup.game}-{game_id}.json", export, most=1024
    )


def spreadsheet_page(history: History) -> Ask:
    async def write(page: Ask, name: str) -> None:
        if not name:
            raise BadFile("the file needs a name")
        path, _ = await asyncio.to_thread(_locate, name)
        await asyncio.to_thread(lambda: write_new(path, statements_csv(history)))
        page.replace_with(notice("Exported", f"The statements are in {path}."))

    return Ask("For a spreadsheet", "Write every month's statement to this new file:", unused_name(), write, most=1024)


def _locate(name: str) -> tuple[Path, bool]:
    try:
        path = Path(os.path.expanduser(name)).absolute()  # noqa: PTH111 - pathlib raises for an unknown ~user
    except OSError as error:
        raise BadFile(f"the current directory cannot be found ({error.strerror}); give the file's full path") from None
    return path, os.path.lexists(path)
