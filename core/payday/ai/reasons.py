"""The wording that the coach's reasons share."""

from paytable.core.engine.advice import LONGEST_REASON, rounded
from paytable.core.payday.rules.game import PayDay


def reason(*facts: str, end: str = "") -> str:
    """As many of the facts as fit, the first ones first, and then the verdict. Empty ones are left out."""
    told = [fact for fact in facts if fact]
    while len(text := "; ".join(filter(None, [*told, end]))) > LONGEST_REASON and told:
        told.pop()
    return text


def about(game: PayDay, amount: float) -> str:
    return game.money(round(rounded(amount)))


def gain_or_loss(game: PayDay, amount: float) -> str:
    return f"expect to {'lose' if amount < 0 else 'gain'} about {about(game, abs(amount))}"


def percent(chance: float) -> str:
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
