"""A game with its past: every move, who made it and what it brought about."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator

from msgspec import Struct

from paytable.core.engine.game import ROLL, Event, Game
from paytable.core.errors import IllegalMove
from paytable.core.records.setup import HUMAN, Setup

# Who made a move, besides a person (setup.HUMAN) or an AI level.
CHANCE = "chance"
ORDER = "order"
FORCED = "forced"
AGREED = "agreed"
"""By all the players together, such as a new length for the game."""

MadeMove = tuple[str, str]
"""A move, and who made it."""


class Step(Struct, frozen=True, gc=False):
    move: str
    made_by: str
    seat: int | None
    """The seat that was asked; None for chance. For an agreement, the seat whose prompt was open."""
    events: tuple[Event, ...]


class History:
    def __init__(self, setup: Setup, moves: Iterable[MadeMove] = ()) -> None:
        """Replay `moves`. Raises IllegalMove, saying which move and why."""
        self.setup = setup
        self.game = setup.start()
        self.steps: list[Step] = []
        self.chance_moves = 0
        self.chapters = [0]
        """How many moves had been made when each month or round began."""
        self._checkpoints = [self.game.copy()]
        try:
            for move, made_by in moves:
                self.play(move, made_by)
        except IllegalMove as error:
            raise type(error)(f"move {len(self.steps) + 1}: {error}") from None

    def play(self, move: str, made_by: str) -> None:
        """An empty `made_by` stands for whoever usually decides."""
        game = self.game
        seat, agreed = game.to_move, move not in game.choices  # any other such move is refused just below
        events = tuple(game.play(move))
        if seat is None:
            self.chance_moves += 1
            made_by = CHANCE
        elif agreed:
            made_by = AGREED
        self.steps.append(Step(move, made_by or self.setup.seats[seat or 0].player, seat, events))
        if game.chapter > len(self.chapters):
            self.chapters.append(len(self.steps))
            self._checkpoints.append(game.copy())

    def chapter_at(self, moves: int) -> int:
        """The month or round being played after this many moves, from 1."""
        return bisect_right(self.chapters, moves)

    def game_at(self, moves: int) -> Game:
        """A copy of the game as it stood after this many moves. Costs at most one month's replay."""
        index = self.chapter_at(moves) - 1
        game = self._checkpoints[index].copy()
        for step in self.steps[self.chapters[index] : moves]:
            game.play(step.move)
        return game

    def events(self, start: int = 0, stop: int | None = None) -> Iterator[Event]:
        for step in self.steps[start:stop]:
            yield from step.events

    def last_real_choice(self) -> int | None:
        """How many moves came before the last one that a person chose. A roll is no choice."""
        steps = self.steps
        real = (at for at in reversed(range(len(steps))) if steps[at].made_by == HUMAN and steps[at].move != ROLL)
        return next(real, None)

    def rewind(self, moves: int) -> None:
        """Forget every move after the first `moves`."""
        self.game = self.game_at(moves)
        self.chance_moves -= sum(step.seat is None for step in self.steps[moves:])
        chapter = self.chapter_at(moves)
        del self.steps[moves:], self.chapters[chapter:], self._checkpoints[chapter:]
