"""Where each seat is heading: its expected final net worth, and how sure that is."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import sqrt
from statistics import NormalDist

from paytable.core.payday.ai.market import HORIZON, Market
from paytable.core.payday.ai.odds import AVERAGE_DIE, Odds
from paytable.core.payday.rules.edition import Deal, Edition
from paytable.core.payday.rules.household import Household
from paytable.core.payday.rules.state import State

BELL_CURVE = NormalDist()

# Rough factors for what dealing does to a purse. benchmarks/calibration.py sets their outcome beside real play.
_DIP = 0.95  # of a deal's price: a month's interest is paid on its low point, not on its start
_DEALING_VARIANCE = 3.5  # a month's, in squares of that price
_USUAL_HAND = 1.15  # months of profit that lie in unsold deals at any time
_STILL_HELD = 0.25  # of a hand's worth, a month later


@lru_cache(maxsize=8)
def _tables(edition: Edition, seats: int) -> tuple[Odds, Market]:
    odds = Odds(edition, seats)
    return odds, Market(odds)


class Forecast:
    """For one game, in any of its positions. Whatever is left of the turn in hand is not counted."""

    def __init__(self, game: State) -> None:
        self.odds, self._market = _tables(game.edition, len(game.households))
        edition, others = game.edition, len(game.households) - 1
        self._rate = edition.interest_percent / 100
        self._monthly = self.odds.income[0] + others * self.odds.income_for_others[0]
        prices = [deal.cost for deal in edition.deals]
        self._price = sum(prices) / len(prices) if prices else 0.0

    def day_of(self, household: Household) -> int:
        return self.odds.last if household.waiting else household.day

    def finals(self, game: State, windfalls: Sequence[float] = ()) -> list[float]:
        """`windfalls` is money that each seat is about to get or lose."""
        odds, left = self.odds, game.months - game.month
        spilled = [odds.income_for_others[self.day_of(household)] for household in game.households]
        rolls = [(odds.last - self.day_of(household) + left * odds.last) / AVERAGE_DIE for household in game.households]
        jackpot = game.jackpot * (1 - (5 / 6) ** sum(rolls)) / (sum(min(each, 3) for each in rolls) or 1)
        mail, windfalls = self._from_the_pile(game), windfalls or [0.0] * len(rolls)
        return [
            self.own(
                household,
                left,
                sum(spilled) - spilled[seat] + jackpot * min(rolls[seat], 3) + mail[seat] + windfalls[seat],
            )
            for seat, household in enumerate(game.households)
        ]

    def own(self, household: Household, left: int, extra: float = 0) -> float:
        """For a seat alone, with `left` months after this one, if `extra` soon comes its way."""
        day = self.day_of(household)
        deals = self._market.prospects(household.deals, day, left)[0]
        income = self.odds.income[day] + left * self._monthly + extra
        return household.net_worth + income + deals - self._interest(household, left, deals, extra)

    def variance(self, household: Household, left: int) -> float:
        day, odds = self.day_of(household), self.odds
        return odds.variance[day] + left * odds.variance[0] + self._market.prospects(household.deals, day, left)[1]

    def interest(self, household: Household, left: int) -> float:
        """All that it is likely to pay in the next year."""
        deals = self._market.prospects(household.deals, self.day_of(household), left)[0]
        return self._interest(household, left, deals, 0)

    def _interest(self, household: Household, left: int, deals: float, extra: float) -> float:
        odds, market, day = self.odds, self._market, self.day_of(household)
        ahead, dip = 1 - day / odds.last, _DIP * self._price
        total = self._rate * (household.loan + _shortfall(household.cash, dip * sqrt(ahead))) if ahead else 0.0

        in_hand = deals - market.afresh(day, left)
        a_months_profit = market.afresh(0, min(left, 1)) - market.afresh(0, 0)
        dealing = _DEALING_VARIANCE * self._price**2
        variance = odds.variance[day] + dealing * ahead
        for month in range(min(left, HORIZON)):
            # As next month starts, deals have brought in all that they ever will, less what is to come or unsold.
            to_come, kept = market.afresh(0, left - month - 1), _STILL_HELD ** (month + ahead)
            usual_hand = _USUAL_HAND * min(to_come, a_months_profit)
            cashed = deals - to_come - kept * in_hand - (1 - kept) * usual_hand
            funds = household.net_worth + odds.income[day] + month * self._monthly + extra + cashed - total
            spread = sqrt(variance + dip**2)
            debt = _shortfall(funds, spread)
            if debt < 1 and self._monthly >= 0:
                break
            total += self._rate * debt
            in_debt = BELL_CURVE.cdf(-funds / spread) if spread else 0
            variance = variance * (1 + self._rate * in_debt) ** 2 + odds.variance[0] + dealing
        return total

    def _from_the_pile(self, game: State) -> list[float]:
        """What each seat gains because the letters left in the pile are better or worse than the whole deck."""
        odds, pile, left = self.odds, game.mail.pile, game.months - game.month
        size = sum(pile.values())
        each = sum(odds.letter_surprise[move] * copies for move, copies in pile.items()) / (size or 1)
        in_hand = min(size, game.letters_left)
        later = [odds.letters[self.day_of(household)] + left * odds.letters[0] for household in game.households]
        from_this_pile = min(1, (size - in_hand) / (sum(later) or 1))
        return [
            each * (count * from_this_pile + (in_hand if seat == game.turn else 0)) for seat, count in enumerate(later)
        ]


def after_buying(household: Household, deal: Deal, price: int, edition: Edition) -> Household:
    loan = edition.loan_for(price - household.cash)
    return replace(
        household, cash=household.cash + loan - price, loan=household.loan + loan, deals=(*household.deals, deal)
    )


def _shortfall(mean: float, spread: float) -> float:
    """How far below zero a normally distributed amount falls, on average."""
    if spread <= 0 or abs(mean) > 6 * spread:
        return max(0.0, -mean)
    z = mean / spread
    return spread * BELL_CURVE.pdf(z) - mean * BELL_CURVE.cdf(-z)
