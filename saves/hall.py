"""The hall of fame's totals. Results can be added in any order, and the totals come out the same."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct, field

from paytable.saves.results import Finisher, Result, Rules

RECENT = 10


class Record(Struct):
    """How often someone has finished ahead of a rival, level with them, and behind."""

    won: int = 0
    tied: int = 0
    lost: int = 0

    @property
    def played(self) -> int:
        return self.won + self.tied + self.lost


class Outing(Struct, frozen=True):
    """One person's game."""

    when: tuple[float, int]
    name: str
    rules: Rules
    score: int
    in_words: str
    place: int
    """From 0, which is a win. Equal scores share one."""

    @property
    def game_id(self) -> int:
        return self.when[1]


class Career(Struct):
    """One person at one of the games."""

    latest: Outing
    played: int = 0
    won: int = 0
    seasons: int = 0
    seasons_won: int = 0
    recent: list[tuple[float, int, bool]] = []
    """When each of the last few games ended, and whether they won it. Oldest first."""
    people: dict[str, Record] = {}
    levels: dict[str, Record] = {}
    bests: dict[str, list[Outing]] = {}
    """For each set of rules, the best game and the next best. The first to reach a score keeps its place."""


class Hall(Struct):
    careers: dict[str, dict[str, Career]] = field(default_factory=dict)
    """By person, and then by game."""
    unreadable: int = 0
    """Finished games that no longer replay, and so count for nobody."""

    def add(self, result: Result | None) -> None:
        if result is None:
            self.unreadable += 1
            return
        people: dict[str, list[Finisher]] = defaultdict(list)
        levels: dict[str, list[Finisher]] = defaultdict(list)
        for seat in result.seats:
            if seat.person:
                people[seat.person].append(seat)
            elif seat.level:
                levels[seat.level].append(seat)
        for person, seats in people.items():
            career = self._enter(person, result, seats)
            score = _top(seats).score
            _compare(career.people, score, ((other, held) for other, held in people.items() if other != person))
            _compare(career.levels, score, levels.items())

    def _enter(self, person: str, result: Result, seats: Sequence[Finisher]) -> Career:
        """Someone who holds two seats has played one game, and goes by the better seat."""
        seat = _top(seats)
        place = sum(other.score > seat.score for other in result.seats)
        outing = Outing(result.when, seat.name, result.rules, seat.score, seat.in_words, place)
        career = self.careers.setdefault(person, {}).setdefault(result.rules.game, Career(outing))
        career.latest = max(career.latest, outing, key=lambda each: each.when)
        career.played += 1
        career.won += not place
        career.seasons += result.seasons
        career.seasons_won += seat.seasons_won
        career.recent = sorted([*career.recent, (*result.when, not place)])[-RECENT:]
        if seat.may_be_best:
            rivals = [*career.bests.get(result.rules.key, ()), outing]
            career.bests[result.rules.key] = sorted(rivals, key=lambda each: (-each.score, each.when))[:2]
        return career


def _top(seats: Sequence[Finisher]) -> Finisher:
    return max(seats, key=lambda seat: seat.score)


def _compare(records: dict[str, Record], score: int, rivals: Iterable[tuple[str, list[Finisher]]]) -> None:
    """Two AIs of one level are one rival, who is beaten by beating both."""
    for rival, seats in rivals:
        record, theirs = records.setdefault(rival, Record()), _top(seats).score
        record.won += score > theirs
        record.tied += score == theirs
        record.lost += score < theirs
