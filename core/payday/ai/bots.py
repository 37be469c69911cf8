"""Pay Day bots that go by rules of thumb."""

from random import Random

from paytable.core.payday.ai.greedy import greedy
from paytable.core.payday.rules.deals import BUY, PASS
from paytable.core.payday.rules.game import PayDay

# Derived: a die averages 3.5 days, so a token stops on two days in seven.
_LANDING_CHANCE = 2 / 7

# Fitted: set by trial, to give each level its strength.
_BUYS_WITH_CASH = 0.85  # how often `easy` buys a deal that it can afford
_BUYS_ON_CREDIT = 0.3  # and one that needs a loan
_SKIPS_LOTTERY = 0.4
_SPARE_BUYERS = 1.5  # with this many more Buyer stops expected than deals in hand, `normal` is sure of a sale
_SPARE_BUYERS_A_DEAL = 0.5  # and it wants this many more for each deal in hand


def easy(game: PayDay, rng: Random) -> str:
    """A beginner: shy of loans, blind to the calendar, quick to sell the first deal to hand, slow to repay."""
    if game.stage == "offer":
        assert game.offer is not None
        return (
            BUY
            if rng.random() < (_BUYS_WITH_CASH if game.offer.cost <= game.lander.cash else _BUYS_ON_CREDIT)
            else PASS
        )
    if game.stage == "ticket":
        return PASS if rng.random() < _SKIPS_LOTTERY else rng.choice(game.choices[:-1])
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
    # The deals already in hand use up the first Buyers, and `stops` is only an average.
    ahead = len(household.deals)
    chance = min(1.0, max(0.0, (stops - ahead) / (_SPARE_BUYERS + ahead * _SPARE_BUYERS_A_DEAL)))
    pay_days = min(months_left + 1, (ahead + 1) / (_LANDING_CHANCE * len(buyers)))
    interest = edition.interest_on(edition.loan_for(deal.cost - household.cash)) * pay_days
    return chance * deal.value > deal.cost + interest
