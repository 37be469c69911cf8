"""How much of each seat's result was luck, and how much was choices."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from paytable.core.ai.coach import Verdict, judge
from paytable.core.engine.game import Game
from paytable.core.payday.ai.luck import luck_of_card
from paytable.core.payday.rules.game import PayDay
from paytable.core.payday.rules.state import DIE
from paytable.core.records.history import History
from paytable.core.registry import GAMES

MISTAKES_LISTED = 12
_LEAST_LISTED = 0.5  # a smaller cost would be shown as 0
_PIECE = 12  # moves: short enough that a piece never holds up a worker, or a cancellation

Piece = tuple[Game, int, list[str]]
"""A position, how many moves led to it, and the moves that followed."""


@dataclass(frozen=True)
class Mistake:
    at: int
    """How many moves had been made before it."""
    seat: int
    verdict: Verdict


@dataclass(frozen=True)
class Breakdown:
    """`par`, `luck`, `choices` and `others` add up to `result`."""

    par: int
    """What the seat could expect before the first roll."""
    luck: int
    """What every roll and draw brought it, against the average one."""
    choices: int
    """What its own decisions gave up against the coach's: zero at best."""
    others: int
    """The rest: the other seats' play, and whatever the coach's estimates miss."""
    result: int
    """Its score; in an unfinished game, the score that it is heading for."""


@dataclass
class Findings:
    luck: list[float]
    mistakes: list[Mistake] = field(default_factory=list)


class Review:
    """Pass each of `pieces()` to `examine`, here or in a worker process, and `add` the result."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._moves = [step.move for step in history.steps]
        self._found = Findings([0.0] * len(history.setup.seats))
        self.total = -(-len(self._moves) // _PIECE)
        """How many pieces there are."""

    def pieces(self) -> Iterator[Piece]:
        game = self._history.game_at(0)
        for start in range(0, len(self._moves), _PIECE):
            moves = self._moves[start : start + _PIECE]
            yield game.copy(), start, moves
            for move in moves:
                game.play(move)

    def add(self, findings: Findings) -> None:
        self._found.luck = [so_far + more for so_far, more in zip(self._found.luck, findings.luck, strict=True)]
        self._found.mistakes += findings.mistakes

    def ends(self) -> tuple[Game, Game]:
        """The first and last positions, for `outlooks`."""
        return self._history.game_at(0), self._history.game_at(len(self._moves))

    def breakdowns(self, pars: Sequence[int], results: Sequence[int]) -> list[Breakdown]:
        breakdowns = []
        for seat, (par, result) in enumerate(zip(pars, results, strict=True)):
            luck = round(self._found.luck[seat])
            choices = -round(sum(mistake.verdict.cost for mistake in self._found.mistakes if mistake.seat == seat))
            breakdowns.append(Breakdown(par, luck, choices, result - par - luck - choices, result))
        return breakdowns

    def costliest(self) -> list[Mistake]:
        worth_telling = (mistake for mistake in self._found.mistakes if mistake.verdict.cost >= _LEAST_LISTED)
        return sorted(worth_telling, key=lambda mistake: -mistake.verdict.cost)[:MISTAKES_LISTED]


def outlooks(*games: Game) -> list[list[int]]:
    return [game.scores() if game.over else [round(each) for each in GAMES[game.name].outlook(game)] for game in games]


def examine(piece: Piece) -> Findings:
    game, start, moves = piece
    findings = Findings([0.0] * len(game.scores()))
    for at, move in enumerate(moves, start):
        if game.to_move is None:
            findings.luck = [so_far + more for so_far, more in zip(findings.luck, luck_of(game, move), strict=True)]
        elif len(game.choices) > 1:
            verdict = judge(game, move)
            if verdict.cost > 0:
                findings.mistakes.append(Mistake(at, game.to_move, verdict))
        game.play(move)
    return findings


def luck_of(game: Game, move: str) -> list[float]:
    """What chance's move brings each seat, less what the average outcome would have."""
    if isinstance(game, PayDay) and move not in DIE:
        return luck_of_card(game, move)
    luck = [0.0] * len(game.scores())
    outlook = GAMES[game.name].outlook
    for outcome, probability in game.chance_outcomes():
        weight = (outcome == move) - probability
        for seat, value in enumerate(outlook(game.after(outcome))):
            luck[seat] += value * weight
    return luck
