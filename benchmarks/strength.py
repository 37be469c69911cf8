"""How well the AI levels play, and how long the expert takes."""

import argparse
import json
import os
import time
from pathlib import Path
from random import Random

from benchmarks.harness import report
from paytable.core import new_game
from paytable.core.ai import make_bot
from paytable.core.ai.simulation import simulate
from paytable.core.ai.workers import usable_cores
from paytable.core.text.words import option_words
from tests.core.playing import next_move
from tests.games import setup_of

BOTH = {"knockout": True, "shortcuts": True}
# The first level is measured. Pay Day's margins are thin and its games quick, so it gets more of them.
BARS = [
    ("payout", ("expert", "greedy"), {}, 0.59, 1),
    ("payout", ("expert", "greedy", "greedy", "greedy"), {}, 0.34, 1),
    ("payout", ("expert", "greedy", "greedy", "greedy"), BOTH, 0.34, 1),
    ("payday", ("expert", "greedy"), {"months": 3}, 0.56, 10),
    ("payday", ("expert", "greedy"), {"months": 12}, 0.58, 3),
]
LADDER = [
    ("payout", ("expert", "normal"), {}, 1),
    ("payout", ("normal", "easy"), {}, 1),
    ("payday", ("expert", "normal"), {"months": 3}, 3),
    ("payday", ("normal", "easy"), {"months": 3}, 1),
    ("payout", ("normal", "easy", "easy", "easy"), BOTH, 1),
    ("payday", ("expert", "normal", "normal", "normal"), {"months": 3, "edition": "hard-times"}, 1),
    ("payday", ("expert", "normal", "normal", "normal"), {"months": 2, "edition": "neighbors"}, 1),
    ("payday", ("normal", "easy", "easy", "easy"), {"months": 3, "edition": "hard-times"}, 1),
    ("payday", ("normal", "easy", "easy", "easy"), {"months": 2, "edition": "neighbors"}, 1),
]


def match(game, levels, options, games):
    wins = simulate(setup_of(game, levels, seed=2026, **options), games, usable_cores())["seats"][0]
    low, high = wins["wins_95"]
    terms = [value if isinstance(value, str) else option_words({name: value})[0] for name, value in options.items()]
    what = f"{', '.join([game, *terms])}: {levels[0]} v {len(levels) - 1} {levels[1]}, {games:,} games"
    return what, f"{wins['wins']:.1%} ({low:.1%} to {high:.1%})", wins["wins"], low


def solved_positions(path):
    """The file is for measuring only, so it is not in this repository."""
    cases = [json.loads(line) for line in Path(path).read_text().splitlines()]
    for level in ("greedy", "normal", "expert"):
        lost = 0
        for case in cases:
            game = new_game("payout")
            for move in case["moves"].split(","):
                game.play(move)
            lost += case["loss"][make_bot(level).choose(game)] / len(cases)
        bar = level == "expert"
        report(
            f"payout: cents that {level} gives up a choice, {len(cases):,} solved",
            f"{lost:.3f}",
            "at most 0.03" if bar else "",
            met=lost <= 0.03 or not bar,
        )


def thinking_time():
    for name, seats, options in (
        ("payout", 2, {}),
        ("payout", 4, BOTH),
        ("payout", 6, BOTH),
        ("payday", 2, {"months": 12}),
    ):
        rng, bots, times = Random(1), [make_bot("expert", 1)] * seats, []
        for _ in range(10):
            game = new_game(name, seats, **options)
            while not game.over:
                start, real = time.perf_counter(), game.to_move is not None and len(game.legal_moves()) > 1
                move = next_move(game, rng, bots)
                if real:
                    times.append(time.perf_counter() - start)
                game.play(move)
        mean = sum(times) / len(times) * 1000
        report(
            f"{name}, {seats} seats: the expert's time a choice, mean and longest",
            f"{mean:.1f}, {max(times) * 1000:.0f} ms",
            "mean at most 20 ms",
            met=mean <= 20,
        )


def main(arguments=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--only", choices=("payday", "payout"))
    parser.add_argument("--solved", default=os.environ.get("SOLVED"), help="a file of solved Payout! positions")
    options = parser.parse_args(arguments)
    thinking_time()
    if options.solved:
        solved_positions(options.solved)
    for game, levels, rules, bar, scale in BARS:
        if options.only in (None, game):
            what, figure, wins, _ = match(game, levels, rules, options.games * scale)
            report(what, figure, f"at least {bar:.0%}", met=wins >= bar)
    for game, levels, rules, scale in LADDER:
        if options.only in (None, game):
            what, figure, wins, low = match(game, levels, rules, options.games * scale)
            even, mostly_luck = 1 / len(levels), (game, levels[0]) == ("payday", "expert")
            report(
                what,
                figure,
                f"{'at least' if mostly_luck else 'clear of'} {even:.0%}",
                met=(wins if mostly_luck else low) >= even,
            )


if __name__ == "__main__":
    main(None)
