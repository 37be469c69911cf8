"""What can happen in Pay Day."""

from typing import Literal

from paytable.core.engine.game import Event
from paytable.core.payday.rules.edition import Day, Deal, Letter

Purse = int | Literal["bank", "jackpot", "pot"]
"""A seat's cash, or one of the three places where other money lies."""

Reason = Literal[
    "salary", "interest", "repayment", "bills", "deal", "yard-sale", "sale", "jackpot", "sweepstakes", "ticket",
    "lottery", "lottery-prize", "radio", "expense", "moneygram", "birthday", "charity-walk", "neighbor",
]  # fmt: skip
Subject = Day | Letter | Deal | None
Purpose = Literal["move", "sweepstakes", "lottery", "radio", "yard-sale", "charity-walk"]


class Rolled(Event, frozen=True):
    seat: int
    die: int
    purpose: Purpose


class Moved(Event, frozen=True):
    seat: int
    start: int
    day: Day


class Paid(Event, frozen=True):
    """Every movement of money, other than a loan being paid out, is one of these."""

    payer: Purse
    payee: Purse
    amount: int
    reason: Reason
    subject: Subject


class Borrowed(Event, frozen=True):
    """The loan that covers the payment told next."""

    seat: int
    amount: int
    reason: Reason
    subject: Subject


class Opened(Event, frozen=True):
    seat: int
    letter: Letter


class Offered(Event, frozen=True):
    seat: int
    deal: Deal
    yard_sale: bool


class Declined(Event, frozen=True):
    seat: int
    deal: Deal


class TookTicket(Event, frozen=True):
    seat: int
    number: int


class SatOut(Event, frozen=True):
    """A seat stayed out of a lottery."""

    seat: int


class Tied(Event, frozen=True):
    """These seats roll again in a radio contest."""

    seats: tuple[int, ...]


class Reshuffled(Event, frozen=True):
    deck: Literal["mail", "deal"]


class NothingHappened(Event, frozen=True):
    seat: int
    why: Literal["no-mail", "no-deals", "nothing-to-sell", "no-entrants", "no-winner", "nothing-ahead"]


class WentHome(Event, frozen=True):
    """A seat is through Pay Day, and waits on Start."""

    seat: int


class MonthEnded(Event, frozen=True):
    month: int
