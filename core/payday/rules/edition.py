"""A Pay Day edition: its calendar, decks and amounts."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict

from paytable.core.editions.checks import Amount, Step, about, at, check_word
from paytable.core.errors import BadSetup, BadValue, quoted
from paytable.core.text.checks import check_text, check_title

MAX_DAYS = 31
MAX_CARDS = 500
MAX_LETTERS = 9
MAX_STEPS = 20_000
"""No amount may be more than so many loan steps, or a seat could be offered millions of ways to repay."""

DayKind = Literal[
    "mail", "deal", "buyer", "sweepstakes", "lottery", "radio", "yard-sale", "expense", "birthday", "charity-walk",
    "pay-day",
]  # fmt: skip
LetterKind = Literal["bill", "moneygram", "advertisement", "postcard", "pay", "collect", "advance"]
Copies = Annotated[int, Meta(ge=1, le=MAX_CARDS)]

_WITH_AMOUNT = {"expense", "birthday", "bill", "moneygram", "pay", "collect"}
_DAYS = f"""The calendar: up to {MAX_DAYS} days, numbered from 1 and ending in "pay-day". Any day may have a `title`.
"mail" needs `letters` (1 to {MAX_LETTERS}); "expense" and "birthday" need an `amount`.
The other kinds are "deal", "buyer", "yard-sale", "sweepstakes", "lottery", "radio" and "charity-walk"."""
_MAIL = f"""The mail deck: up to {MAX_CARDS} cards. Each has an `id` of its own, and may have a `count` of copies.
With an `amount`: "bill", "moneygram", "pay" (a player of your choice) and "collect" (from one).
Without: "advertisement", "postcard" and "advance" (to the next Deal or Buyer)."""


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
    game: Annotated[Literal["payday"], about("Which game this is for.")]
    name: Annotated[str, about("Shown at the top of the game.")]
    currency: Annotated[str, about("The symbol before every amount: up to 3 characters.")] = "$"
    starting_cash: Annotated[Amount, about("What each player starts with. Every amount is a whole number.")]
    salary: Annotated[Amount, about("Paid on Pay Day.")]
    loan_step: Annotated[Step, about("Loans are taken and repaid in multiples of this.")]
    interest_percent: Annotated[int, Meta(ge=0, le=100), about("Of the loan, paid on each Pay Day.", signs=("%",))]
    sweepstakes_per_pip: Annotated[Amount, about("Won for each pip of the die.")]
    lottery_prize: Annotated[Amount, about("What the bank adds to the lottery's pot.")]
    lottery_ticket: Annotated[Amount, about("The price of a number.")]
    radio_prize: Annotated[Amount, about("Won by the highest throw.")]
    yard_sale_per_pip: Annotated[Amount, about("What a yard sale's deal costs for each pip of the die.")]
    charity_walk_per_pip: Annotated[Amount, about("What every other player pays for each pip of the die.")]
    days: Annotated[tuple[Day, ...], Meta(min_length=1, max_length=MAX_DAYS), about(_DAYS)]
    mail: Annotated[tuple[Letter, ...], Meta(max_length=MAX_CARDS), about(_MAIL)]
    deals: Annotated[
        tuple[Deal, ...],
        Meta(max_length=MAX_CARDS),
        about("The deal deck, likewise: bought at `cost`, sold at `value`."),
    ]

    def summary(self) -> str:
        letters, deals = sum(card.count for card in self.mail), sum(card.count for card in self.deals)
        return f"{self.money(self.salary)} paid on day {len(self.days)}, and decks of {letters} and {deals} cards"

    def next_day(self, after: int, kind: DayKind) -> int | None:
        return next((later.day for later in self.days[after:] if later.kind == kind), None)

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
        with at("days", number - 1):
            _check_day(day, number, last=number == len(edition.days))
    ids: set[str] = set()
    decks: dict[str, Sequence[Letter | Deal]] = {"mail": edition.mail, "deals": edition.deals}
    for deck, cards in decks.items():
        for index, card in enumerate(cards):
            with at(deck, index):
                _check_card(card, ids)
            ids.add(card.id)
        if sum(card.count for card in cards) > MAX_CARDS:
            raise BadValue((deck,), f"a deck may hold at most {MAX_CARDS} cards, counting copies")
    _check_loan_step(edition)


def _check_loan_step(edition: Edition) -> None:
    figures = asdict(edition) | {"starting_cash": 0}  # nobody has a loan until that is spent
    entries = [asdict(entry) for entry in (*edition.days, *edition.mail, *edition.deals)]
    largest = max(value for keys in (figures, *entries) for value in keys.values() if isinstance(value, int))
    if largest > MAX_STEPS * edition.loan_step:
        least = -(-largest // MAX_STEPS)
        raise BadValue(("loan_step",), f"it is too small beside an amount of {largest:,}; make it at least {least:,}")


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
