"""Positions to practice on: a person's costly decisions, and those in seeded games where one move is clearly best."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from paytable.core.ai.bot import make_bot
from paytable.core.ai.coach import Verdict, hint, judge
from paytable.core.ai.review import Piece
from paytable.core.engine import chance
from paytable.core.engine.advice import Advice
from paytable.core.engine.game import Game
from paytable.core.records.history import History
from paytable.core.records.setup import Seat, Setup, new_setup
from paytable.core.registry import GAMES

# Losses, as shares of the one from which the tutor speaks up.
_AS_GOOD = 0.1
_WORTH_PRACTICE = 0.25

_MOST_CHOICES = 7  # what the smallest screen shows at once
_GAMES_TRIED = 100  # a limit on effort
_AMOUNTS = ("repay ", "save ")
_SEATS = (Seat("Fox"), Seat("Owl", "normal"))


@dataclass(frozen=True)
class _Theme:
    """A kind of decision to look for."""

    game: str
    best: str
    """The first word of the best move."""
    margin: float = 1.5
    """What every other move must lose, as a share of the loss from which the tutor speaks up."""
    edition: str = "standard"
    options: Mapping[str, Any] = field(default_factory=dict)
    tempting: bool = False
    """Whether the obvious move must be a wrong one."""


_THEMES = (
    _Theme("payday", "buy"),
    _Theme("payout", "use"),
    _Theme("payday", "use", options={"two_dice": True}),
    _Theme("payout", "rob"),
    _Theme("payday", "pass"),
    _Theme("payday", "sell"),
    _Theme("payout", "use", tempting=True),
    _Theme("payday", "buy", edition="hard-times", options={"months": 3}),
    _Theme("payday", "repay", margin=0.7, edition="hard-times", options={"months": 3}),
    _Theme("payout", "vault", margin=1),
    _Theme("payday", "pass", edition="classic"),
    _Theme("payday", "advance", edition="neighbors"),
)


def weigh(game: Game, also: str | None = None) -> list[Advice]:
    """A puzzle's choices, best first. Of many amounts: the least, the middle, the most, the best and `also`."""
    advice, choices = hint(game, also), game.choices
    if not choices[0].startswith(_AMOUNTS):
        return advice
    offered = dict.fromkeys((advice[0].move, choices[-1], choices[len(choices) // 2], choices[0], also or choices[0]))
    return sorted((judge(game, move).played for move in offered), key=lambda each: each.rank, reverse=True)


def is_right(game: Game, verdict: Verdict) -> bool:
    """A choice as good as the coach's is right too."""
    return verdict.cost <= _AS_GOOD * _costly(game)


def is_clear(game: Game, margin: float = _Theme.margin) -> bool:
    best, *others = weigh(game)
    return all(Verdict(other, best).cost >= margin * _costly(game) for other in others)


def costly_decisions(piece: Piece, wanted: Collection[int]) -> dict[int, float]:
    """Of the moves with these indexes, those worth practicing, with a cost that compares across games."""
    game, start, moves = piece
    costs = {}
    for at, move in enumerate(moves, start):
        if at in wanted and _can_be_posed(game):
            costs[at] = judge(game, move).cost / _costly(game)
        game.play(move)
    return {at: round(cost, 2) for at, cost in costs.items() if cost >= _WORTH_PRACTICE}


def seeded_position(number: int) -> tuple[Setup, list[str]]:
    """A game, and its moves up to a clear decision of the first seat's. The kinds of decision come round in turn."""
    theme, greedy = _THEMES[number % len(_THEMES)], make_bot("greedy")
    for history, move in _decisions(theme, number):
        game = history.game
        # What the bot plays rules out most positions, at far less cost than asking the coach.
        if not move.startswith(theme.best) or (theme.tempting and move == greedy.choose(game)):
            continue
        if hint(game)[0].move == move and is_clear(game, theme.margin):
            return history.setup, [step.move for step in history.steps]
    return seeded_position(chance.derive("another puzzle", number, 0))


def _decisions(theme: _Theme, number: int) -> Iterator[tuple[History, str]]:
    """Game after game, at each real choice of the first seat's once play is under way, with the bot's move."""
    for attempt in range(_GAMES_TRIED):
        seed = chance.derive("puzzle", number, attempt)
        history = History(new_setup(theme.game, _SEATS, edition=theme.edition, options=theme.options, seed=seed))
        game, bot, under_way = history.game, make_bot("normal", seed), 10 + seed % 60
        while not game.over:
            if game.to_move is None:
                move = chance.outcome(seed, history.chance_moves, game.chance_outcomes())
            else:
                move = bot.choose(game)
                if game.to_move == 0 and len(history.steps) >= under_way and _can_be_posed(game):
                    yield history, move
            history.play(move, "")


def _can_be_posed(game: Game) -> bool:
    choices = game.choices
    return len(choices) > 1 and (len(choices) <= _MOST_CHOICES or choices[0].startswith(_AMOUNTS))


def _costly(game: Game) -> float:
    return GAMES[game.name].ai.costly(game)
