"""Which of Payout!'s events are big moments, and where their coins go."""

from collections.abc import Sequence

from paytable.core.engine.game import Event
from paytable.core.payout.rules.edition import Edition
from paytable.core.payout.rules.events import Claimed, Deposited, KnockedOut, Paid, Took
from paytable.core.records.history import Step
from paytable.session.payout.board import vault_spot
from paytable.session.scene import BigMoment, Transfer

_HIGHEST_DIE = 6
_DARING = 1.5  # robberies are so common that only those of this many large sums stand out


def big_moment(edition: Edition, steps: Sequence[Step], move: int, event: Event) -> BigMoment | None:
    """`event` is one of this move's. A large sum is a quarter of the starting cents, or all that a die can move."""
    large, told = max(2, min(_HIGHEST_DIE, edition.starting_cents // 4)), steps[move].events
    match event:
        case Took(seat, _, amount) if amount >= large:
            return BigMoment("haul", seat, "Payout!", amount)
        case Paid(_, robber, _, _, "robbery") if event is told[-1]:
            return BigMoment("robbery", robber, "Robbery!", loot(told)) if loot(told) >= _DARING * large else None
        case Claimed(seat, _, amount):
            if not any(isinstance(each, Claimed) for step in steps[:move] for each in step.events):
                return BigMoment("home", seat, "First home!", amount)
            return BigMoment("home", seat, "Home!", amount) if amount >= large else None
        case KnockedOut(seat):
            return BigMoment("knockout", seat, "Knockout!", 0)
    return None


def loot(robbery: Sequence[Event]) -> int:
    """From all the pawns on the space."""
    return sum(each.amount for each in robbery if isinstance(each, Paid))


def transfer(event: Event) -> Transfer | None:
    match event:
        case Took(seat, shape, amount) | Claimed(seat, shape, amount) if amount:
            return Transfer(vault_spot(shape), seat)
        case Deposited(seat, shape, amount) | Paid(seat, _, amount, _, _, int(shape)) if amount:
            return Transfer(seat, vault_spot(shape))  # an owner's pawn sits in its vault
        case Paid(payer, payee, amount) if amount:
            return Transfer(payer, payee)
    return None
