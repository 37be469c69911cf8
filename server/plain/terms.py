"""Changing a table's name and terms."""

from functools import partial

from msgspec.structs import replace

from paytable.server.plain.asking import attempt
from paytable.server.tables import term_fields
from paytable.server.tables.room import Room
from paytable.server.tables.term_fields import Terms
from paytable.server.tables.terms import checked_name
from paytable.tui.plain.menus import Option, ask_text, choose, pick
from paytable.tui.plain.talk import Talk

_PACE = {
    "by_post": term_fields.PLAY,
    "clock_days": replace(term_fields.CLOCK, title="Clock for days"),
    "timer": replace(term_fields.TIMER, title="Timer, when live"),
}


async def change_terms(talk: Talk, room: Room, account: int) -> None:
    fields = ({} if room.history.game.over else _PACE) | {"watchers_talk": term_fields.WATCHERS}
    heard: set[str] = set()
    talk.say(term_fields.SWITCHING)
    while True:
        now = Terms.of(room)
        options = [
            Option("Done", ""),
            Option("Name", "name", now.name or "None"),
            *(Option(field.title, term, field.labels.get(getattr(now, term), "")) for term, field in fields.items()),
        ]
        if not (term := await choose(talk, "The table's terms", options, heard=heard)):
            return
        if term == "name":
            value = await ask_text(talk, "A name for the table (Enter for none)", checked_name)
        else:
            value = await pick(talk, replace(fields[term], value=getattr(now, term)))
        await attempt(talk, partial(term_fields.change, room, account, replace(Terms.of(room), **{term: value})))
