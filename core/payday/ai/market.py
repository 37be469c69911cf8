"""What a hand of deals is worth, counting the deals still to come.

Buyers are about as scarce as deals, so a deal bought now may use up the Buyer that a better one would have needed.
This solves that exactly for a simpler deck, whose deals come in three sizes (bands of value),
by working back from the last day.
"""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations, pairwise, product
from statistics import fmean
from threading import Lock

from paytable.core.payday.ai.odds import Odds
from paytable.core.payday.rules.edition import Deal

HORIZON = 12
"""Months. Beyond this, one more month adds the same whatever the hand."""

# Limits on effort: larger ones are slower and a little more exact.
_SIZES = 3
_MOST_HELD = 7
_MOST_PRICES = 8  # for each size; a deck with more has neighboring prices averaged
_TYPICAL_DEALS = 3  # for each size: how many deals stand for a pile
_MOST_CUTS = 16  # how many values are tried as the boundary between two sizes

# Fitted: the share of purchases that pay a month's interest. It only decides what is bought; Forecast counts the cost.
_BOUGHT_ON_CREDIT = 0.5

Hand = tuple[int, ...]
"""How many deals of each size, smallest first."""
Column = list[tuple[float, float]]
"""For each hand, the mean and the mean square of all that deals will yet bring in."""


class Market:
    def __init__(self, odds: Odds) -> None:
        self._odds = odds
        self._price_with_interest = 1 + _BOUGHT_ON_CREDIT * odds.edition.interest_percent / 100
        deals = [deal for deal in odds.edition.deals for _ in range(deal.count)]
        self._cuts = _natural_breaks(sorted(deal.value for deal in deals))
        groups = [[deal for deal in deals if self._size(deal) == size] for size in range(len(self._cuts) + 1)]
        self._values = [fmean(deal.value for deal in group) if group else 0.0 for group in groups]
        self._offers = [offer for size, group in enumerate(groups) for offer in self._priced(size, group, len(deals))]
        hands = [hand for hand in product(range(_MOST_HELD + 1), repeat=len(groups)) if sum(hand) <= _MOST_HELD]
        self._index = {hand: index for index, hand in enumerate(hands)}
        self._with = [[self._place([*_sizes(hand), size]) for hand in hands] for size in range(len(groups))]
        self._sales = [
            (self._values[max(_sizes(hand))], self._place(_sizes(hand)[:-1])) if any(hand) else (0.0, 0)
            for hand in hands
        ]
        self._months: list[list[Column]] = []
        self._lock = Lock()
        self._batches = [batch for group in groups for batch in _alike(group)]
        self.prospects = lru_cache(maxsize=256)(self._prospects)

    def typical_deals(self, pile: Mapping[str, int]) -> list[tuple[Deal, float]]:
        """A few deals that stand for a pile, each with its chance. Each is the average of some that are alike."""
        size, typical = sum(pile.values()), []
        for batch in self._batches:
            count = cost = value = 0
            for move, deal in batch:
                if copies := pile.get(move):
                    count += copies
                    cost += copies * deal.cost
                    value += copies * deal.value
            if count:
                typical.append((Deal("typical", round(cost / count), round(value / count), "Typical"), count / size))
        return typical

    def _prospects(self, deals: tuple[Deal, ...], day: int, months_left: int) -> tuple[float, float]:
        """The mean and variance of all that deals, held or yet to come, will bring in."""
        months = self._solved(min(months_left, HORIZON))
        mean, square = months[min(months_left, HORIZON)][day][self._place(map(self._size, deals))]
        variance = max(0.0, square - mean**2)
        if months_left > HORIZON:
            mean += (months_left - HORIZON) * self._monthly_profit()
            variance *= months_left / HORIZON
        # The tables value a deal at the average for its size, so add each held deal's difference from that.
        chances = self._odds.buyer_chances(day, months_left)[1:]
        for deal, chance in zip(sorted(deals, key=lambda deal: -deal.value), chances, strict=False):
            mean += chance * (deal.value - self._values[self._size(deal)])
        return mean, variance

    def with_no_deals(self, day: int, months_left: int) -> float:
        """What deals will bring in, on average, for a seat that holds none now."""
        within = min(months_left, HORIZON)
        mean = self._solved(within)[within][day][0][0]
        return mean + (months_left - within) * self._monthly_profit() if months_left > within else mean

    def _monthly_profit(self) -> float:
        return self.with_no_deals(0, HORIZON) - self.with_no_deals(0, HORIZON - 1)

    def _solved(self, months_left: int) -> list[list[Column]]:
        with self._lock:  # a bot and a hint may ask from different threads
            while len(self._months) <= months_left:
                self._months.append(
                    self._month(self._months[-1][0] if self._months else [(0.0, 0.0)] * len(self._index))
                )
        return self._months

    def _month(self, afterwards: Column) -> list[Column]:
        odds = self._odds
        standing = [afterwards] * (odds.last + 1)
        landing = standing.copy()
        for day in reversed(range(odds.last)):
            standing[day] = [
                ((a[0] + b[0] + c[0] + d[0] + e[0] + f[0]) / 6, (a[1] + b[1] + c[1] + d[1] + e[1] + f[1]) / 6)
                for a, b, c, d, e, f in zip(*(landing[to] for to in odds.landings(day)), strict=True)
            ]
            landing[day] = self._resolve(day, standing[day], landing) if day else standing[day]
        return standing

    def _resolve(self, number: int, after: Column, landing: list[Column]) -> Column:
        odds, day = self._odds, self._odds.edition.days[number - 1]
        if day.kind == "buyer":
            return [_plus(value, after[rest]) for value, rest in self._sales]
        if day.kind in ("deal", "yard-sale") and self._offers:
            return [self._offered(hand, after, forced=day.kind == "yard-sale") for hand in range(len(after))]
        targets = [landing[to] for kind in ("deal", "buyer") if (to := odds.edition.next_day(number, kind))]
        if targets and (chance := odds.advance_chance(day.letters)):
            best = (max(options) for options in zip(*targets, strict=True))
            return [_blend(stay, go, chance) for stay, go in zip(after, best, strict=True)]
        return after

    def _offered(self, hand: int, after: Column, *, forced: bool) -> tuple[float, float]:
        mean = square = 0.0
        passing, with_interest = after[hand], self._price_with_interest
        for size, price, chance in self._offers:
            worth, squared = after[self._with[size][hand]]
            if not forced:  # a yard sale's price is counted with the calendar's other income
                buys = worth - price * with_interest > passing[0]
                worth, squared = (worth - price, squared + price * (price - 2 * worth)) if buys else passing
            mean += chance * worth
            square += chance * squared
        return mean, square

    def _priced(self, size: int, deals: list[Deal], deck: int) -> list[tuple[int, float, float]]:
        """Offers, as size, price and probability. A deal's value above its size's average comes off its price."""
        prices = sorted(deal.cost + self._values[size] - deal.value for deal in deals)
        step = -(-len(prices) // _MOST_PRICES) or 1
        batches = [prices[start : start + step] for start in range(0, len(prices), step)]
        return [(size, fmean(batch), len(batch) / deck) for batch in batches]

    def _size(self, deal: Deal) -> int:
        return bisect_right(self._cuts, deal.value)

    def _place(self, sizes: Iterable[int]) -> int:
        """A hand's index. Past the most that are tracked, the smallest deals are taken never to sell."""
        largest = sorted(sizes)[-_MOST_HELD:]
        return self._index[tuple(map(largest.count, range(len(self._values))))]


def _alike(deals: list[Deal]) -> list[list[tuple[str, Deal]]]:
    """Deals of one size in batches of similar profit, each with the move that draws it."""
    ranked = [
        (f"card {deal.id}", deal) for deal in sorted(dict.fromkeys(deals), key=lambda deal: deal.value - deal.cost)
    ]
    step = -(-len(ranked) // _TYPICAL_DEALS) or 1
    return [ranked[start : start + step] for start in range(0, len(ranked), step)]


def _sizes(hand: Hand) -> list[int]:
    return [size for size, count in enumerate(hand) for _ in range(count)]


def _plus(amount: float, moments: tuple[float, float]) -> tuple[float, float]:
    return amount + moments[0], amount * amount + 2 * amount * moments[0] + moments[1]


def _blend(one: tuple[float, float], other: tuple[float, float], share: float) -> tuple[float, float]:
    return one[0] + share * (other[0] - one[0]), one[1] + share * (other[1] - one[1])


def _natural_breaks(values: list[int]) -> list[int]:
    """The lowest value of each size but the first, chosen to leave the least spread within sizes."""
    distinct = sorted(set(values))[1:]
    candidates = distinct[:: -(-len(distinct) // _MOST_CUTS) or 1]

    def spread(cuts: tuple[int, ...]) -> float:
        edges = [0, *(values.index(cut) for cut in cuts), len(values)]
        groups = [values[start:end] for start, end in pairwise(edges)]
        return sum(sum(value * value for value in group) - sum(group) ** 2 / len(group) for group in groups if group)

    return list(min(combinations(candidates, min(_SIZES - 1, len(candidates))), key=spread))
