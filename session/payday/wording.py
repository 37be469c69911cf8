"""What a kind of day, a kind of letter or a house rule must say about itself."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct, field

from paytable.core.engine.game import Event
from paytable.core.payday.rules.edition import Day, Edition, Letter
from paytable.core.payday.rules.events import Nothing, Paid, Purpose, Reason
from paytable.core.payday.rules.state import Stage
from paytable.session.payday.asking import Asking
from paytable.session.payday.telling import Telling
from paytable.session.scene import Beat, Question
from paytable.session.words.art import Card
from paytable.session.words.pages import Section
from paytable.session.words.text import Part

AboutDay = Callable[[Day, Edition], str]


class Payment(Struct, frozen=True):
    """How money that moves for one reason is told."""

    told: str | Callable[[Telling, Paid], Beat | None] | None
    """A sentence with {seat}, {amount} and {what} it is for; or its whole beat; or None if another event tells it."""
    purpose: str = ""
    """What a loan for it was for, if not the title of its card or day."""
    terms: tuple[str, ...] = ()
    """Those of a twist or a perk that have a hand in it."""
    length: float = 1.3
    on_slip: bool = False


class Wording(Struct, frozen=True):
    """One part of the game: its look, and the words for each event and stage that it brings."""

    tone: str
    icon: str
    names: tuple[str, ...]
    """From the full name down to one that fits the smallest tile."""
    beats: Mapping[type[Event], Callable[[Telling, Any], Beat | None]] = field(default_factory=dict)
    payments: Mapping[Reason, Payment] = field(default_factory=dict)
    nothing: Mapping[Nothing, str] = field(default_factory=dict)
    """Why nothing happened to {seat}. Empty where that goes without saying."""
    throws: tuple[Purpose, ...] = ()
    prompts: Mapping[Stage, Callable[[Asking], Question]] = field(default_factory=dict)
    moves: Mapping[str, str] = field(default_factory=dict)
    """By its first word, a move as it follows "chose to". The rest of it is a {number}, {sum}, {seat} or {card}."""

    @property
    def name(self) -> str:
        return self.names[0]

    def card(self, title: str, *figures: tuple[str, str]) -> Card:
        return Card(self.tone, self.name, self.icon, title, figures)


class DayWords(Wording, frozen=True, kw_only=True):
    figure: AboutDay
    """The few words under the name on a large tile."""
    meaning: AboutDay
    waiting: Callable[[Asking, Day], Part]
    """What it has in store for a seat that is choosing where to move."""
    short: Callable[[Day, Edition], tuple[str, ...]] = lambda _day, _edition: ()
    """What may stand for the figure on a smaller tile, longest first."""
    narrow: tuple[tuple[str, str], ...] = ()
    """Two words, one over the other, for where no name fits with a figure. The last pair fits four cells."""
    rule: str = ""
    """For the rules, where `meaning` is true of only one day of the kind."""
    ruling: str = ""
    """What the printed rules leave open about it."""


class LetterWords(Wording, frozen=True, kw_only=True):
    opened: str
    """For the log, with {seat}, {title}, {amount}, {cover}, and a {stop} unless the title ends in one."""
    rule: str
    figure: str = ""
    """The label of its amount."""
    role: str = "loss"
    """Of its amount."""
    thrown_away: Mapping[str, str] = field(default_factory=dict)
    """What stands for `opened`, by why the letter was thrown away."""

    def card_of(self, letter: Letter, amount: str) -> Card:
        return self.card(letter.title, *([(self.figure, amount)] if letter.amount else []))


class HouseRuleWords(Wording, frozen=True, kw_only=True):
    rule: Callable[[Mapping[str, Any]], str]
    """From the game's options."""
    sections: Callable[[Edition, Mapping[str, Any]], list[Section]] = lambda _edition, _options: []
    """Any that it adds to the rules."""
