"""What a kind of day or of letter must say about itself: what it needs, what it does and what it is worth."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec import Struct, field

from paytable.core.payday.rules.edition import Day, Edition, Letter
from paytable.core.payday.rules.state import Stages, State
from paytable.core.payday.rules.terms import PLAIN, Terms

AVERAGE_DIE = 3.5
LANDING_CHANCE = 1 / AVERAGE_DIE


class Worth(NamedTuple):
    """Money on average, leaving out what deals make and what loans cost. Jackpot money returns in equal shares."""

    own: float
    """For the lander."""
    other: float
    """For each other seat."""


NOTHING = Worth(0, 0)


class Circumstances(Struct, frozen=True):
    """What the worth of a day or a letter depends on. The other seats are taken to have plain terms."""

    edition: Edition
    seats: int
    terms: Terms = PLAIN
    months: float = 1
    """How long insurance would last."""
    in_debt: float = 0
    """The chance that the lander's worth is below zero."""
    tickets: int = 0
    """What the lottery tickets in the lander's hand pay."""
    others_on_board: float = 1
    """The chance that another seat's token is off Start: 0 under `month_turns`."""

    def fee(self, amount: float) -> Worth:
        """Of the lander's paying a fee into the jackpot."""
        paid = amount * (100 - self.terms.fee_cut) / 100
        return Worth(paid / self.seats - paid, paid / self.seats)


class Appraisal(Circumstances, frozen=True):
    """For a day whose worth comes from letters or from other days."""

    letter: Worth = NOTHING
    """Of the average letter."""
    days: tuple[Worth, ...] = ()
    """Of each day from the first, with a day that depends on this counted as nothing."""


class DayRule(Struct, frozen=True):
    about: str
    """For whoever writes an edition."""
    land: Callable[[State], None]
    worth: Callable[[Day, Appraisal], Worth]
    takes_amount: bool = False
    needs: tuple[str, ...] = ()
    """The edition's amounts that it uses."""
    only_one: bool = False
    stages: Stages = field(default_factory=dict)


class LetterRule(Struct, frozen=True):
    about: str
    """For whoever writes an edition."""
    open: Callable[[State, Letter], None]
    """Keeps or discards the card, and tells `Opened`."""
    worth: Callable[[Letter, Circumstances], Worth]
    takes_amount: bool = True
    cover: Literal["needed", "allowed", "refused"] = "refused"
    stages: Stages = field(default_factory=dict)
