"""Where each seat is heading: its expected final net worth, and how sure that is."""

from dataclasses import replace
from functools import lru_cache
from math import sqrt
from statistics import NormalDist

from paytable.core.payday.edition import Deal, Edition
from paytable.core.payday.household import Household
from paytable.core.payday.market import HORIZON, Market
from paytable.core.payday.odds import AVERAGE_DIE, Odds
from paytable.core.payday.state import State

BELL_CURVE = NormalDist()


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

    def finals(self, game: State) -> list[float]:
        odds, left = self.odds, game.months - game.month
        spilled = [odds.income_for_others[self.day_of(household)] for household in game.households]
        rolls = [(odds.last - self.day_of(household) + left * odds.last) / AVERAGE_DIE for household in game.households]
        jackpot = game.jackpot * (1 - (5 / 6) ** sum(rolls)) / (sum(min(each, 3) for each in rolls) or 1)
        return [
            self.own(household, left) + sum(spilled) - spilled[seat] + jackpot * min(rolls[seat], 3)
            for seat, household in enumerate(game.households)
        ]

    def own(self, household: Household, left: int) -> float:
        """The part that depends only on the seat itself, with `left` months after this one."""
        day = self.day_of(household)
        deals = self._market.prospects(household.deals, day, left)[0]
        return (
            household.net_worth + self.odds.income[day] + left * self._monthly + deals - self.interest(household, left)
        )

    def variance(self, household: Household, left: int) -> float:
        day, odds = self.day_of(household), self.odds
        return odds.variance[day] + left * odds.variance[0] + self._market.prospects(household.deals, day, left)[1]

    def interest(self, household: Household, left: int) -> float:
        """All that it is likely to pay in the next year."""
        odds, day = self.odds, self.day_of(household)
        ahead = 1 - day / odds.last
        # A loan taken at any time in a month pays that month's interest, so what counts is the month's low point.
        dip, swing = self._price * 0.35, sqrt(odds.variance[0] + self._price**2)
        total = 0.0
        if day < odds.last:
            total = self._rate * (household.loan + _shortfall(household.cash - dip * ahead, swing * sqrt(ahead) * 0.7))
        values = sorted((deal.value for deal in household.deals), reverse=True)
        for month in range(min(left, HORIZON)):
            sales = sum(
                value * chance for value, chance in zip(values, odds.buyer_chances(day, month)[1:], strict=False)
            )
            funds = household.net_worth + odds.income[day] + sales + month * self._monthly - total
            funds += (month + ahead - 1) * self._price * 0.6 if month else -dip * ahead
            debt = _shortfall(funds - dip, swing * sqrt(month + 1 + ahead))
            total += self._rate * debt
            if debt < 1:
                break
        return total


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
