"""Twists and perks as data. Today's decks are in specials.toml; a game keeps a copy of its own."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, toml

from paytable.core.editions.checks import at, check_word
from paytable.core.engine.game import MAX_SEATS
from paytable.core.errors import BadSetup, quoted, unknown
from paytable.core.payday.rules.edition import Edition
from paytable.core.payday.rules.terms import TERMS, Terms
from paytable.core.text.checks import check_text, check_title
from paytable.core.text.schema import convert

MAX_SPECIALS = 100
MAX_ROW = 9
_LONGEST_SENTENCE = 120


class Special(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """A twist or a perk: it sets one of the Terms to `amount`."""

    id: str
    title: str
    text: str
    """One sentence, with {} where its figure goes."""
    term: str
    amount: Annotated[int, Meta(ge=1)]

    def sentence(self, edition: Edition) -> str:
        figures = {
            "percent": f"{self.amount}%",
            "salary": edition.money(edition.salary * self.amount // 100),
            "number": str(self.amount),
        }
        return self.text.replace("{}", figures[TERMS[self.term].unit])


_Deck = Annotated[tuple[Special, ...], Meta(max_length=MAX_SPECIALS)]


class Decks(Struct, frozen=True, forbid_unknown_fields=True):
    rows: Annotated[tuple[Annotated[int, Meta(ge=1, le=MAX_ROW)], ...], Meta(min_length=1, max_length=MAX_SEATS)]
    """How many perks a seat picks from, by how many seats are ahead of it. The last entry serves for any more."""
    twists: _Deck
    perks: _Deck


@cache
def built_in_decks() -> Decks:
    return convert(toml.decode(Path(__file__).with_suffix(".toml").read_bytes()), Decks)


def check_decks(decks: Decks) -> None:
    for name, specials in (("twists", decks.twists), ("perks", decks.perks)):
        for index, special in enumerate(specials):
            with at("decks", name, index):
                _check_special(special)
                if any(earlier.id == special.id for earlier in specials[:index]):
                    raise BadSetup(f"the id {special.id!r} is repeated")


def _check_special(special: Special) -> None:
    check_word(special.id, f"the id {quoted(special.id)}")
    check_title(special.title)
    check_text(special.text, "sentence", _LONGEST_SENTENCE)
    if special.term not in TERMS:
        raise BadSetup(unknown("term", special.term, TERMS))
    if special.amount > TERMS[special.term].most:
        raise BadSetup(f"the `amount` of {special.term!r} may be at most {TERMS[special.term].most}")


def playable(specials: Iterable[Special], edition: Edition, *, buy_back: bool) -> tuple[Special, ...]:
    """Those that make a difference in a game. Under `buy_back`, an unsold deal already counts at its whole cost."""
    return tuple(
        special
        for special in specials
        if TERMS[special.term].works(edition, special.amount) and not (buy_back and special.term == "refund")
    )


def terms_of(*specials: Special | None) -> Terms:
    """Two that set the same term add up, as far as it goes."""
    amounts: dict[str, int] = {}
    for special in filter(None, specials):
        amounts[special.term] = min(amounts.get(special.term, 0) + special.amount, TERMS[special.term].most)
    return Terms(**amounts)


def adds_to(perk: Special, twist: Special | None) -> bool:
    """Whether a perk is of any use in a season with this twist."""
    terms = terms_of(twist)
    return terms_of(twist, perk) != terms and not (terms.no_mail and perk.term == "bill_filter")
