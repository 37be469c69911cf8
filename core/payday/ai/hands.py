"""A simpler deal deck, whose deals come in three sizes (bands of value), and every hand that can be made of it."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from itertools import combinations, pairwise, product

from paytable.core.payday.ai.memo import remembered
from paytable.core.payday.rules.edition import Deal, Edition

# Limits on effort: larger ones are slower and a little more exact.
_SIZES = 3
_TYPICAL_DEALS = 3  # for each size: how many deals stand for a pile
_MOST_CUTS = 16  # how many values are tried as the boundary between two sizes


class Hands:
    """A hand is known by its index, and the empty one is 0."""

    def __init__(self, edition: Edition, most_held: int) -> None:
        self.most_held = most_held
        deals = [deal for deal in edition.deals for _ in range(deal.count)]
        self._cuts = _natural_breaks(sorted(deal.value for deal in deals))
        sizes = range(len(self._cuts) + 1)
        self.groups = [[deal for deal in deals if self.size(deal) == size] for size in sizes]
        """The deals of each size, smallest first."""
        counts = [hand for hand in product(range(most_held + 1), repeat=len(sizes)) if sum(hand) <= most_held]
        self.all = [tuple(size for size, count in enumerate(hand) for _ in range(count)) for hand in counts]
        """The sizes in each hand, smallest first."""
        self._index = {hand: index for index, hand in enumerate(self.all)}
        self.adding = [[self._place([*hand, size]) for hand in self.all] for size in sizes]
        self.selling = [
            [(size, self._place(hand[: hand.index(size)] + hand[hand.index(size) + 1 :])) for size in sorted({*hand})]
            for hand in self.all
        ]
        """For each hand, each size in it and the hand without one of those."""
        self._batches = [batch for group in self.groups for batch in _alike(group)]

    def size(self, deal: Deal) -> int:
        return bisect_right(self._cuts, deal.value)

    def index(self, deals: Iterable[Deal]) -> int:
        return self._place(map(self.size, deals))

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

    def _place(self, sizes: Iterable[int]) -> int:
        """Past the most that are tracked, the smallest deals are taken never to sell."""
        return self._index[tuple(sorted(sizes)[-self.most_held :])]


hands_of = remembered(Hands, most=8)


def _alike(deals: list[Deal]) -> list[list[tuple[str, Deal]]]:
    """Deals of one size in batches of similar profit, each with the move that draws it."""
    ranked = [
        (f"card {deal.id}", deal) for deal in sorted(dict.fromkeys(deals), key=lambda deal: deal.value - deal.cost)
    ]
    step = -(-len(ranked) // _TYPICAL_DEALS) or 1
    return [ranked[start : start + step] for start in range(0, len(ranked), step)]


def _natural_breaks(values: list[int]) -> list[int]:
    """The lowest value of each size but the first, chosen to leave the least spread within sizes."""
    distinct = sorted(set(values))[1:]
    candidates = distinct[:: -(-len(distinct) // _MOST_CUTS) or 1]

    def spread(cuts: tuple[int, ...]) -> float:
        edges = [0, *(values.index(cut) for cut in cuts), len(values)]
        groups = [values[start:end] for start, end in pairwise(edges)]
        return sum(sum(value * value for value in group) - sum(group) ** 2 / len(group) for group in groups if group)

    return list(min(combinations(candidates, min(_SIZES - 1, len(candidates))), key=spread))
