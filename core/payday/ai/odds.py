"""The odds of an edition's calendar: where tokens land, and what that brings on average."""

from collections.abc import Callable
from math import comb
from operator import mul

from paytable.core.payday.rules.edition import Day, DayKind, Edition
from paytable.core.payday.rules.game import MAX_MONTHS

# Limits on effort.
MOST_DEALS = 12  # the chances of reaching more Buyers than this are not worked out
_CERTAIN = 0.9999  # once reaching that many is this likely, longer games share one table

# Derived.
AVERAGE_DIE = 3.5
_DIE_SQUARE = 1.25  # a die's mean square over its squared mean, 1.24, rounded; used for every day but mail and Pay Day

# Fitted: the standard deviation that a day's amount adds by passing through other hands, as a share of that amount.
_AMOUNT_SPREAD = 0.5


class Odds:
    """Tables are indexed by day: what is still to come this month for a token that stands there, its day done."""

    def __init__(self, edition: Edition, seats: int) -> None:
        self.edition = edition
        self.last = len(edition.days)
        self._seats = seats
        letters = [letter for letter in edition.mail for _ in range(letter.count)]
        self._advances = sum(letter.kind == "advance" for letter in letters)
        self._letters = len(letters)
        own = [self.letter_worth(letter.kind, letter.amount)[0] for letter in letters] or [0]
        others = [self.letter_worth(letter.kind, letter.amount)[1] for letter in letters] or [0]
        self.letter = (sum(own) / len(own), sum(others) / len(own))
        """What the average letter brings its reader, and each other seat."""
        self.letter_surprise = {
            f"card {letter.id}": self.letter_worth(letter.kind, letter.amount)[0] - self.letter[0]
            for letter in edition.mail
        }
        """How much better than that each one is for its reader."""
        self._letter_square = sum(worth**2 for worth in own) / len(own)
        self.stops = [self._stops_from(day) for day in range(self.last + 1)]
        """The chance of stopping on each later day."""
        self.income = self._to_come(lambda day: self.day_worth(day)[0])
        """Expected income less expenses, leaving out deals and interest."""
        self.income_for_others = self._to_come(lambda day: self.day_worth(day)[1])
        self.letters = self._to_come(lambda day: day.letters)
        self.variance = self._to_come(self._day_square)
        self._buyers = [self._count_buyers()]
        while len(self._buyers) < MAX_MONTHS and self._buyers[-1][0][1] > 0 and self._buyers[-1][0][-1] < _CERTAIN:
            self._buyers.append(self._count_buyers(self._buyers[-1][0]))

    def landings(self, day: int) -> list[int]:
        """Where each face of the die leads."""
        return [min(day + die, self.last) for die in range(1, 7)]

    def advance_chance(self, letters: int) -> float:
        """The chance that so many letters include a card which moves the token ahead."""
        drawn = min(letters, self._letters)
        return 1 - comb(self._letters - self._advances, drawn) / comb(self._letters, drawn)

    def buyer_chances(self, day: int, months_left: int) -> list[float]:
        """The chance of reaching at least 0, 1, 2 ... Buyers in the rest of this month and so many more."""
        return self._buyers[min(months_left, len(self._buyers) - 1)][day]

    def letter_worth(self, kind: str, amount: int) -> tuple[float, float]:
        """What a letter brings its reader, and each other seat. Jackpot money is taken to return in equal shares."""
        seats = self._seats
        return {
            "bill": (-amount, 0.0),
            "moneygram": (amount / seats - amount, amount / seats),
            "pay": (-amount, amount / (seats - 1)),
            "collect": (amount, -amount / (seats - 1)),
        }.get(kind, (0.0, 0.0))

    def day_worth(self, day: Day) -> tuple[float, float]:
        """What a day brings the seat that lands on it, and each other seat."""
        edition, seats = self.edition, self._seats
        walk = AVERAGE_DIE * edition.charity_walk_per_pip
        worths: dict[DayKind, tuple[float, float]] = {
            "mail": (day.letters * self.letter[0], day.letters * self.letter[1]),
            "sweepstakes": (AVERAGE_DIE * edition.sweepstakes_per_pip, 0),
            "lottery": (edition.lottery_prize / seats,) * 2,
            "radio": (edition.radio_prize / seats,) * 2,
            "yard-sale": (-AVERAGE_DIE * edition.yard_sale_per_pip if edition.deals else 0, 0),
            "expense": self.letter_worth("moneygram", day.amount),
            "birthday": (day.amount * (seats - 1), -day.amount),
            "charity-walk": (walk * (seats - 1) / seats, -walk / seats),
            "pay-day": (edition.salary, 0),
        }
        return worths.get(day.kind, (0, 0))

    def _day_square(self, day: Day) -> float:
        """Roughly the mean square of what a day brings, which stands in for its variance."""
        if day.kind == "mail":
            return day.letters * self._letter_square
        return (
            0
            if day.kind == "pay-day"
            else _DIE_SQUARE * self.day_worth(day)[0] ** 2 + (_AMOUNT_SPREAD * day.amount) ** 2
        )

    def _onward(self, day: int) -> list[tuple[int, float]]:
        """Where a token that has landed here goes without a roll. A card that moves it is taken to seek a Buyer."""
        target = self.edition.next_day(day, "buyer") or self.edition.next_day(day, "deal")
        chance = self.advance_chance(self.edition.days[day - 1].letters)
        return [(target, chance)] if target and chance else []

    def _stops_from(self, start: int) -> list[float]:
        stops, resting = [0.0] * (self.last + 1), [float(day == start) for day in range(self.last + 1)]
        for day in range(start, self.last):
            if day > start:
                resting[day] = stops[day]
                for target, chance in self._onward(day):
                    stops[target] += stops[day] * chance
                    resting[day] -= stops[day] * chance
            for landing in self.landings(day):
                stops[landing] += resting[day] / 6
        return stops

    def _to_come(self, worth: Callable[[Day], float]) -> list[float]:
        worths = [0.0, *map(worth, self.edition.days)]
        return [sum(map(mul, stops, worths)) for stops in self.stops]

    def _count_buyers(self, afterwards: list[float] | None = None) -> list[list[float]]:
        """For each day, the chances of reaching 0, 1, 2 ... Buyers, given those chances for the later months."""
        standing = [afterwards or [1.0] + [0.0] * MOST_DEALS] * (self.last + 1)
        landing = standing.copy()
        for day in reversed(range(self.last)):
            standing[day] = [
                sum(chances) / 6 for chances in zip(*(landing[to] for to in self.landings(day)), strict=True)
            ]
            landing[day] = standing[day]
            if day and self.edition.days[day - 1].kind == "buyer":
                landing[day] = [1.0, *standing[day][:-1]]
            for target, chance in self._onward(day) if day else ():
                landing[day] = [
                    stay + chance * (go - stay) for stay, go in zip(standing[day], landing[target], strict=True)
                ]
        return standing
