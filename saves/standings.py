"""The hall of fame as it is read: people by name, in order."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from paytable.core.ai.bot import LEVELS
from paytable.saves.hall import RECENT, Career, Hall, Outing, Record


@dataclass(frozen=True)
class Standing:
    """One person, at one game or at all of them."""

    person: str
    name: str
    place: int
    """From 0, by wins. Equal wins share one."""
    careers: tuple[Career, ...]

    @property
    def played(self) -> int:
        return sum(career.played for career in self.careers)

    @property
    def won(self) -> int:
        return sum(career.won for career in self.careers)

    @property
    def seasons(self) -> int:
        return sum(career.seasons for career in self.careers)

    @property
    def seasons_won(self) -> int:
        return sum(career.seasons_won for career in self.careers)

    @property
    def latest(self) -> Outing:
        return _latest(self.careers)

    @property
    def recent(self) -> list[bool]:
        """Whether they won each of their last few games, oldest first."""
        return [won for *_, won in sorted(each for career in self.careers for each in career.recent)][-RECENT:]

    @property
    def bests(self) -> list[Outing]:
        """The latest first."""
        firsts = (games[0] for career in self.careers for games in career.bests.values())
        return sorted(firsts, key=lambda each: each.when, reverse=True)

    @property
    def against_levels(self) -> dict[str, Record]:
        records = _merged(career.levels for career in self.careers)
        return {level: records[level] for level in LEVELS if level in records}


class Standings:
    def __init__(self, hall: Hall, accounts: Mapping[str, str] | None = None) -> None:
        """On a server, only those among `accounts` are named. At a keyboard, a name is spelled as it last was."""
        self.unreadable = hall.unreadable
        self._careers = {key: games for key, games in hall.careers.items() if accounts is None or key in accounts}
        self._names = accounts or {key: _latest(games.values()).name for key, games in self._careers.items()}

    @property
    def games(self) -> set[str]:
        """Those that anyone has finished."""
        return {game for games in self._careers.values() for game in games}

    def ranked(self, game: str | None = None) -> list[Standing]:
        """Most wins first, and then fewest games."""
        people = [
            (sum(each.won for each in careers), sum(each.played for each in careers), person, careers)
            for person, games in self._careers.items()
            if (careers := tuple(career for name, career in games.items() if game in (None, name)))
        ]
        people.sort(key=lambda each: (-each[0], each[1], self._names[each[2]].casefold()))
        places: dict[int, int] = {}
        return [
            Standing(person, self._names[person], places.setdefault(won, index), careers)
            for index, (won, _, person, careers) in enumerate(people)
        ]

    def against_people(self, standing: Standing) -> list[tuple[str, Record]]:
        """By name, those most often met first."""
        records = _merged(career.people for career in standing.careers)
        named = [(self._names[person], record) for person, record in records.items() if person in self._names]
        return sorted(named, key=lambda each: (-each[1].played, each[0].casefold()))


def _latest(careers: Iterable[Career]) -> Outing:
    return max((career.latest for career in careers), key=lambda each: each.when)


def _merged(all_records: Iterable[Mapping[str, Record]]) -> dict[str, Record]:
    merged: dict[str, Record] = {}
    for records in all_records:
        for rival, record in records.items():
            so_far = merged.get(rival, Record())
            merged[rival] = Record(so_far.won + record.won, so_far.tied + record.tied, so_far.lost + record.lost)
    return merged
