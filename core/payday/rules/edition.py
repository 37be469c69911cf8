"""A Pay Day edition: its calendar, decks and amounts."""

from enum import IntEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from paytable.core.editions.checks import Amount, Step, about

MAX_DAYS = 31
MAX_CARDS = 500
MAX_LETTERS = 9
MAX_STEPS = 20_000
"""No amount may be more than so many loan steps, or a seat could be offered millions of ways to repay."""

DayKind = Literal[
    "mail", "deal", "buyer", "sweepstakes", "lottery", "radio", "yard-sale", "expense", "birthday", "charity-walk",
    "pay-day", "rest", "income", "election", "poker", "lottery-draw", "clocks-back",
]  # fmt: skip
LetterKind = Literal[
    "bill", "moneygram", "advertisement", "postcard", "pay", "collect", "advance", "windfall", "insurance",
    "lottery-ticket", "long-shot",
]  # fmt: skip
Percent = Annotated[int, Meta(ge=0, le=100)]
Copies = Annotated[int, Meta(ge=1, le=MAX_CARDS)]

_DAYS = f"""The calendar: up to {MAX_DAYS} days, numbered from 1 and ending in "pay-day". Any day may have a `title`.
An amount above may be left out if no day uses it. The kinds of day:"""
_MAIL = f"""The mail deck: up to {MAX_CARDS} cards. Each has an `id` of its own, and may have a `count` of copies.
The kinds of letter:"""
_DEALS = """The deal deck, likewise: bought at `cost`, sold at `value`.
A deal may have a `commission`: when it is bought, everyone throws, and the bank pays that to the highest."""
_SAVINGS = "Of a player's savings, earned on each Pay Day. Give this and the next two, or none."


class _Absent(IntEnum):
    LEFT_OUT = 0


LEFT_OUT: int = _Absent.LEFT_OUT
"""An amount that an edition does not give. It counts as 0, but `is` tells it from a 0 that was written."""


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
    cover: str = ""


class Deal(_Entry, frozen=True):
    id: str
    cost: Amount
    value: Amount
    title: str
    count: Copies = 1
    commission: Amount = 0


class Edition(_Entry, frozen=True, kw_only=True):
    game: Annotated[Literal["payday"], about("Which game this is for.")]
    name: Annotated[str, about("Shown at the top of the game.")]
    currency: Annotated[str, about("The symbol before every amount: up to 3 characters.")] = "$"
    starting_cash: Annotated[Amount, about("What each player starts with. Every amount is a whole number.")]
    salary: Annotated[Amount, about("Paid on Pay Day.")]
    loan_step: Annotated[Step, about("Loans are taken and repaid in multiples of this.")]
    interest_percent: Annotated[Percent, about("Of the loan, paid on each Pay Day.", signs=("%",))]
    savings_percent: Annotated[Percent, about(_SAVINGS, signs=("%",))] = LEFT_OUT
    savings_limit: Annotated[Amount, about("The most that a player may have in savings.")] = LEFT_OUT
    withdrawal_fee: Annotated[Amount, about("Charged for dipping into savings, except on Pay Day.")] = LEFT_OUT
    sweepstakes_per_pip: Annotated[Amount, about("Won for each pip of the die.")] = LEFT_OUT
    lottery_prize: Annotated[Amount, about("What the bank adds to the lottery's pot.")] = LEFT_OUT
    lottery_ticket: Annotated[Amount, about("The price of a number.")] = LEFT_OUT
    radio_prize: Annotated[Amount, about("Won by the highest throw.")] = LEFT_OUT
    yard_sale_per_pip: Annotated[Amount, about("What a yard sale's deal costs for each pip of the die.")] = LEFT_OUT
    charity_walk_per_pip: Annotated[Amount, about("What every other player pays for each pip of the die.")] = LEFT_OUT
    days: Annotated[tuple[Day, ...], Meta(min_length=1, max_length=MAX_DAYS), about(_DAYS)]
    mail: Annotated[tuple[Letter, ...], Meta(max_length=MAX_CARDS), about(_MAIL)]
    deals: Annotated[tuple[Deal, ...], Meta(max_length=MAX_CARDS), about(_DEALS)]

    @property
    def has_savings(self) -> bool:
        return self.savings_limit >= self.loan_step

    def has_day(self, *kinds: DayKind) -> bool:
        return any(day.kind in kinds for day in self.days)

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
