"""Getting games out of harm's way: recovery, and export."""

import asyncio
import os
from functools import partial
from pathlib import Path

from paytable.core.errors import BadFile
from paytable.core.records.history import History
from paytable.core.records.record import format_record
from paytable.core.table.store import StoreError
from paytable.core.text.files import write_new, write_text
from paytable.saves import recovery
from paytable.saves.errors import DamagedDatabase, UnreadableGame
from paytable.saves.library import Library
from paytable.session.reports.spreadsheet import statements_csv, unused_name
from paytable.tui.plain.menus import Option, ask_text, choose, confirm
from paytable.tui.plain.speech import name
from paytable.tui.plain.talk import Talk


async def report(talk: Talk, library: Library, error: StoreError) -> bool:
    """Say what went wrong, and offer any remedy. True if the games have been recovered."""
    database = library.database
    if isinstance(error, DamagedDatabase):
        offer = await database.off_loop(recovery.offer, database, error)
        options = [*(Option(each.label, n) for n, each in enumerate(offer.choices)), Option("Leave it for now", -1)]
        chosen = await choose(talk, f"{offer.title}. {offer.text}", options)
        repair = offer.choices[chosen].act if chosen >= 0 else None
    else:
        talk.refuse(error)
        wanted = isinstance(error, UnreadableGame) and await confirm(talk, "Restore it from a backup?")
        repair = partial(recovery.recover, database) if wanted else None
    if repair is None:
        return False
    try:
        done = await database.off_loop(repair)
    except StoreError as failure:
        talk.refuse(f"The saved games could not be recovered: {failure}.")
        return False
    talk.say(*done.warnings, *done.said)
    return True


async def export(talk: Talk, history: History, game_id: int) -> None:
    path = await ask_text(talk, "Write the record to which file", _path, default=f"{history.setup.game}-{game_id}.json")
    exists = await asyncio.to_thread(os.path.lexists, path)
    if exists and not await confirm(talk, name(f"{path} is already there. Overwrite it?")):
        return
    try:
        await asyncio.to_thread(write_text, path, format_record(history), overwrite=exists)
    except BadFile as error:
        talk.refuse(error)
    else:
        talk.say(name(f"The game is in {path}."))


async def export_statements(talk: Talk, history: History) -> None:
    path = await ask_text(talk, "Write the statements to which new file", _path, default=unused_name())
    try:
        await asyncio.to_thread(lambda: write_new(path, statements_csv(history)))
    except BadFile as error:
        talk.refuse(error)
    else:
        talk.say(name(f"The statements are in {path}."))


def _path(typed: str) -> Path:
    if "\0" in typed:
        raise BadFile("a file's name cannot hold a null character")
    return Path(os.path.expanduser(typed))  # noqa: PTH111 - pathlib raises for an unknown ~user
