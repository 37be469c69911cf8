"""Where one seat is heading: its expected worth when the season ends, and how sure that is."""

from collections.abc import Iterator
from functools import lru_cache
from math import erfc, exp, sqrt, tau
from typing import NamedTuple

from paytable.core.payday.ai.market import HORIZON, Market
from paytable.core.payday.ai.memo import remembered
from paytable.core.payday.ai.odds import Odds, Setting
from paytable.core.payday.rules.edition import Deal, Edition, Letter
from paytable.core.payday.rules.household import Household
from paytable.core.payday.rules.state import State
from paytable.core.payday.rules.terms import Terms
from paytable.core.payday.rules.worth import letter_worth

# A limit on memory: enough for every pair of a twist and a perk.
_MOST_FORECASTS = 200

# Fitted: set by trial, not by the rules. benchmarks/calibration.py compares the interest that they foresee with play.
_CASH_DIP = 0.95  # how far buying deals lowers cash within a month, in average deal prices
_CASH_DIP_WITH_TWO_DICE = 2.2  # a seat that can aim for deals buys more
_DEALING_VARIANCE = 3.5  # what a month of buying and selling adds to the variance of cash, in squares of that price
_USUAL_HAND = 1.15  # how many months of profit lie in unsold deals at any time
_USUAL_HAND_WITH_TWO_DICE = 0.25
_STILL_HELD = 0.25  # the share of a hand's worth that is still unsold a month later
_WITHDRAWALS = 3  # how many a saver makes in a month in which its cash runs out

# Derived.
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


class _Cover(NamedTuple):
    policy: Letter
    """The cheapest that gives it."""
    saves: float
    """For each letter opened."""
    wait: float
    """How many letters it takes to come across a policy."""


class Forecast:
    """For any position of a seat in this setting. Whatever is left of the current turn is not counted.

    `left` is always the number of months in the season after this one.
    """

    def __init__(self, edition: Edition, setting: Setting) -> None:
        self.odds = Odds(edition, setting)
        self.market = Market(self.odds)
        self._edition, self._tax = edition, setting.terms.tax / 100
        self._rate = edition.interest_percent / 100 * (1 - setting.terms.interest_cut / 100)
        self._saves, self._savings_rate = edition.has_savings, edition.savings_percent / 100
        self._monthly = self.odds.income[0] + self.odds.from_others
        prices = [setting.terms.price(deal) for deal in edition.deals]
        price = sum(prices) / len(prices) if prices else 0.0
        dip = _CASH_DIP_WITH_TWO_DICE if setting.two_dice else _CASH_DIP
        self._dip = 0 if setting.terms.cash_only else dip * price
        self._dealing_variance = _DEALING_VARIANCE * price**2
        self._monthly_variance = self.odds.variance[0] + self._dealing_variance
        self._covers = list(self._find_covers())
        self._months_ahead = lru_cache(maxsize=512)(self._work_out_months_ahead)

    def day_of(self, household: Household) -> int:
        return self.odds.last if household.waiting else household.day

    def own(self, household: Household, left: int, extra: float = 0) -> float:
        """The seat's expected worth at the end, if it is about to get `extra`."""
        day = self.day_of(household)
        deals = self.market.prospects(household, day, left)[0]
        funds = household.net_worth + self.odds.income[day] + extra + deals
        if household.tickets:
            funds += min(1, self.odds.draws[day]) * sum(ticket.amount for ticket in household.tickets)
        worth = funds + left * self._monthly - self._interest(household, day, left, deals, funds)
        if self._covers:
            worth += self._insurance(household, day, left)
        return worth - sum(self.taxes(household, left, extra)) if self._tax else worth

    def variance(self, household: Household, left: int) -> float:
        day, odds = self.day_of(household), self.odds
        return odds.variance[day] + left * odds.variance[0] + self.market.prospects(household, day, left)[1]

    def interest(self, household: Household, left: int) -> float:
        """All the interest and withdrawal fees that a seat is likely to pay in a year, less what its savings earn."""
        day = self.day_of(household)
        deals = self.market.prospects(household, day, left)[0]
        return self._interest(household, day, left, deals, household.net_worth + self.odds.income[day] + deals)

    def taxes(self, household: Household, left: int, extra: float = 0) -> tuple[float, float]:
        """What the seat will pay on the Pay Days before the season's last, and on that one."""
        day = self.day_of(household)
        deals = self.market.prospects(household, day, left)[0]
        funds = household.net_worth + self.odds.income[day] + extra + deals
        ahead, paid = self._months_ahead(day, left), 0.0
        for change, still_held in ahead.months[day == self.odds.last :]:
            paid += self._tax * max(0.0, funds + change - still_held * (deals - ahead.without_hand) - paid)
        if day == self.odds.last and not left:
            return 0, 0
        return paid, self._tax * max(0.0, funds + left * self._monthly - paid)

    def letters_to_come(self, day: int, left: int) -> float:
        return self.odds.letters[day] + left * self.odds.letters[0]

    def bills_saved(self, policy: Letter, day: int, left: int) -> float:
        """By holding a policy from now on."""
        word = policy.cover.casefold()
        saves = sum(cover.saves for cover in self._covers if cover.policy.cover.casefold() == word)
        return saves * self.letters_to_come(day, left)

    def _insurance(self, household: Household, day: int, left: int) -> float:
        """What the policies that it holds will save, and those that it may yet buy."""
        letters = self.letters_to_come(day, left)
        return sum(
            saves * letters if household.is_covered(policy) else max(0, saves * (letters - wait) - policy.amount)
            for policy, saves, wait in self._covers
        )

    def _find_covers(self) -> Iterator[_Cover]:
        by_cover: dict[str, list[Letter]] = {}
        for letter in self._edition.mail:
            by_cover.setdefault(letter.cover.casefold(), []).append(letter)
        deck = sum(letter.count for letter in self._edition.mail)
        for letters in by_cover.values():
            if policies := [letter for letter in letters if letter.kind == "insurance"]:
                bills = (letter for letter in letters if letter.kind == "bill")
                saves = -sum(letter_worth(bill, self.odds.given).own * bill.count for bill in bills) / deck
                cheapest = min(policies, key=lambda policy: policy.amount)
                yield _Cover(cheapest, saves, deck / sum(policy.count for policy in policies))

    def _interest(self, household: Household, day: int, left: int, deals: float, funds: float) -> float:
        """`deals` is all that deals will bring in. `funds` adds net worth and the rest of this month's income."""
        rate, dip, total = self._rate, self._dip, 0.0
        dip_today, variance, without_hand, months = self._months_ahead(day, left)
        if day < self.odds.last:
            borrowed = _shortfall(household.cash + household.savings, dip_today)[0]
            total = rate * (household.loan + borrowed)
            if household.savings:
                needed, runs_out = _shortfall(household.cash, dip_today)
                fees = self._edition.withdrawal_fee * _WITHDRAWALS * runs_out * (1 - day / self.odds.last)
                total += fees - self._savings_rate * (household.savings - needed + borrowed)
        in_hand, earned = deals - without_hand, 0.0
        for change, still_held in months:
            balance, spread = funds + change - still_held * in_hand - total, sqrt(variance + dip * dip)
            debt, in_debt = _shortfall(balance, spread)
            if self._saves:
                below_limit, not_full = _shortfall(balance - self._edition.savings_limit, spread)
                earned = self._savings_rate * (self._edition.savings_limit - below_limit + debt)
                total += self._edition.withdrawal_fee * (not_full - in_debt) - earned
            elif debt < 1 and self._monthly >= 0:
                break
            total += rate * debt
            variance = variance * (1 + rate * in_debt) ** 2 + self._monthly_variance
        return total - earned * (left - len(months))

    def _work_out_months_ahead(self, day: int, left: int) -> _MonthsAhead:
        market, ahead, months = self.market, 1 - day / self.odds.last, []
        a_months_profit = market.with_no_deals(0, min(left, 1)) - market.with_no_deals(0, 0)
        months_held = _USUAL_HAND_WITH_TWO_DICE if self.odds.setting.two_dice else _USUAL_HAND
        for month in range(min(left, HORIZON)):
            to_come, still_held = market.with_no_deals(0, left - month - 1), _STILL_HELD ** (month + ahead)
            usual_hand = months_held * min(to_come, a_months_profit)
            months.append((month * self._monthly - to_come - (1 - still_held) * usual_hand, still_held))
        variance = self.odds.variance[day] + self._dealing_variance * ahead
        return _MonthsAhead(self._dip * sqrt(ahead), variance, market.with_no_deals(day, left), months)


def _new_forecast(edition: Edition, *setting: object) -> Forecast:
    return Forecast(edition, Setting._make(setting))


_forecast = remembered(_new_forecast, _MOST_FORECASTS)


def forecast_for(game: State, terms: Terms | None = None) -> Forecast:
    """For the lander, or for a seat on other terms. Its tables are slow to work out, so games share them."""
    options = game.options
    return _forecast(
        game.edition,
        len(game.households),
        terms or game.lander.terms,
        options.two_dice,
        options.month_turns,
        options.buy_back,
        options.season,
    )


def months_left(game: State) -> int:
    """In this season, after this month."""
    return game.closing_month - game.month


def after_paying(game: State, seat: int, amount: int, deal: Deal | None = None) -> Household:
    withdrawn, fee, loan = game.funding(seat, amount)
    payer = game.households[seat].copy()
    payer.cash += withdrawn + loan - fee - amount
    payer.savings -= withdrawn
    payer.loan += loan
    if deal:
        payer.deals += (deal,)
    return payer


def _shortfall(mean: float, spread: float) -> tuple[float, float]:
    """How far below zero a normally distributed amount falls on average, and the chance that it does."""
    if abs(mean) >= _NEGLIGIBLE * spread:
        return (-mean, 1.0) if mean < 0 else (0.0, 0.0)
    z = mean / spread
    below = erfc(z / _ROOT_2) / 2
    return spread * exp(-z * z / 2) / _ROOT_TAU - mean * below, below
