"""Pay Day's expert. The coach weighs money; this weighs the chance of winning, so it gambles when behind."""

from math import prod, sqrt
from random import Random
from statistics import NormalDist

from paytable.core.payday.ai.coach import advise
from paytable.core.payday.ai.forecast import after_buying, forecast_for
from paytable.core.payday.ai.greedy import greedy
from paytable.core.payday.rules.deals import BUY, PASS
from paytable.core.payday.rules.game import PayDay

_SETTLED = 1e-4  # fitted: when a deal changes the chance of winning by less than this, its average profit decides


def expert(game: PayDay, rng: Random) -> str:
    if game.stage == "offer":
        return BUY if _buying_wins_more(game) else PASS
    if game.stage not in ("ticket", "target", "advance"):
        return greedy(game, rng)  # selling the best deal and repaying the most are always best
    return max(advise(game), key=lambda advice: advice.rank).move


def _buying_wins_more(game: PayDay) -> bool:
    forecast, deal, me, left = forecast_for(game), game.offer, game.lander, game.months - game.month
    assert deal is not None
    buyer = after_buying(me, deal, deal.cost, game.edition)
    gain = forecast.own(buyer, left) - forecast.own(me, left)
    outlay = deal.cost + forecast.interest(buyer, left) - forecast.interest(me, left)
    sells = min(1.0, max(0.0, (gain + outlay) / max(1, deal.value)))
    finals, mine = forecast.finals(game), forecast.variance(me, left)
    rivals = [
        (finals[game.turn] - finals[seat], sqrt(mine + forecast.variance(household, left)) + 1)
        for seat, household in enumerate(game.households)
        if seat != game.turn
    ]

    def winning(extra: float) -> float:
        return prod(NormalDist().cdf((lead + extra) / spread) for lead, spread in rivals)

    edge = (
        sells * winning(gain + (1 - sells) * deal.value) + (1 - sells) * winning(gain - sells * deal.value) - winning(0)
    )
    return edge > 0 if abs(edge) > _SETTLED else gain > 0
