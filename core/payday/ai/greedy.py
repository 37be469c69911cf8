"""The `greedy` yardstick. Its play is fixed, so that strength figures stay comparable."""

from random import Random

from paytable.core.payday.rules.deals import pick_of, sale_of
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.rules.mail import toward_lander


def best_sale(game: PayDay) -> str:
    """The most valuable deal; on a tie, the one held longest."""
    return sale_of(max(game.lander.deals, key=lambda deal: deal.value))


def greedy(game: PayDay, _rng: Random) -> str:
    """Always buys, insures, antes and bets, takes the lowest free ticket, and sells its most valuable deal.

    It repays and saves all it can, uses the higher die as thrown, and takes the first perk in the row.
    It collects from the richest seat and pays the poorest, and moves ahead to a Buyer if it holds a deal.
    """
    match game.stage:
        case "sell" | "fair-sale" | "pay-day-sale":
            return best_sale(game)
        case "repay" | "save":
            return game.choices[-1]
        case "use":
            return f"use {game.aside.dice[-1]}"
        case "target":
            scores, sign = game.scores(), -toward_lander(game)
            return min(game.choices, key=lambda move: sign * scores[int(move[-1])])
        case "advance" if game.lander.deals:
            return game.choices[-1]
        case "pick":
            return pick_of(max(game.aside.showroom, key=lambda deal: deal.value))
    return game.choices[0]
