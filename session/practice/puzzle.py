"""One puzzle, and what came of it."""

from msgspec import Struct

from paytable.core.ai.coach import Verdict
from paytable.core.ai.puzzles import is_right
from paytable.core.engine.advice import Advice
from paytable.core.records.history import History
from paytable.saves.practice import Card

ROUND = 5
"""Puzzles."""


class Puzzle(Struct, frozen=True):
    number: int
    """In its round, from 1."""
    card: Card
    history: History
    """Up to the decision."""
    advice: list[Advice]
    """For each choice, best first."""
    played: str | None
    """At the time, if the game is the person's own."""

    @property
    def seat(self) -> int:
        assert self.history.game.to_move is not None
        return self.history.game.to_move

    def verdict(self, move: str) -> Verdict:
        return Verdict(next(each for each in self.advice if each.move == move), self.advice[0])

    def accepts(self, move: str) -> bool:
        return is_right(self.history.game, self.verdict(move))


class Answer(Struct, frozen=True):
    puzzle: Puzzle
    move: str
    right: bool
    days: int | None
    """Until it comes back; None if it will not."""
