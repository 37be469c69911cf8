"""The odds of an edition's calendar: where tokens land, and what that brings on average."""

from collections.abc import Callable, Sequence
from math import comb
from operator import mul
from threading import Lock
from typing import NamedTuple

from msgspec.structs import replace

from paytable.core.payday.rules.edition import Day, Edition
from paytable.core.payday.rules.kinds import AVERAGE_DIE, Circumstances, Worth
from paytable.core.payday.rules.terms import Terms
from paytable.core.payday.rules.worth import average_letter, day_worths, letter_worth

# Limits on effort.
MOST_DEALS = 12  # the chances of reaching more Buyers than this are not worked out
_CERTAIN = 0.9999  # once reaching that many is this likely, longer games share one table
_PASSES_FOR_CLOCKS = 4

# Derived.
_DIE_SQUARE = 1.25  # a die's mean square over its squared mean, 1.24, rounded; used for every day but mail and Pay Day
BETTER_OF_TWO = tuple(ways / 36 for ways in (1, 3, 5, 7, 9, 11))
"""With the six faces ranked from worst to best, the chance that each is the better of two dice."""

# Fitted: the standard deviation that a day's amount adds by passing through other hands, as a share of that amount.
_AMOUNT_SPREAD = 0.5


class Setting(NamedTuple):
    """All that a seat's tables depend on, besides the edition."""

    seats: int
    terms: Terms
    two_dice: bool
    month_turns: bool
    buy_back: bool
    season: int


class Odds:
    """Tables are indexed by day: what is still to come this month for a token that stands there, its day done.

    All but the chances of Buyers are for a seat that takes a die as it falls. What choosing adds is in Market.
    """

    def __init__(self, edition: Edition, setting: Setting) -> None:
        self.edition, self.setting, self.terms = edition, setting, setting.terms
        self.last = len(edition.days)
        self.given = Circumstances(edition, setting.seats, self.terms, others_on_board=not setting.month_turns)
        self._advances = sum(letter.count for letter in edition.mail if letter.kind == "advance")
        self._letters = sum(letter.count for letter in edition.mail)
        self.letter = average_letter(self.given)
        own = {letter: letter_worth(letter, self.given).own for letter in edition.mail}
        self.letter_surprise = {f"card {letter.id}": worth - self.letter.own for letter, worth in own.items()}
        """How much better than the average letter each one is for its reader."""
        self._letter_square = sum(worth**2 * letter.count for letter, worth in own.items()) / (self._letters or 1)
        self._day_worths = day_worths(self.given)
        self.landings = [
            [min(day + self.terms.days_moved(die), self.last) for die in range(1, 7)] for day in range(self.last)
        ]
        """Where each face of the die leads."""
        self._onward = [[], *map(self._onward_from, edition.days)]
        stops = [self._stops_from(day) for day in range(self.last + 1)]
        self.income = self._to_come(stops, lambda day: self.day_worth(day).own)
        """Expected income less expenses, leaving out deals and interest."""
        self.income_for_others = self._to_come(stops, lambda day: self.day_worth(day).other)
        rivals = day_worths(replace(self.given, terms=Terms(no_mail=self.terms.no_mail)))
        self.from_others = (setting.seats - 1) * self._to_come(stops[:1], lambda day: rivals[day.day - 1].other)[0]
        """What a whole month of the other seats' days brings this one. They do not share its perk."""
        self.letters = self._to_come(stops, self.delivered)
        self.draws = self._to_come(stops, lambda day: day.kind == "lottery-draw")
        self.variance = self._to_come(stops, self._day_square)
        self._buyers = [self._count_buyers()]
        self._lock = Lock()

    def day_worth(self, day: Day) -> Worth:
        return self._day_worths[day.day - 1]

    def delivered(self, day: Day) -> int:
        return 0 if self.terms.no_mail else day.letters

    def advance_chance(self, letters: int) -> float:
        """The chance that so many letters include a card which moves the token ahead."""
        drawn = min(letters, self._letters)
        return 1 - comb(self._letters - self._advances, drawn) / comb(self._letters, drawn)

    def buyers_for(self, deals: int) -> int:
        """How many Buyers it takes to sell so many deals."""
        return min(MOST_DEALS, -(-deals // (1 + self.terms.extra_sales)))

    def buyer_chances(self, day: int, months_left: int) -> Sequence[float]:
        """The chance of reaching at least 0, 1, 2 ... Buyers in the rest of this month and so many more.

        With two dice, each is for a seat that always picks the die which helps it reach that many.
        """
        tables = self._buyers
        if len(tables) <= months_left:
            with self._lock:  # a bot and a hint may ask from different threads
                while len(tables) <= months_left and tables[-1][0][1] > 0 and tables[-1][0][-1] < _CERTAIN:
                    tables.append(self._count_buyers(tables[-1][0]))
        return tables[min(months_left, len(tables) - 1)][day]

    def _day_square(self, day: Day) -> float:
        """Roughly the mean square of what a day brings, which stands in for its variance."""
        if day.kind == "mail":
            return self.delivered(day) * self._letter_square
        if day.kind == "pay-day":
            return 0
        return _DIE_SQUARE * self.day_worth(day).own ** 2 + (_AMOUNT_SPREAD * day.amount) ** 2

    def _onward_from(self, day: Day) -> list[tuple[int, float]]:
        """Where a token that has landed here goes without a roll. A card that moves it is taken to seek a Buyer."""
        target = self.edition.next_day(day.day, "buyer") or self.edition.next_day(day.day, "deal")
        chance = self.advance_chance(self.delivered(day))
        return [(target, chance)] if target and chance else []

    def _stops_from(self, start: int) -> list[float]:
        """The chance of stopping on each later day."""
        stops, resting = [0.0] * (self.last + 1), [float(day == start) for day in range(self.last + 1)]
        for day in range(start, self.last):
            if day > start:
                resting[day] = stops[day]
                for target, chance in self._onward[day]:
                    stops[target] += stops[day] * chance
                    resting[day] -= stops[day] * chance
            for landing in self.landings[day]:
                stops[landing] += resting[day] / 6
        return stops

    def _to_come(self, stops: list[list[float]], worth: Callable[[Day], float]) -> list[float]:
        worths = [0.0, *map(worth, self.edition.days)]
        return [sum(map(mul, chances, worths)) for chances in stops]

    def _count_buyers(self, afterwards: list[float] | None = None) -> list[list[float]]:
        """For each day, the chances of reaching 0, 1, 2 ... Buyers, given those chances for the later months."""
        days, clocks = self.edition.days, self.edition.has_day("clocks-back")
        # Between two of a seat's rolls, the chance that another seat turns the clocks back.
        sent_back = clocks * self.given.others_on_board * (self.setting.seats - 1) / (self.last + AVERAGE_DIE)
        standing = [afterwards or [1.0] + [0.0] * MOST_DEALS] * (self.last + 1)
        landing = standing.copy()
        for _ in range(_PASSES_FOR_CLOCKS if clocks else 1):  # the day before is known only from the last pass
            for day in reversed(range(self.last)):
                standing[day] = [
                    min(1.0, sum(map(mul, BETTER_OF_TWO, sorted(faces)))) if self.setting.two_dice else sum(faces) / 6
                    for faces in zip(*(landing[to] for to in self.landings[day]), strict=True)
                ]
                if day and sent_back:
                    standing[day] = _mixed(standing[day], landing[day - 1], sent_back)
                kind = days[day - 1].kind if day else None
                landing[day] = landing[day - 1] if kind == "clocks-back" else standing[day]
                if kind == "buyer":
                    landing[day] = [1.0, *standing[day][:-1]]
                for target, chance in self._onward[day]:
                    landing[day] = _mixed(standing[day], landing[target], chance)
        return standing


def _mixed(usual: list[float], other: list[float], chance: float) -> list[float]:
    return [stay + chance * (go - stay) for stay, go in zip(usual, other, strict=True)]
