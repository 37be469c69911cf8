"""The seats of one game, by name and by pawn."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from paytable.core.ai.bot import LEVELS
from paytable.core.records.history import History
from paytable.core.records.setup import Seat
from paytable.core.text.checks import free_token
from paytable.session.words.text import Line, joined, line, marked

AI_PLAYERS = {level: f"{level.title()} AI" for level in LEVELS}


@lru_cache(maxsize=256)
def pawn(token: str, color: int) -> Line:
    return marked(f"pawn-{color}", token)


@lru_cache(maxsize=256)
def _with_pawn(name: str, token: str, color: int) -> Line:
    return line(pawn(token, color), " ", marked(f"name-{color}", name))


class Names:
    """As they are now, or through `at` and `during` as they were."""

    def __init__(self, history: History, *, ascii_only: bool = False, then: Sequence[Seat] = ()) -> None:
        """With `ascii_only`, a token that cannot be shown becomes a digit, so that pawns stay distinct."""
        self._then = then
        self._history = history
        self._ascii_only = ascii_only
        self._pawns: tuple[Sequence[Seat], list[Line]] = ((), [])

    def __call__(self, seat: int) -> Line:
        return marked(f"name-{self.color(seat)}", self.seats[seat].name)

    @property
    def seats(self) -> Sequence[Seat]:
        return self._then or self._history.setup.seats

    def at(self, move: int) -> "Names":
        """When the move with this index was made."""
        former = self._history.setup.former_names
        return self._as_of([move] * len(self.seats)) if former and move < former[-1].until else self

    def during(self, start: int, end: int) -> "Names":
        """Each seat as it was called at the last of these moves that it made."""
        former, steps = self._history.setup.former_names, self._history.steps
        if not former or start >= former[-1].until:
            return self
        last = {step.seat: move for move, step in enumerate(steps[start:end], start)}
        return self._as_of([last.get(seat, end) for seat in range(len(self.seats))])

    def color(self, seat: int) -> int:
        color = self._history.setup.seats[seat].color
        return seat if color is None else color

    def several(self, seats: Iterable[int]) -> Line:
        return joined(map(self, seats), ", ", " and ")

    def token(self, seat: int) -> str:
        seats = self.seats
        if not self._ascii_only or seats[seat].token.isascii():
            return seats[seat].token
        return [digit for digit in "1234567890abc" if all(digit != each.token for each in seats)][seat]

    def pawn(self, seat: int) -> Line:
        return self.pawns()[seat]

    def pawns(self) -> Sequence[Line]:
        seats = self._then or self._history.setup.seats
        if seats is not self._pawns[0]:  # every frame asks for them
            self._pawns = seats, [pawn(self.token(each), self.color(each)) for each in range(len(seats))]
        return self._pawns[1]

    def with_pawn(self, seat: int) -> Line:
        return _with_pawn(self.seats[seat].name, self.token(seat), self.color(seat))

    def _as_of(self, moves: Sequence[int]) -> "Names":
        """Tokens are not kept, so a former player has the one that their name would get."""
        setup = self._history.setup
        seats = list(setup.seats)
        for seat, move in enumerate(moves):
            if (name := setup.name_at(seat, move)) != seats[seat].name:
                taken = [other.token for other in seats if other is not seats[seat]]
                seats[seat] = replace(seats[seat], name=name, token=free_token(name, taken))
        return Names(self._history, ascii_only=self._ascii_only, then=tuple(seats))
