"""The seats of one game, by name and by pawn."""

from collections.abc import Iterable
from functools import lru_cache

from paytable.core.ai.bot import LEVELS
from paytable.core.records.history import History
from paytable.session.words.text import Line, joined, line, marked

AI_PLAYERS = {level: f"{level.title()} AI" for level in LEVELS}


@lru_cache(maxsize=256)
def pawn(token: str, color: int) -> Line:
    return marked(f"pawn-{color}", token)


@lru_cache(maxsize=256)
def _with_pawn(name: str, token: str, color: int) -> Line:
    return line(pawn(token, color), " ", marked(f"name-{color}", name))


class Names:
    def __init__(self, history: History, *, ascii_only: bool = False) -> None:
        """With `ascii_only`, a token that cannot be shown becomes a digit, so that pawns stay distinct."""
        self._history = history
        self._ascii_only = ascii_only

    def __call__(self, seat: int) -> Line:
        return marked(f"name-{self.color(seat)}", self._history.setup.seats[seat].name)

    def color(self, seat: int) -> int:
        color = self._history.setup.seats[seat].color
        return seat if color is None else color

    def several(self, seats: Iterable[int]) -> Line:
        return joined(map(self, seats), ", ", " and ")

    def token(self, seat: int) -> str:
        seats = self._history.setup.seats
        if not self._ascii_only or seats[seat].token.isascii():
            return seats[seat].token
        return [digit for digit in "1234567890abc" if all(digit != each.token for each in seats)][seat]

    def pawn(self, seat: int) -> Line:
        return pawn(self.token(seat), self.color(seat))

    def with_pawn(self, seat: int) -> Line:
        return _with_pawn(self._history.setup.seats[seat].name, self.token(seat), self.color(seat))
