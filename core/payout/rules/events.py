"""What can happen in Payout!. A shape is its index in the edition's `shapes`."""

from typing import Literal

from paytable.core.engine.game import Event


class Rolled(Event, frozen=True):
    seat: int
    low: int
    high: int


class Moved(Event, frozen=True):
    seat: int
    start: int
    space: int
    how: Literal["die", "step", "shortcut"]


class Paid(Event, frozen=True):
    """Cents went from one seat to another. `amount` is less than `owed` if the payer ran out."""

    payer: int
    payee: int
    amount: int
    owed: int
    reason: Literal["robbery", "vault", "shortcut"]
    shape: int | None = None


class Took(Event, frozen=True):
    seat: int
    shape: int
    amount: int


class Deposited(Event, frozen=True):
    seat: int
    shape: int
    amount: int
    owed: int


class Claimed(Event, frozen=True):
    """A pawn reached the center, moved into a vault and took its coins."""

    seat: int
    shape: int
    amount: int


class KnockedOut(Event, frozen=True):
    """A seat with no cents moved into a vault, whose coins left the game."""

    seat: int
    shape: int
    lost: int
