"""One interface to every level of AI, for every game."""

from random import Random
from typing import Protocol

from paytable.core.engine.game import Game
from paytable.core.errors import BadSetup, IllegalMove, unknown
from paytable.core.registry import GAMES

PLAYER_LEVELS = ("easy", "normal", "expert")
YARDSTICKS = ("random", "greedy")
LEVELS = PLAYER_LEVELS + YARDSTICKS
SEARCHING_LEVELS = ("expert",)
"""The levels that are slow enough to be run in a worker process."""


class Bot(Protocol):
    def choose(self, game: Game) -> str:
        """A legal move for the seat to decide. Leaves the game as it was."""


class _LevelBot:
    def __init__(self, level: str, seed: int | None) -> None:
        self._level = level
        self._rng = Random(seed)

    def choose(self, game: Game) -> str:
        if game.to_move is None:
            raise IllegalMove("no seat is to decide: " + ("the game is over" if game.over else "chance is to move"))
        if len(game.choices) == 1:
            return game.choices[0]
        if self._level == "random":
            return self._rng.choice(game.choices)
        return GAMES[game.name].ai.policies[self._level](game, self._rng)


def check_level(level: str) -> str:
    if level not in LEVELS:
        raise BadSetup(unknown("AI level", level, LEVELS))
    return level


def make_bot(level: str, seed: int | None = None) -> Bot:
    """A bot that plays either game. Bots with the same level and seed make the same choices.

    Raises BadSetup for an unknown level. `choose` raises IllegalMove when no seat is to decide.
    """
    return _LevelBot(check_level(level), seed)
