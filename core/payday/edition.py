"""A Pay Day edition: its calendar, decks and amounts."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from paytable.core.editions.checks import Amount, Step, at, check_word
from paytable.core.errors import BadSetup, quoted
from paytable.core.text import check_text, check_title

MAX_DAYS = 31
MAX_CARDS = 500
MAX_LETTERS = 9

DayKind = Literal[
    "mail", "deal", "buyer", "sweepstakes", "lottery", "radio", "yard-sale", "expense", "birthday", "charity-walk",
    "pay-day",
]  # fmt: skip
LetterKind = Literal["bill", "moneygram", "advertisement", "postcard"]
Copies = Annotated[int, Meta(ge=1, le=MAX_CARDS)]

_WITH_AMOUNT = {"expense", "birthday", "bill", "moneygram"}


class _Entry(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Day(_Entry, frozen=True):
    day: int
    kind: DayKind
    letters: Annotated[int, Meta(ge=0, le=MAX_LETTERS)] = 0
    amount: Amount = 0
    title: str = ""


class Letter(_Entry, frozen=True, kw_only=True):
    id: str
    kind: LetterKind
    amount: Amount = 0
    title: str
    count: Copies = 1


class Deal(_Entry, frozen=True):
    id: str
    cost: Amount
    value: Amount
    title: str
    count: Copies = 1


class Edition(_Entry, frozen=True, kw_only=True):
    game: Literal["payday"]
    name: str
    currency: str = "$"
    starting_cash: Amount
    salary: Amount
    loan_step: Step
    interest_percent: Annotated[int, Meta(ge=0, le=100)]
    sweepstakes_per_pip: Amount
    lottery_prize: Amount
    lottery_ticket: Amount
    radio_prize: Amount
    yard_sale_per_pip: Amount
    charity_walk_per_pip: Amount
    days: Annotated[tuple[Day, ...], Meta(min_length=1, max_length=MAX_DAYS)]
    mail: Annotated[tuple[Letter, ...], Meta(max_length=MAX_CARDS)]
    deals: Annotated[tuple[Deal, ...], Meta(max_length=MAX_CARDS)]

    def money(self, amount: int) -> str:
        return f"{'-' if amount < 0 else ''}{self.currency}{abs(amount):,}"

    def interest_on(self, loan: int) -> int:
        return loan * self.interest_percent // 100

    def loan_for(self, shortfall: int) -> int:
        """The smallest loan that covers a shortfall."""
        return max(0, -(-shortfall // self.loan_step) * self.loan_step)


def check_edition(edition: Edition) -> None:
    with at("name"):
        check_title(edition.name)
    with at("currency"):
        check_text(edition.currency, "currency symbol", 3)
    for number, day in enumerate(edition.days, 1):
        with at(f"days, entry {number}"):
            _check_day(day, number, last=number == len(edition.days))
    ids: set[str] = set()
    decks: dict[str, Sequence[Letter | Deal]] = {"mail": edition.mail, "deals": edition.deals}
    for deck, cards in decks.items():
        for number, card in enumerate(cards, 1):
            with at(f"{deck}, entry {number}"):
                _check_card(card, ids)
            ids.add(card.id)
        if sum(card.count for card in cards) > MAX_CARDS:
            raise BadSetup(f"{deck}: a deck may hold at most {MAX_CARDS} cards, counting copies")


def _check_day(day: Day, number: int, *, last: bool) -> None:
    if day.day != number:
        raise BadSetup(f"days are numbered from 1 in order, so this one must be day {number}")
    if last and day.kind != "pay-day":
        raise BadSetup("the calendar has no Pay Day: its last day must have the kind 'pay-day'")
    if not last and day.kind == "pay-day":
        raise BadSetup("only the last day can have the kind 'pay-day'")
    if (day.kind == "mail") != (day.letters > 0):
        raise BadSetup("a mail day needs `letters` of 1 or more, and no other day takes them")
    if day.title:
        check_title(day.title)
    _check_amount(day)


def _check_card(card: Letter | Deal, ids: set[str]) -> None:
    check_word(card.id, f"the id {quoted(card.id)}")
    if card.id in ids:
        raise BadSetup(f"the id {card.id!r} is repeated; for copies of a card, give it a `count`")
    check_title(card.title)
    if isinstance(card, Letter):
        _check_amount(card)


def _check_amount(entry: Day | Letter) -> None:
    if entry.kind in _WITH_AMOUNT and not entry.amount:
        raise BadSetup(f"the kind {entry.kind!r} needs an `amount` of 1 or more")
    if entry.kind not in _WITH_AMOUNT and entry.amount:
        raise BadSetup(f"the kind {entry.kind!r} takes no `amount`")
