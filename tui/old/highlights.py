"""Keeps the record holder in each of several categories."""

from collections.abc import Sequence

from paytable.tui.old.cast import Cast
from paytable.tui.old.ink import Part, line


class Records:
    def __init__(self, cast: Cast, titles: Sequence[str]) -> None:
        self._cast = cast
        self._best: dict[str, tuple[int, int, str]] = dict.fromkeys(titles, (0, 0, ""))

    def enter(self, title: str, amount: int, seat: int, about: str) -> None:
        """The first to reach an amount keeps the record."""
        if amount > self._best[title][0]:
            self._best[title] = (amount, seat, about)

    def rows(self) -> list[list[Part]]:
        return [
            [(title, "accent"), self._cast.sum(amount, 12), line(self._cast.name(seat), (f", {about}", "muted"))]
            for title, (amount, seat, about) in self._best.items()
            if amount
        ]
