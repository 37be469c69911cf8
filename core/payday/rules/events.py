"""What can happen in Pay Day."""

from typing import Literal

from paytable.core.engine.game import Event
from paytable.core.payday.rules.edition import Day, Deal, Letter
from paytable.core.payday.rules.specials import Special

Purse = int | Literal["bank", "jackpot", "pot"]
"""A seat's cash, or one of the three places where other money lies."""

Reason = Literal[
    "salary", "interest", "repayment", "bills", "deal", "yard-sale", "sale", "jackpot", "sweepstakes", "ticket",
    "lottery", "lottery-prize", "radio", "expense", "moneygram", "birthday", "charity-walk", "neighbor",
    "income", "election", "ante", "poker", "ante-back", "lottery-draw", "commission", "windfall", "insurance", "bet",
    "bet-kept", "bet-won", "bet-lost", "savings-interest", "withdrawal-fee", "jackpot-cleared", "new-season",
    "bill-at-once", "tax", "refund", "free-deal",
]  # fmt: skip
Subject = Day | Letter | Deal | None
Purpose = Literal[
    "move", "sweepstakes", "lottery", "radio", "yard-sale", "charity-walk", "poker", "commission", "long-shot"
]
Nothing = Literal[
    "no-mail", "no-deals", "nothing-to-sell", "no-entrants", "no-winner", "nothing-ahead", "rest", "no-players",
    "no-tickets", "not-in-debt", "postal-strike",
]  # fmt: skip


class Rolled(Event, frozen=True):
    seat: int
    die: int
    purpose: Purpose


class RolledTwo(Event, frozen=True):
    """Two dice to move with, the lower first."""

    seat: int
    dice: tuple[int, int]


class ChoseDie(Event, frozen=True):
    """A seat that had a choice moves by this number. If `nudged`, it is one more or less than a die showed."""

    seat: int
    number: int
    nudged: bool = False


class Rerolled(Event, frozen=True):
    """A seat gave up its roll, and throws again."""

    seat: int


class ClocksWentBack(Event, frozen=True):
    """These seats' tokens each went back one day."""

    seats: tuple[int, ...]


class Revisited(Event, frozen=True):
    """A seat now plays the day that the clocks sent it back to."""

    seat: int
    day: Day


class Moved(Event, frozen=True):
    seat: int
    start: int
    day: Day


class Paid(Event, frozen=True):
    """Every movement of money, other than a loan being paid out and savings going in or out, is one of these."""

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


class Withdrew(Event, frozen=True):
    """Savings taken out to cover a payment."""

    seat: int
    amount: int
    reason: Reason
    subject: Subject


class Saved(Event, frozen=True):
    """A seat set its savings on Pay Day. `change` is below zero if it took some out."""

    seat: int
    change: int
    balance: int


class Opened(Event, frozen=True):
    seat: int
    letter: Letter
    thrown_away: Literal["insured", "filtered"] | None = None
    """Why a bill is not owed, or an insurance not offered."""


class Refused(Event, frozen=True):
    """A seat passed on insurance or on a long shot."""

    seat: int
    letter: Letter


class TicketsLapsed(Event, frozen=True):
    seat: int
    tickets: tuple[Letter, ...]


class Displayed(Event, frozen=True):
    """A deal joined those that the seat may pick from."""

    seat: int
    deal: Deal


class KeptDeals(Event, frozen=True):
    """A seat passed on a chance to sell."""

    seat: int


class Revalued(Event, frozen=True):
    """Under `buy_back`, a deal's cost joined a seat's worth or (below zero) left it."""

    seat: int
    deal: Deal
    amount: int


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
    """A seat stayed out of a lottery or a game of poker."""

    seat: int
    purpose: Purpose = "lottery"


class Tied(Event, frozen=True):
    """These seats roll again in a throw-off."""

    seats: tuple[int, ...]
    purpose: Purpose = "radio"


class Reshuffled(Event, frozen=True):
    deck: Literal["mail", "deal"]


class NothingHappened(Event, frozen=True):
    seat: int
    why: Nothing


class WentHome(Event, frozen=True):
    """A seat is through Pay Day, and waits on Start."""

    seat: int


class MonthEnded(Event, frozen=True):
    month: int


class SeasonEnded(Event, frozen=True):
    """Each seat's worth has gone into its nest egg, and it has nothing else until its starting cash is paid.

    After the `last` season nothing is reset, so `nest_eggs` do not include `worths`.
    """

    season: int
    worths: tuple[int, ...]
    nest_eggs: tuple[int, ...]
    last: bool


class TwistDrawn(Event, frozen=True):
    season: int
    twist: Special


class PerkShown(Event, frozen=True):
    """A perk joined the row that the seat will pick from."""

    seat: int
    perk: Special


class PerkTaken(Event, frozen=True):
    seat: int
    perk: Special


class LengthAgreed(Event, frozen=True):
    """The players changed the game's last month."""

    months: int
    before: int
