"""What a hand of deals is worth, counting the deals still to come and what choosing its moves brings a seat.

Buyers are about as scarce as deals, so a deal bought now may use up the Buyer that a better one would have needed.
This solves that exactly for the simpler deck in hands.py, by working back from the last day.
"""

from array import array
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, product
from statistics import fmean
from threading import Lock

from paytable.core.payday.ai.hands import hands_of
from paytable.core.payday.ai.odds import BETTER_OF_TWO, Odds
from paytable.core.payday.rules.edition import Deal
from paytable.core.payday.rules.household import Household

HORIZON = 12
"""Months. Beyond this, one more month adds the same whatever the hand."""

# Limits on effort: larger ones are slower and a little more exact.
_MOST_HELD = 7
_MOST_HELD_WITH_TWO_DICE = 5  # a seat that can aim for Buyers holds fewer
_MOST_PRICES = 8  # for each size; a deck with more has neighboring prices averaged
_MOST_REROLLS = 3
_MOST_NUDGES = 2

# Fitted.
_BOUGHT_ON_CREDIT = 0.5  # the share of purchases that pay a month's interest; it only decides what is bought
_CASH_GROWTH = 2  # where deals cannot be bought with a loan: how many times more a seat can afford each month

Moments = tuple[float, float]
"""The mean and the mean square of all that is yet to come in."""
Column = list[Moments]
"""For each hand."""
Spare = tuple[int, int]
"""The re-rolls and the nudges that a seat has left this month."""
Offer = tuple[int, float, float]
"""A size, a price and a probability."""


class Market:
    def __init__(self, odds: Odds) -> None:
        self._odds, self._terms = odds, odds.terms
        terms, setting = odds.terms, odds.setting
        self.hands = hands_of(odds.edition, _MOST_HELD_WITH_TWO_DICE if setting.two_dice else _MOST_HELD)
        interest = odds.edition.interest_percent / 100 * (1 - terms.interest_cut / 100)
        self._price_with_interest = 1 + (0 if terms.cash_only else _BOUGHT_ON_CREDIT * interest)
        self._salvage = 1.0 if setting.buy_back else terms.refund / 100
        self._values = [fmean(map(terms.proceeds, group)) if group else 0.0 for group in self.hands.groups]
        self._costs = [fmean(deal.cost for deal in group) if group else 0.0 for group in self.hands.groups]
        self._all_spare = min(terms.rerolls, _MOST_REROLLS), min(terms.nudges, _MOST_NUDGES)
        self._chooses = setting.two_dice or any(self._all_spare)
        self._months: list[dict[Spare, array[float]]] = []
        self._next_month = [
            _plus(self._salvage * sum(self._costs[size] for size in hand), (0, 0)) for hand in self.hands.all
        ]
        self._lock = Lock()
        self._prospects = lru_cache(maxsize=64)(self._work_out_prospects)

    def prospects(self, household: Household, day: int, months_left: int) -> tuple[float, float]:
        """The mean and variance of all that deals, held or yet to come, and the choice of moves will bring in."""
        spare = self._all_spare
        if household.rerolls_used or household.nudges_used:
            terms = self._terms
            spare = (
                min(spare[0], terms.rerolls - household.rerolls_used),
                min(spare[1], terms.nudges - household.nudges_used),
            )
        return self._prospects(household.deals, day, months_left, spare)

    def with_no_deals(self, day: int, months_left: int) -> float:
        """That mean, for a seat that holds none now."""
        mean = self._look_up(min(months_left, HORIZON), self._all_spare, day, 0)[0]
        return mean + (months_left - HORIZON) * self._monthly_profit() if months_left > HORIZON else mean

    def _work_out_prospects(self, deals: tuple[Deal, ...], day: int, left: int, spare: Spare) -> tuple[float, float]:
        hands, terms, odds = self.hands, self._terms, self._odds
        mean, square = self._look_up(min(left, HORIZON), spare, day, hands.index(deals))
        variance = max(0.0, square - mean**2)
        if left > HORIZON:
            mean += (left - HORIZON) * self._monthly_profit()
            variance *= left / HORIZON
        # The tables value a deal at the average for its size, so add each held deal's difference from that.
        chances = odds.buyer_chances(day, left)
        for place, deal in enumerate(sorted(deals, key=lambda deal: -deal.value), 1):
            size, chance = hands.size(deal), chances[odds.buyers_for(place)]
            mean += chance * (terms.proceeds(deal) - self._values[size])
            if self._salvage:
                counted = place <= hands.most_held
                mean += self._salvage * ((1 - chance) * (deal.cost - self._costs[size]) if counted else deal.cost)
        return mean, variance

    def _monthly_profit(self) -> float:
        return self.with_no_deals(0, HORIZON) - self.with_no_deals(0, HORIZON - 1)

    def _look_up(self, months_left: int, spare: Spare, day: int, hand: int) -> Moments:
        if len(self._months) <= months_left:
            with self._lock:  # a bot and a hint may ask from different threads
                while len(self._months) <= months_left:
                    self._add_month()
        table, place = self._months[months_left][spare], 2 * (day * len(self.hands.all) + hand)
        return table[place], table[place + 1]

    def _add_month(self) -> None:
        """One more, before those that are known."""
        odds, offers = self._odds, self._offers(len(self._months))
        pay_day = self._may_sell(self._next_month, self._terms.pay_day_sale)
        standing: dict[Spare, list[Column]] = {}
        arriving: dict[Spare, list[Column]] = {}
        for spare in product(range(self._all_spare[0] + 1), range(self._all_spare[1] + 1)):
            stand = standing[spare] = [self._next_month] * (odds.last + 1)
            landing = [pay_day] * (odds.last + 1)
            arrive = arriving[spare] = [self._with_calendar(odds.last, pay_day)] * (odds.last + 1)
            rerolled, nudged = standing.get((spare[0] - 1, spare[1])), arriving.get((spare[0], spare[1] - 1))
            for day in reversed(range(odds.last)):
                stand[day] = self._throw(day, arrive, nudged, rerolled)
                if day:
                    landing[day] = self._resolve(day, stand[day], landing, offers)
                    arrive[day] = self._with_calendar(day, landing[day])
        self._next_month = standing[self._all_spare][0]
        # Arrays take a seventh of the memory of lists of pairs.
        self._months.append(
            {spare: array("d", chain.from_iterable(chain.from_iterable(days))) for spare, days in standing.items()}
        )

    def _with_calendar(self, number: int, landing: Column) -> Column:
        """A seat that chooses where to land must weigh the calendar's money too, though Odds already counts it."""
        if not self._chooses:
            return landing
        odds = self._odds
        return _raised(odds.day_worth(odds.edition.days[number - 1]).own + odds.income[number], landing)

    def _throw(
        self, day: int, arrive: list[Column], nudged: list[Column] | None, rerolled: list[Column] | None
    ) -> Column:
        odds, terms = self._odds, self._terms
        faces = [arrive[to] for to in odds.landings[day]]
        if nudged:
            for face in range(6):
                days = terms.days_moved(face + 1)
                near = [each for each in (days - 1, days + 1) if each and terms.days_moved(each) == each]
                if near:
                    faces[face] = list(map(max, faces[face], *(nudged[min(day + each, odds.last)] for each in near)))
        if rerolled:
            again = _raised(odds.income[day], rerolled[day])
            faces = [list(map(max, face, again)) for face in faces]
        if odds.setting.two_dice:
            u, v, w, x, y, z = BETTER_OF_TWO
            column = [
                (
                    u * a[0] + v * b[0] + w * c[0] + x * d[0] + y * e[0] + z * f[0],
                    u * a[1] + v * b[1] + w * c[1] + x * d[1] + y * e[1] + z * f[1],
                )
                for a, b, c, d, e, f in map(sorted, zip(*faces, strict=True))
            ]
        else:
            column = [
                ((a[0] + b[0] + c[0] + d[0] + e[0] + f[0]) / 6, (a[1] + b[1] + c[1] + d[1] + e[1] + f[1]) / 6)
                for a, b, c, d, e, f in zip(*faces, strict=True)
            ]
        return _raised(-odds.income[day], column) if self._chooses else column

    def _resolve(self, number: int, after: Column, landing: list[Column], offers: list[Offer]) -> Column:
        odds, terms, day = self._odds, self._terms, self._odds.edition.days[number - 1]
        if day.kind == "clocks-back" and number > 1:
            day = odds.edition.days[number - 2]  # the step back itself is too small to count
        if day.kind == "buyer":
            for _ in range(1 + terms.extra_sales):
                after = [
                    _plus(self._values[sales[-1][0]], after[sales[-1][1]]) if sales else after[0]
                    for sales in self.hands.selling
                ]
            return after
        if day.kind == "yard-sale" and odds.edition.deals:  # its price is counted with the calendar's other income
            shares = [len(group) / sum(map(len, self.hands.groups)) for group in self.hands.groups]
            return [
                _mean((after[hand], share) for hand, share in zip(hands, shares, strict=True))
                for hands in zip(*self.hands.adding, strict=True)
            ]
        if day.kind == "deal" and odds.edition.deals:
            passing = after
            for _ in range(1 + terms.second_looks):
                passing = [self._offered(hand, after, each, offers) for hand, each in enumerate(passing)]
            return self._may_sell(passing, terms.fair_sale)
        targets = [landing[to] for kind in ("deal", "buyer") if (to := odds.edition.next_day(number, kind))]
        if targets and (chance := odds.advance_chance(odds.delivered(day))):
            best = (max(options) for options in zip(*targets, strict=True))
            return [_mean(((stay, 1 - chance), (go, chance))) for stay, go in zip(after, best, strict=True)]
        return after

    def _offered(self, hand: int, after: Column, passing: Moments, offers: list[Offer]) -> Moments:
        adding, with_interest, bought = self.hands.adding, self._price_with_interest, []
        for size, price, chance in offers:
            worth, squared = after[adding[size][hand]]
            if worth - price * with_interest > passing[0]:
                bought.append(((worth - price, squared + price * (price - 2 * worth)), chance))
        if self._terms.extra_deals:
            bought.sort(reverse=True)
            picked = chances_of_best([chance for _, chance in bought], 1 + self._terms.extra_deals)
            bought = [(moments, chance) for (moments, _), chance in zip(bought, picked, strict=True)]
        return _mean([*bought, (passing, 1 - sum([chance for _, chance in bought]))])

    def _may_sell(self, after: Column, percent: int) -> Column:
        """Where a seat may first sell one deal for so much of its value."""
        if not percent:
            return after
        return [
            max([kept, *(_plus(self._values[size] * percent / 100, after[rest]) for size, rest in sales)])
            for kept, sales in zip(after, self.hands.selling, strict=True)
        ]

    def _offers(self, months_left: int) -> list[Offer]:
        """Those that a seat can take up. A deal's value above its size's average comes off its price."""
        terms, edition, setting = self._terms, self._odds.edition, self._odds.setting
        months_gone = max(0, min(setting.season, HORIZON + 1) - 1 - months_left)
        cash = (edition.starting_cash + edition.salary / 2) * _CASH_GROWTH**months_gone
        deck, offers = sum(map(len, self.hands.groups)), []
        for size, deals in enumerate(self.hands.groups):
            prices = sorted(
                terms.price(deal) - deal.commission / setting.seats + self._values[size] - terms.proceeds(deal)
                for deal in deals
                if not terms.cash_only or terms.price(deal) <= cash
            )
            step = -(-len(prices) // _MOST_PRICES) or 1
            batches = [prices[start : start + step] for start in range(0, len(prices), step)]
            offers += [(size, fmean(batch), len(batch) / deck) for batch in batches]
        return offers


def chances_of_best(chances: Iterable[float], draws: int) -> list[float]:
    """Given each card's chance, best card first: the chance that each is the best of so many draws."""
    no_better, best = 1.0, []
    for chance in chances:
        best.append(no_better**draws - (no_better - chance) ** draws)
        no_better -= chance
    return best


def _plus(amount: float, moments: Moments) -> Moments:
    return amount + moments[0], amount * amount + 2 * amount * moments[0] + moments[1]


def _raised(amount: float, column: Column) -> Column:
    return [(mean + amount, square + amount * (amount + 2 * mean)) for mean, square in column]


def _mean(outcomes: Iterable[tuple[Moments, float]]) -> Moments:
    mean = square = 0.0
    for moments, chance in outcomes:
        mean += chance * moments[0]
        square += chance * moments[1]
    return mean, square
