"""Payout!'s expert and coach."""

from math import exp
from random import Random

from paytable.core.engine.advice import Advice
from paytable.core.engine.game import ROLL
from paytable.core.payout.ai.search import Search, spread_of_lead, turns_left
from paytable.core.payout.rules.events import Claimed, Deposited, KnockedOut, Paid, Took
from paytable.core.payout.rules.game import Payout

# Limits on effort.
_LEAVES = 9_000  # how many positions the search may judge for one choice
_SEATS_BUDGETED = 4  # with more seats each position takes longer, so fewer are judged
_OUTLOOK_TURNS = 2  # how far the review looks ahead

# Fitted: set by trial, not by the rules.
_GROWTH = 6.5  # how many times more positions one more turn takes: six dice, and sometimes a choice after them
_ENDGAME_TURNS = 4  # with so few turns left for each seat, it plays for the win instead of the largest lead
_CLAIMED = 0.5  # the share of the cents now in vaults that seats own when the game ends

_COSTLY_CENTS = 2  # the tutor warns of a loss of this much, or more


def expert(game: Payout, _rng: Random) -> str:
    assert game.to_move is not None
    endgame = turns_left(game) <= _ENDGAME_TURNS * len(game.spaces)
    values = _deepen(game, Search(game.to_move, _threats(game, game.to_move), to_win=endgame))
    return max(values, key=values.__getitem__)


def costly(_game: Payout) -> float:
    return _COSTLY_CENTS


def advise(game: Payout, _also: str | None = None) -> list[Advice]:
    """Each choice's worth in cents, where the best is 0 and the rest are below it."""
    assert game.to_move is not None
    values = _deepen(game, _even_handed(game, game.to_move))
    (best, second, *_), share = sorted(values.values(), reverse=True), _own_share(game)
    advice = []
    for move, value in values.items():
        worth, lead = (value - best) * share, (best - second) * share
        verdict = f"{-worth:.1f}¢ less than the best choice" if worth else f"{lead:.1f}¢ more than the next best"
        advice.append(Advice(move, worth, f"{_at_once(game, move)}; in the end you get about {verdict}"))
    return advice


def outlook(game: Payout) -> list[float]:
    """Each seat's expected final cents."""
    mean, turns = sum(game.cents) / len(game.cents), _OUTLOOK_TURNS + (game.stage in ("roll", "dice"))
    mean += 0 if game.over else sum(game.vaults) / len(game.cents) * _CLAIMED
    return [mean + _own_share(game) * _even_handed(game, seat).value(game, turns) for seat in range(len(game.cents))]


def _deepen(game: Payout, search: Search) -> dict[str, float]:
    """Each choice's value from the deepest search that the budget allows."""
    turns, budget = 1, _LEAVES * min(1, _SEATS_BUDGETED / len(game.spaces))
    while True:
        turns += 1
        search.leaves, search.cut_short = 0, False
        values = {move: search.value(game.after(move), turns) for move in game.choices}
        if not search.cut_short or search.leaves * _GROWTH > budget:
            return values


def _even_handed(game: Payout, seat: int) -> Search:
    """A search in which every rival counts equally."""
    return Search(seat, [1 / (len(game.cents) - 1)] * len(game.cents))


def _own_share(game: Payout) -> float:
    """Cents only change hands, so this much of a gain in lead is the seat's own gain, and the rest its rivals' loss."""
    return 1 - 1 / len(game.cents)


def _threats(game: Payout, seat: int) -> list[float]:
    """How much each rival matters: the likelier to win, the more."""
    best = max(cents for rival, cents in enumerate(game.cents) if rival != seat)
    odds = [
        0 if rival == seat else exp((cents - best) / spread_of_lead(game)) for rival, cents in enumerate(game.cents)
    ]
    return [each / sum(odds) for each in odds]


def _at_once(game: Payout, move: str) -> str:
    if move == ROLL:
        return "keeps your cents and your place"
    after = game.copy()
    events = after.play(move)
    gain = after.cents[game.turn] - game.cents[game.turn]
    for event in events:
        match event:
            case Took() | Claimed() | Paid(reason="robbery"):
                return f"gains {gain}¢ now"
            case Deposited():
                return f"costs {-gain}¢ now, which others can take"
            case Paid():
                return f"costs {-gain}¢ now"
            case KnockedOut(_, _, lost):
                return f"takes {lost}¢ out of the game"
    return "lets you rob or step on" if after.stage == "meet" else "gets you to the middle"
