"""Pay Day's standing orders."""

from paytable.core.engine.orders import ALWAYS, ASK, AWAY, NEVER, StandingOrder
from paytable.core.payday.ai.greedy import best_sale
from paytable.core.payday.rules.deals import PASS
from paytable.core.payday.rules.game import PayDay


def _lottery(game: PayDay, setting: str) -> str | None:
    if game.stage != "ticket":
        return None
    return game.choices[0] if setting == ALWAYS else PASS


def _sell(game: PayDay, _setting: str) -> str | None:
    return best_sale(game) if game.stage == "sell" else None


def _repay(game: PayDay, _setting: str) -> str | None:
    return game.choices[-1] if game.stage == "repay" else None


ORDERS = (
    StandingOrder(
        "lottery", "Enter the lottery", "Takes the lowest free ticket.", _lottery, (ASK, ALWAYS, NEVER, AWAY)
    ),
    StandingOrder("sell", "Sell my best deal", "At a Buyer, sells the deal that is worth most.", _sell),
    StandingOrder("repay", "Repay all I can", "On Pay Day, pays back as much of the loan as possible.", _repay),
)
