"""How much of each seat's result was luck, and how much was choices."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, dataclass, field
from itertools import pairwise
from operator import sub

from paytable.core.ai.coach import Verdict, judge
from paytable.core.engine.game import Game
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
    at: int
    """How many moves came before those examined."""
    luck: list[float]
    agreed: list[float]
    """What the seats' agreements, such as to play more months, added to what each could expect."""
    mistakes: list[Mistake] = field(default_factory=list)


class Review:
    """Pass each of `pieces()` to `examine`, here or in a worker process, and `add` the result."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._moves = [step.move for step in history.steps]
        self._starts = history.chapters[:: history.setup.options.get("season") or len(history.chapters)]
        seats = len(history.setup.seats)
        self._found = [Findings(start, [0.0] * seats, [0.0] * seats) for start in self._starts]
        self._spans = [
            (start, min(start + _PIECE, end)) for first, end in self.season_spans for start in range(first, end, _PIECE)
        ]
        self.total = len(self._spans)
        """How many pieces there are."""

    def pieces(self) -> Iterator[Piece]:
        game = self._history.game_at(0)
        for start, end in self._spans:
            moves = self._moves[start:end]
            yield game.copy(), start, moves
            for move in moves:
                game.play(move)

    def add(self, findings: Findings) -> None:
        season = self._found[bisect_right(self._starts, findings.at) - 1]
        season.luck = _sums(season.luck, findings.luck)
        season.agreed = _sums(season.agreed, findings.agreed)
        season.mistakes += findings.mistakes

    @property
    def season_spans(self) -> list[tuple[int, int]]:
        """How many moves had been made as each season started and ended."""
        return list(pairwise([*self._starts, len(self._moves)]))

    def ends(self) -> list[Game]:
        """The position as each season starts, and the last one, for `outlooks`. A game without seasons is one."""
        return [self._history.game_at(moves) for moves in (*self._starts, len(self._moves))]

    def breakdowns(self, *outlooks: Sequence[int]) -> list[Breakdown]:
        """Each seat's, for the whole game: the sum of its seasons."""
        return [
            Breakdown(*map(sum, zip(*map(astuple, seasons), strict=True)))
            for seasons in zip(*self.seasons(*outlooks), strict=True)
        ]

    def seasons(self, *outlooks: Sequence[int]) -> list[list[Breakdown]]:
        """For each season, each seat's breakdown. In an unfinished game the last includes the seasons to come."""
        *starts, _ = (game.scores() for game in self.ends())
        # Every season starts alike, so what a score has grown by since the first is what earlier seasons put by.
        put_by = [*(list(map(sub, scores, starts[0])) for scores in starts), outlooks[-1]]
        to_come = [list(map(sub, outlook, saved)) for outlook, saved in zip(outlooks, put_by, strict=True)]
        return [
            [
                _breakdown(
                    found,
                    seat,
                    par=to_come[season][seat] - to_come[season + 1][seat] + round(found.agreed[seat]),
                    result=put_by[season + 1][seat] - put_by[season][seat],
                )
                for seat in range(len(found.luck))
            ]
            for season, found in enumerate(self._found)
        ]

    def costliest(self) -> list[Mistake]:
        mistakes = (mistake for season in self._found for mistake in season.mistakes)
        worth_telling = (mistake for mistake in mistakes if mistake.verdict.cost >= _LEAST_LISTED)
        return sorted(worth_telling, key=lambda mistake: -mistake.verdict.cost)[:MISTAKES_LISTED]


def outlooks(*games: Game) -> list[list[int]]:
    return [
        game.scores() if game.over else [round(each) for each in GAMES[game.name].ai.outlook(game)] for game in games
    ]


def examine(piece: Piece) -> Findings:
    game, start, moves = piece
    seats, outlook = len(game.scores()), GAMES[game.name].ai.outlook
    findings = Findings(start, [0.0] * seats, [0.0] * seats)
    for at, move in enumerate(moves, start):
        if game.is_agreement(move):
            findings.agreed = _sums(findings.agreed, map(sub, outlook(game.after(move)), outlook(game)))
        elif game.to_move is None:
            findings.luck = _sums(findings.luck, luck_of(game, move))
        elif len(game.choices) > 1:
            verdict = judge(game, move)
            if verdict.cost > 0:
                findings.mistakes.append(Mistake(at, game.to_move, verdict))
        game.play(move)
    return findings


def luck_of(game: Game, move: str) -> list[float]:
    """What chance's move brings each seat, less what the average outcome would have."""
    kind = GAMES[game.name]
    if luck := kind.ai.quick_luck(game, move):
        return luck
    luck = [0.0] * len(game.scores())
    for outcome, probability in game.chance_outcomes():
        weight = (outcome == move) - probability
        for seat, value in enumerate(kind.ai.outlook(game.after(outcome))):
            luck[seat] += value * weight
    return luck


def _breakdown(found: Findings, seat: int, *, par: int, result: int) -> Breakdown:
    luck = round(found.luck[seat])
    choices = -round(sum(mistake.verdict.cost for mistake in found.mistakes if mistake.seat == seat))
    return Breakdown(par, luck, choices, result - par - luck - choices, result)


def _sums(so_far: Iterable[float], more: Iterable[float]) -> list[float]:
    return [one + other for one, other in zip(so_far, more, strict=True)]
