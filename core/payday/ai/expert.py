"""Pay Day's expert. The coach weighs money; this weighs the chance of winning, so it gambles when behind."""

from math import prod, sqrt
from random import Random
from statistics import NormalDist

from paytable.core.payday.ai import offers
from paytable.core.payday.ai.coach import advise
from paytable.core.payday.ai.forecast import after_paying, forecast_for, months_left
from paytable.core.payday.ai.greedy import greedy
from paytable.core.payday.ai.outlook import outlook_after
from paytable.core.payday.ai.standings import finals
from paytable.core.payday.rules.contests import ANTE
from paytable.core.payday.rules.deals import BUY, PASS
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.rules.household import Household
from paytable.core.payday.rules.terms import PLAIN

# Fitted.
_SETTLED = 1e-4  # when a deal changes the chance of winning by less than this, its average profit decides
_NEAR_ENOUGH = 0.25  # it picks at random among the perks that are within this share of the best one's worth


def expert(game: PayDay, rng: Random) -> str:
    terms = game.lander.terms
    match game.stage:
        case "use":
            return max(game.choices, key=lambda move: _lead(outlook_after(game, move), game.turn))
        case "offer":
            return BUY if _buying_wins_more(game) else PASS
        case "ante":
            return ANTE if _needs_luck(game) else PASS
        case "perk":
            perks = advise(game)
            best = max(perk.worth for perk in perks)
            return rng.choice([perk.move for perk in perks if perk.worth >= best - _NEAR_ENOUGH * abs(best)])
        case "sell" if not game.options.buy_back and not terms.refund:
            return greedy(game, rng)  # the most valuable deal is then always the one to sell
        case "repay" if not terms.cash_only:
            return greedy(game, rng)
    return max(advise(game), key=lambda advice: advice.rank).move


def _lead(scores: list[float], seat: int) -> float:
    """Over the average rival."""
    return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)


def _needs_luck(game: PayDay) -> bool:
    """A fair bet helps a seat that is behind, if it has the cash."""
    assert game.to_move is not None
    scores = finals(game)
    return scores[game.to_move] < max(scores) and game.households[game.to_move].cash >= game.today.amount


def _buying_wins_more(game: PayDay) -> bool:
    forecast, deal, me, left = forecast_for(game), game.offer, game.lander, months_left(game)
    assert deal is not None
    price = me.terms.price(deal)
    unsold = deal.cost if game.options.buy_back else deal.cost * me.terms.refund // 100
    at_stake = me.terms.proceeds(deal) - unsold
    buyer = after_paying(game, game.turn, price, deal)
    gain = forecast.own(buyer, left) - forecast.own(me, left) - offers.from_passing(game)
    outlay = price - unsold + forecast.interest(buyer, left) - forecast.interest(me, left)
    sells = min(1.0, max(0.0, (gain + outlay) / max(1, at_stake)))
    scores, mine = finals(game), _variance(game, me)
    rivals = [
        (scores[game.turn] - scores[seat], sqrt(mine + _variance(game, household)) + 1)
        for seat, household in enumerate(game.households)
        if seat != game.turn
    ]

    def winning(extra: float) -> float:
        return prod(NormalDist().cdf((lead + extra) / spread) for lead, spread in rivals)

    edge = sells * winning(gain + (1 - sells) * at_stake) + (1 - sells) * winning(gain - sells * at_stake) - winning(0)
    return edge > 0 if abs(edge) > _SETTLED else gain > 0


def _variance(game: PayDay, household: Household) -> float:
    """Of a seat's final score."""
    variance = forecast_for(game, household.terms).variance(household, months_left(game))
    if later := game.months - game.closing_month:
        length = min(later, game.options.season)
        variance += later / length * forecast_for(game, PLAIN).variance(Household(0), length - 1)
    return variance
