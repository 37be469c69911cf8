"""Setting up a table."""

import asyncio
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from paytable.core.errors import PaytableError
from paytable.core.records.setup import Setup
from paytable.saves.editions import available_editions
from paytable.saves.hosted import Hosting
from paytable.saves.settings import LastSetup
from paytable.server.plain.visit import Visit
from paytable.server.tables import creating, term_fields
from paytable.server.tables.room import Room
from paytable.server.tables.term_fields import Terms
from paytable.server.tables.terms import checked_name
from paytable.tui.plain.menus import ask_text, pick
from paytable.tui.plain.setting_up import set_up


async def new_table(visit: Visit) -> Room | None:
    """None if they go back. Raises PaytableError."""
    talk, player = visit.talk, visit.player
    player.lobby.directory.check_limit(player.id)
    available = await asyncio.to_thread(available_editions)
    last = visit.preferences.settings.last_setup or creating.first_form(player.account.name)
    by_post = await pick(talk, term_fields.PLAY)
    name = await ask_text(talk, "A name for the table (Enter for none)", checked_name)

    def table_of(form: LastSetup, chosen: dict[str, Any]) -> tuple[Setup, Hosting]:
        terms = Terms(name, by_post, chosen["time"], chosen["time"], chosen["watchers"])
        return creating.table_of(form, available, player.id, terms, private=chosen["private"], hints=chosen["hints"])

    filled_in = await set_up(
        talk,
        term_fields.rules_by_post(last, available) if by_post else last,
        available,
        creating.PLAYERS,
        verb="Create",
        more={
            "private": term_fields.PRIVATE,
            "hints": term_fields.HINTS,
            "time": term_fields.CLOCK if by_post else term_fields.TIMER,
            "watchers": term_fields.WATCHERS,
        },
        whole_months=by_post,
        named=lambda who: who != creating.OPEN,
        check=table_of,
    )
    if filled_in is None:
        return None
    room, form = await player.lobby.create(*table_of(*filled_in)), filled_in[0]
    live = last if by_post else form  # the next table starts as a live one, so it keeps the rules that go with that
    with suppress(PaytableError):
        await visit.preferences.change_settings(last_setup=replace(form, options=live.options, editions=live.editions))
    return room
