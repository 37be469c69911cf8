"""Prompts and moves, in the words of the part of the game that they belong to."""

from random import Random

from msgspec.structs import replace

from paytable.core.payday.ai.greedy import greedy
from paytable.core.payday.rules.game import PayDay
from paytable.session.narrator import Narrator
from paytable.session.payday.asking import Asking
from paytable.session.payday.parts import MOVES, PROMPTS
from paytable.session.scene import Question
from paytable.session.words.text import fill, plain

_NO_LUCK = Random(0)  # greedy never draws on it


def question(narrator: Narrator, game: PayDay, seat: int) -> Question:
    """The highlight starts on what `greedy` plays: a plain default, and no hint."""
    asked = PROMPTS[game.stage](Asking(narrator, game, seat))
    if asked.stepper or len(asked.scene.choices) == 1:
        return asked
    return replace(asked, start=[choice.move for choice in asked.scene.choices].index(greedy(game, _NO_LUCK)))


def describe(narrator: Narrator, game: PayDay, move: str) -> str:
    verb, _, rest = move.partition(" ")
    template, parts = MOVES.get(verb, move), {"number": rest}
    if "{sum}" in template:
        parts["sum"] = narrator.money(int(rest))
    elif "{seat}" in template:
        parts["seat"] = plain(narrator.name(int(rest)))
    elif "{card}" in template:
        deck = {"perk": game.rules.perks, "advance": ()}.get(verb, game.edition.deals)
        parts["card"] = next((card.title for card in deck if card.id == rest), rest.title())
    return plain(fill(template, **parts))
