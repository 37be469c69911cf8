"""Many seeded games among bots."""

import multiprocessing
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt
from statistics import fmean, pstdev
from typing import Any

from paytable.core.ai.bot import make_bot
from paytable.core.ai.workers import ctrl_c_deferred, worker_pool
from paytable.core.engine import chance
from paytable.core.records.setup import Setup

_BATCHES = 500  # enough for a smooth progress bar
_Z_95 = 1.96


@dataclass(frozen=True)
class Outcome:
    """One game. Each list is in playing order."""

    entrants: list[int]
    """Which of the set-up's seats sat in each place."""
    scores: list[int]
    wins: list[float]
    in_debt: list[bool]


def play_one(setup: Setup, number: int) -> Outcome:
    """Game `number` depends on nothing but the set-up and that number. The seats take turns to start."""
    count = len(setup.seats)
    entrants = [(place + number) % count for place in range(count)]
    seed, game, throws = chance.derive("game", setup.seed, number), setup.start(), 0
    bots = [make_bot(setup.seats[each].player, chance.derive("bot", seed, each)) for each in entrants]
    while not game.over:
        if game.to_move is None:
            game.play(chance.outcome(seed, throws, game.chance_outcomes()))
            throws += 1
        else:
            game.play(bots[game.to_move].choose(game))
    winners = game.winners()
    wins = [(place in winners) / len(winners) for place in range(count)]
    return Outcome(entrants, game.scores(), wins, [game.in_debt(place) for place in range(count)])


def simulate(setup: Setup, games: int, workers: int, progress: Callable[[], object] = lambda: None) -> dict[str, Any]:
    """The figures as plain JSON data. They do not depend on `workers`."""
    outcomes = []
    with ctrl_c_deferred():  # a block of its own, because making a pool unblocks the signal again
        pool = worker_pool(min(workers, games))
    try:
        with ctrl_c_deferred():
            played = pool.map(partial(play_one, setup), range(games), chunksize=1 + games // _BATCHES)
        for outcome in played:
            outcomes.append(outcome)
            progress()
    except BaseException:
        pool.shutdown(wait=False, cancel_futures=True)
        for process in multiprocessing.active_children():
            process.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
    return _report(setup, outcomes)


def _report(setup: Setup, outcomes: Sequence[Outcome]) -> dict[str, Any]:
    count = len(setup.seats)
    seats = [[(game, game.entrants.index(seat)) for game in outcomes] for seat in range(count)]
    places = [[(game, place) for game in outcomes] for place in range(count)]
    return {
        "game": setup.game,
        "edition": setup.edition["name"],
        "options": setup.options,
        "seed": setup.seed,
        "games": len(outcomes),
        "seats": [{"level": seat.player, **_figures(played)} for seat, played in zip(setup.seats, seats, strict=True)],
        "positions": [_figures(played) for played in places],
        "overall": _figures([each for played in places for each in played]),
    }


def _figures(played: Sequence[tuple[Outcome, int]]) -> dict[str, Any]:
    scores = sorted(game.scores[place] for game, place in played)
    wins = fmean(game.wins[place] for game, place in played)
    spread = {
        name: scores[round(share * (len(scores) - 1))] for name, share in (("p5", 0.05), ("median", 0.5), ("p95", 0.95))
    }
    return {
        "wins": wins,
        "wins_95": wilson_interval(wins, len(played)),
        "score": {"mean": fmean(scores), "sd": pstdev(map(float, scores)), **spread},
        "with_loan": fmean(game.in_debt[place] for game, place in played),
    }


def wilson_interval(share: float, games: int) -> list[float]:
    """A 95% interval that stays sensible for few games and shares near 0 or 1."""
    z2 = _Z_95**2 / games
    middle, reach = share + z2 / 2, sqrt(z2 * (share * (1 - share) + z2 / 4))
    return [max(0.0, (middle - reach) / (1 + z2)), min(1.0, (middle + reach) / (1 + z2))]
