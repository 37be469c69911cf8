"""A throw-off: each seat throws a die, and those tied for highest throw again."""

from collections.abc import Callable
from typing import NamedTuple

from paytable.core.payday.rules.events import Purpose, Rolled, Tied
from paytable.core.payday.rules.state import PIPS, Stage, State


class ThrowOff(NamedTuple):
    stage: Stage
    purpose: Purpose
    reward: Callable[[State, int], None]
    """Pays the winner."""

    def begin(self, game: State, seats: tuple[int, ...]) -> None:
        game.queue = seats
        game.ask_die(self.stage, seats[0])

    def throw(self, game: State, move: str) -> None:
        seat, game.queue = game.queue[0], game.queue[1:]
        game.contest += ((seat, PIPS[move]),)
        game.events.append(Rolled(seat, PIPS[move], self.purpose))
        if not game.queue:
            highest = max([die for _, die in game.contest])
            tied = tuple([thrower for thrower, die in game.contest if die == highest])
            game.contest = ()
            if len(tied) == 1:
                self.reward(game, tied[0])
                return
            game.queue = tied
            game.events.append(Tied(tied, self.purpose))
        game.ask_die(self.stage, game.queue[0])
