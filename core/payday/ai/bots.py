"""Pay Day bots that go by rules of thumb."""

from random import Random

from paytable.core.payday.rules.deals import BUY, PASS, sale_of
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.rules.mail import toward_lander

_LANDING_CHANCE = 2 / 7  # a die averages 3.5 days, so a token stops on two days in seven


def best_sale(game: PayDay) -> str:
    """The most valuable deal; on a tie, the one held longest."""
    return sale_of(max(game.lander.deals, key=lambda deal: deal.value))


def greedy(game: PayDay, _rng: Random) -> str:
    """Always buys, takes the lowest free ticket, sells its most valuable deal and repays all it can.

    It collects from the richest seat and pays the poorest, and moves ahead to a Buyer if it holds a deal.
    """
    if game.stage == "sell":
        return best_sale(game)
    if game.stage == "target":
        scores, sign = game.scores(), -toward_lander(game)
        return min(game.choices, key=lambda move: sign * scores[int(move[-1])])
    seeks_buyer = game.stage == "advance" and game.lander.deals
    return game.choices[-1 if game.stage == "repay" or seeks_buyer else 0]


def easy(game: PayDay, rng: Random) -> str:
    """A beginner: shy of loans, blind to the calendar, quick to sell the first deal to hand, slow to repay."""
    if game.stage == "offer":
        assert game.offer is not None
        return BUY if rng.random() < (0.85 if game.offer.cost <= game.lander.cash else 0.3) else PASS
    if game.stage == "ticket":
        return PASS if rng.random() < 0.4 else rng.choice(game.choices[:-1])
    if game.stage == "repay":
        return game.choices[len(game.choices) // 2]
    return game.choices[0] if game.stage == "sell" else rng.choice(game.choices)


def normal(game: PayDay, rng: Random) -> str:
    """As greedy, but buys only when enough Buyer days are left to make the deal pay."""
    if game.stage == "offer":
        return BUY if _worth_buying(game) else PASS
    return greedy(game, rng)


def _worth_buying(game: PayDay) -> bool:
    deal, household, edition = game.offer, game.lander, game.edition
    assert deal is not None
    buyers = [day.day for day in edition.days if day.kind == "buyer"]
    if not buyers:
        return False
    months_left = game.months - game.month
    stops = _LANDING_CHANCE * (sum(day > household.day for day in buyers) + months_left * len(buyers))
    # Every deal in hand needs a Buyer first, and one stop more than that is no sure thing.
    ahead = len(household.deals)
    chance = min(1.0, max(0.0, (stops - ahead) / (1.5 + ahead / 2)))
    pay_days = min(months_left + 1, (ahead + 1) / (_LANDING_CHANCE * len(buyers)))
    interest = edition.interest_on(edition.loan_for(deal.cost - household.cash)) * pay_days
    return chance * deal.value > deal.cost + interest
