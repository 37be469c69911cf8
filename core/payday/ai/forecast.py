"""Where each seat is heading: its expected final net worth, and how sure that is."""

from collections.abc import Sequence
from functools import lru_cache
from math import erfc, exp, sqrt, tau
from operator import mul
from typing import NamedTuple

from paytable.core.payday.ai.market import HORIZON, Market
from paytable.core.payday.ai.odds import AVERAGE_DIE, Odds
from paytable.core.payday.rules.edition import Deal, Edition
from paytable.core.payday.rules.household import Household
from paytable.core.payday.rules.state import State

# Fitted: set by trial, not by the rules. benchmarks/calibration.py compares the interest that they foresee with play.
_CASH_DIP = 0.95  # how far buying deals lowers cash within a month, in average deal prices
_DEALING_VARIANCE = 3.5  # what a month of buying and selling adds to the variance of cash, in squares of that price
_USUAL_HAND = 1.15  # how many months of profit lie in unsold deals at any time
_STILL_HELD = 0.25  # the share of a hand's worth that is still unsold a month later
_JACKPOT_ROLLS = 3  # seats with at least this many rolls left have equal chances of the jackpot

# Derived.
_MISSES_JACKPOT = 5 / 6  # only a six wins it
_NEGLIGIBLE = 6  # standard deviations: a normal amount strays further about twice in a billion times
_ROOT_2, _ROOT_TAU = sqrt(2), sqrt(tau)


class _MonthsAhead(NamedTuple):
    """The part of the interest forecast that is the same for every seat on a given day."""

    dip: float
    """How far buying deals may yet lower cash this month."""
    variance: float
    """Of cash at this month's end."""
    without_hand: float
    """What deals will bring a seat that holds none."""
    months: list[tuple[float, float]]
    """As each later month starts: income so far less profit that is not yet cash, and the share of a hand unsold."""


class Forecast:
    """For any position of an edition with so many seats. Whatever is left of the current turn is not counted."""

    def __init__(self, edition: Edition, seats: int) -> None:
        self.odds = Odds(edition, seats)
        self.market = Market(self.odds)
        self._rate = edition.interest_percent / 100
        self._monthly = self.odds.income[0] + (seats - 1) * self.odds.income_for_others[0]
        prices = [deal.cost for deal in edition.deals]
        price = sum(prices) / len(prices) if prices else 0.0
        self._dip, self._dealing_variance = _CASH_DIP * price, _DEALING_VARIANCE * price**2
        self._monthly_variance = self.odds.variance[0] + self._dealing_variance
        self._months_ahead = lru_cache(maxsize=1024)(self._work_out_months_ahead)

    def day_of(self, household: Household) -> int:
        return self.odds.last if household.waiting else household.day

    def finals(self, game: State, windfalls: Sequence[float] = ()) -> list[float]:
        """`windfalls` is money that each seat is about to get or lose."""
        odds, left = self.odds, game.months - game.month
        days = [self.day_of(household) for household in game.households]
        for_others = [odds.income_for_others[day] for day in days]
        rolls = [(odds.last - day + left * odds.last) / AVERAGE_DIE for day in days]
        shares = [min(each, _JACKPOT_ROLLS) for each in rolls]
        jackpot = game.jackpot * (1 - _MISSES_JACKPOT ** sum(rolls)) / (sum(shares) or 1)
        mail, windfalls, for_all = self._from_the_pile(game, days), windfalls or [0.0] * len(days), sum(for_others)
        return [
            self.own(
                household, left, for_all - for_others[seat] + jackpot * shares[seat] + mail[seat] + windfalls[seat]
            )
            for seat, household in enumerate(game.households)
        ]

    def own(self, household: Household, left: int, extra: float = 0) -> float:
        """One seat's expected final net worth, with `left` months after this one, if it is about to get `extra`."""
        day = self.day_of(household)
        deals = self.market.prospects(household.deals, day, left)[0]
        funds = household.net_worth + self.odds.income[day] + extra + deals
        return funds + left * self._monthly - self._interest(household, day, left, deals, funds)

    def variance(self, household: Household, left: int) -> float:
        day, odds = self.day_of(household), self.odds
        return odds.variance[day] + left * odds.variance[0] + self.market.prospects(household.deals, day, left)[1]

    def interest(self, household: Household, left: int) -> float:
        """All the interest that a seat is likely to pay in the next year."""
        day = self.day_of(household)
        deals = self.market.prospects(household.deals, day, left)[0]
        return self._interest(household, day, left, deals, household.net_worth + self.odds.income[day] + deals)

    def _interest(self, household: Household, day: int, left: int, deals: float, funds: float) -> float:
        """`deals` is all that deals will bring in. `funds` adds net worth and the rest of this month's income."""
        rate, dip = self._rate, self._dip
        dip_today, variance, without_hand, months = self._months_ahead(day, left)
        total = rate * (household.loan + _shortfall(household.cash, dip_today)[0]) if day < self.odds.last else 0.0
        in_hand = deals - without_hand
        for change, still_held in months:
            debt, in_debt = _shortfall(funds + change - still_held * in_hand - total, sqrt(variance + dip * dip))
            if debt < 1 and self._monthly >= 0:
                break
            total += rate * debt
            variance = variance * (1 + rate * in_debt) ** 2 + self._monthly_variance
        return total

    def _work_out_months_ahead(self, day: int, left: int) -> _MonthsAhead:
        market, ahead, months = self.market, 1 - day / self.odds.last, []
        a_months_profit = market.with_no_deals(0, min(left, 1)) - market.with_no_deals(0, 0)
        for month in range(min(left, HORIZON)):
            to_come, still_held = market.with_no_deals(0, left - month - 1), _STILL_HELD ** (month + ahead)
            usual_hand = _USUAL_HAND * min(to_come, a_months_profit)
            months.append((month * self._monthly - to_come - (1 - still_held) * usual_hand, still_held))
        variance = self.odds.variance[day] + self._dealing_variance * ahead
        return _MonthsAhead(self._dip * sqrt(ahead), variance, market.with_no_deals(day, left), months)

    def _from_the_pile(self, game: State, days: list[int]) -> list[float]:
        """What each seat gains because the letters left in the pile are better or worse than the whole deck."""
        odds, pile, left = self.odds, game.mail.pile, game.months - game.month
        size = sum(pile.values())
        each = sum(map(mul, map(odds.letter_surprise.__getitem__, pile), pile.values())) / (size or 1)
        in_hand = min(size, game.letters_left)
        later = [odds.letters[day] + left * odds.letters[0] for day in days]
        from_this_pile = min(1, (size - in_hand) / (sum(later) or 1))
        return [
            each * (count * from_this_pile + (in_hand if seat == game.turn else 0)) for seat, count in enumerate(later)
        ]


class _SameEdition:
    """A cache key that compares editions by identity, since hashing one reads every card."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition

    def __hash__(self) -> int:
        return id(self.edition)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _SameEdition) and other.edition is self.edition


_forecast_by_value = lru_cache(maxsize=8)(Forecast)  # a worker is sent a new, equal edition with each job


@lru_cache(maxsize=8)
def _forecast_by_identity(key: _SameEdition, seats: int) -> Forecast:
    return _forecast_by_value(key.edition, seats)


def forecast_for(game: State) -> Forecast:
    """A forecast's tables are slow to work out, so games of the same edition and size share one."""
    return _forecast_by_identity(_SameEdition(game.edition), len(game.households))


def after_buying(household: Household, deal: Deal, price: int, edition: Edition) -> Household:
    loan = edition.loan_for(price - household.cash)
    buyer = household.copy()
    buyer.cash += loan - price
    buyer.loan += loan
    buyer.deals += (deal,)
    return buyer


def _shortfall(mean: float, spread: float) -> tuple[float, float]:
    """How far below zero a normally distributed amount falls on average, and the chance that it does."""
    if abs(mean) >= _NEGLIGIBLE * spread:
        return (-mean, 1.0) if mean < 0 else (0.0, 0.0)
    z = mean / spread
    below = erfc(z / _ROOT_2) / 2
    return spread * exp(-z * z / 2) / _ROOT_TAU - mean * below, below
