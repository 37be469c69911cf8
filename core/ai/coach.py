"""One coach for every game."""

from msgspec import Struct

from paytable.core.engine.advice import Advice
from paytable.core.engine.game import Game
from paytable.core.registry import GAMES


class Verdict(Struct, frozen=True):
    """The move that was played, and the best one."""

    played: Advice
    better: Advice

    @property
    def cost(self) -> float:
        return 0 if self.played.skips_a_bet else self.better.worth - self.played.worth

    @property
    def telling(self) -> Advice:
        """Whichever of the two moves had more at stake, and so has the reason that explains the difference."""
        return max(self.better, self.played, key=lambda advice: abs(advice.worth))


def hint(game: Game, also: str | None = None) -> list[Advice]:
    """The open choices, best first. Where there are too many to list, `also` is sure to be among them."""
    return sorted(GAMES[game.name].ai.advise(game, also), key=lambda advice: advice.rank, reverse=True)


def judge(game: Game, move: str) -> Verdict:
    ranked = hint(game, move)
    return Verdict(next(advice for advice in ranked if advice.move == move), ranked[0])


def costly_mistake(game: Game, move: str) -> Verdict | None:
    """The verdict, if the loss is worth a warning."""
    verdict = judge(game, move)
    return verdict if verdict.cost >= GAMES[game.name].ai.costly(game) else None
