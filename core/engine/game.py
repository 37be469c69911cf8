"""What every game has in common."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import Any, ClassVar, Self

import msgspec

from paytable.core.errors import IllegalMove, MalformedMove, quoted

MIN_SEATS = 2
MAX_SEATS = 6
ROLL = "roll"
ONLY_ROLL = (ROLL,)


class Event(msgspec.Struct, frozen=True, gc=False):
    """Something that a move brought about. Logs, ledgers and animation are all made from events."""


class GameOver(Event, frozen=True):
    winners: tuple[int, ...]


class Game(ABC):
    """A game in progress, with no I/O, clock or random numbers. A move is its text, such as "die 4".

    Public: `over`, `to_move`, `legal_moves`, `chance_outcomes`, `play`, `copy`, `scores`, `winners` and `position`.
    Every other attribute, here and on subclasses, is private to Paytable.
    """

    __slots__ = ("choices", "events", "over", "to_move", "turn")

    name: ClassVar[str]
    grammar: ClassVar[re.Pattern[str]]

    over: bool
    to_move: int | None
    """The seat to decide; None when chance is to move or the game is over."""
    turn: int
    """Whose turn it is, who need not be the seat asked."""
    choices: Sequence[str]
    """The legal moves, shared between copies and so never changed in place."""
    events: list[Event]

    def legal_moves(self) -> list[str]:
        """A seat's choices or chance's outcomes; none once the game is over."""
        return list(self.choices)

    @abstractmethod
    def chance_outcomes(self) -> list[tuple[str, float]]:
        """Each outcome with its probability; empty unless chance is to move."""

    def play(self, move: str) -> list[Event]:
        """Make a move and return what it brought about.

        Raises IllegalMove (MalformedMove if it is never a move of this game), and then changes nothing.
        """
        events = self.events = []
        if move in self.choices:
            self._apply(move)
        elif self.is_agreement(move) and not self.over:
            self._agree(move)
        else:
            raise self._refusal(move)
        return events

    @abstractmethod
    def copy(self) -> Self:
        """An independent game in the same position."""

    @abstractmethod
    def scores(self) -> list[int]:
        """Each seat's score as things stand."""

    def winners(self) -> list[int]:
        """The seats that share the highest score; empty until the game is over."""
        return self.leaders() if self.over else []

    def position(self) -> dict[str, Any]:
        """The position as plain JSON data."""
        return {
            "over": self.over,
            "to_move": self.to_move,
            "legal": sorted(self.choices),
            "scores": self.scores(),
            "winners": self.winners(),
        }

    def leaders(self) -> list[int]:
        scores = self.scores()
        best = max(scores)
        return [seat for seat, score in enumerate(scores) if score == best]

    def after(self, move: str) -> Self:
        """The position that a move would lead to, leaving this game as it is."""
        twin = self.copy()
        twin.play(move)
        return twin

    def preview(self, move: str) -> list[Event]:
        """What a move would bring about, leaving this game as it is."""
        return self.copy().play(move)

    def unfold(self, move: str) -> list[Self]:
        """The position as each of a legal move's events leaves it, and then the position that the move leads to.

        Those in between are for showing only. This is why a rule tells an event after the change, never before it.
        """
        twin = self.copy()
        twin.events = watched = _Watched(twin)
        (twin._agree if self.is_agreement(move) else twin._apply)(move)
        twin.events = []
        return [*watched.positions, twin]

    @property
    def thrower(self) -> int | None:
        """The seat that throws the die which chance is about to play, if nobody has said `roll` for it."""
        return None

    @property
    def awaited(self) -> int | None:
        """The seat that is to decide or to throw."""
        return self.thrower if self.to_move is None else self.to_move

    def is_agreement(self, move: object) -> bool:
        """Whether a move is one that the players make together. No such move is ever among `legal_moves`."""
        return False

    def in_debt(self, seat: int) -> bool:
        return False

    def is_out(self, seat: int) -> bool:
        """Whether a seat will never be asked anything again."""
        return self.over

    @property
    @abstractmethod
    def chapter(self) -> int:
        """The month or round being played, from 1."""

    @abstractmethod
    def progress(self) -> str:
        """How far the game has got, such as "Month 2 of 6"."""

    @abstractmethod
    def money(self, amount: int) -> str:
        """An amount in this game's currency."""

    @abstractmethod
    def _apply(self, move: str) -> None:
        """Carry out a move known to be legal."""

    def _agree(self, move: str) -> None:
        """Carry out an agreement, or raise IllegalMove and change nothing."""
        raise self._refusal(move)

    def _blank_copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.over = self.over
        twin.to_move = self.to_move
        twin.turn = self.turn
        twin.choices = self.choices
        twin.events = []
        return twin

    def finish(self) -> None:
        self.over = True
        self.to_move = None
        self.choices = ()
        self.events.append(GameOver(tuple(self.leaders())))

    def _refusal(self, move: object) -> IllegalMove:
        if not isinstance(move, str) or not self.grammar.fullmatch(move):
            return MalformedMove(f"{quoted(move)} is not a move in this game")
        if self.over:
            return IllegalMove(f"{quoted(move)} is not allowed: the game is over")
        who = "chance" if self.to_move is None else f"seat {self.to_move}"
        count = len(self.choices)
        listed = ", ".join(self.choices[index] for index in range(min(count, 8)))
        more = f" or one of {count - 8} more" if count > 8 else ""
        return IllegalMove(f"{quoted(move)} is not allowed here: {who} must play {listed}{more}")


class _Watched(list[Event]):
    """Events, with a copy of the game as each was added."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.positions: list[Any] = []

    def append(self, event: Event) -> None:
        super().append(event)
        self.positions.append(self._game.copy())


@cache
def in_order_from(first: int, seats: int) -> tuple[int, ...]:
    """Every seat, round the table, starting with `first`."""
    return (*range(first, seats), *range(first))
