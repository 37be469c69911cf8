"""How to play, a section at a time."""

import re
from collections.abc import Mapping
from typing import Any

from paytable.core.editions import STANDARD, load_edition
from paytable.core.registry import GAMES
from paytable.session.games import NARRATORS
from paytable.session.words.pages import Entry, Section
from paytable.session.words.text import Part, line
from paytable.tui.plain.menus import Option, choose
from paytable.tui.plain.speech import spoken
from paytable.tui.plain.talk import Talk


async def how_to_play(talk: Talk) -> None:
    games = [Option(kind.title, game, NARRATORS[game].tagline) for game, kind in GAMES.items()]
    if game := await choose(talk, "The rules of which game?", [*games, Option("Back", "")]):
        await read_rules(talk, game, STANDARD, {})


async def read_rules(talk: Talk, game: str, edition: str | Mapping[str, Any], options: Mapping[str, Any]) -> None:
    """The first section, which is a summary, and then any of the others."""
    (_, idea), *rest = NARRATORS[game].rules(load_edition(GAMES[game], edition), options)
    talk.say(*map(_paragraph, idea))
    sections: list[Option[Section | None]] = [Option("Done", None)]
    sections += [Option(each[0], each) for each in rest]
    heard: set[str] = set()
    while section := await choose(talk, "More of the rules", sections, heard=heard):
        talk.say(*map(_paragraph, section[1]))


def _paragraph(part: Part | Entry) -> Part:
    if not isinstance(part, Entry):
        return part
    without_icon = re.sub(r"^\W ", "", spoken(part.label))
    return line(without_icon.rstrip(".:"), ": ", part.text)
