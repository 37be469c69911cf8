"""A game's highlights."""

from collections.abc import Sequence

from paytable.session.narrator import Narrator
from paytable.session.words.text import Line, line, notice, quiet


class Bests:
    """Keeps the best in each of several categories. The first to reach an amount keeps it."""

    def __init__(self, narrator: Narrator, titles: Sequence[str]) -> None:
        self._narrator = narrator
        self._best: dict[str, tuple[int, int, str, int]] = dict.fromkeys(titles, (0, 0, "", 0))

    def enter(self, title: str, amount: int, seat: int, about: str, move: int) -> None:
        if amount > self._best[title][0]:
            self._best[title] = (amount, seat, about, move)

    def rows(self) -> list[tuple[Line, Line, Line]]:
        name, money = self._narrator.name, self._narrator.money
        return [
            (notice(title), money.total(amount, 12), line(name.at(move)(seat), quiet(f", {about}")))
            for title, (amount, seat, about, move) in self._best.items()
            if amount
        ]
