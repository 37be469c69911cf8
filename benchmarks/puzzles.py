"""Whether the move that a newcomer's puzzle calls best really is, by playouts that do not ask the coach."""

import argparse
import json
import os
from collections import Counter
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from time import process_time

from paytable.core import new_game
from paytable.core.ai import make_bot
from paytable.core.ai.puzzles import is_clear, seeded_position, weigh
from paytable.core.engine import chance


def playout(game, move, seed):
    """The deciding seat's final score, or in Payout!, where cents only change hands, its lead."""
    seat, game, bot, throws = game.to_move, game.after(move), make_bot("normal", seed), 0
    while not game.over:
        if game.to_move is None:
            game.play(chance.outcome(seed, throws, game.chance_outcomes()))
            throws += 1
        else:
            game.play(bot.choose(game))
    scores = game.scores()
    return scores[seat] - (scores[1 - seat] if game.name == "payout" else 0)


def by_playouts(puzzles, playouts):
    counts, seconds = {"payday": Counter(), "payout": Counter()}, []
    for number in range(puzzles):
        began = process_time()
        setup, moves = seeded_position(number)
        seconds.append(process_time() - began)
        game = setup.start()
        for move in moves:
            game.play(move)
        best, *others = ([playout(game, each.move, seed) for seed in range(playouts)] for each in weigh(game))
        leads = [[one - two for one, two in zip(best, other, strict=True)] for other in others]
        ahead = all(fmean(lead) > 0 for lead in leads)
        surely = all(fmean(lead) > 2 * stdev(lead) / sqrt(playouts) for lead in leads)
        counts[game.name].update(all=1, ahead=ahead, surely=surely)
        if not ahead:
            print(f"puzzle {number}: {weigh(game)[0].move} is behind by {-min(map(fmean, leads)):.1f}")
    for name, found in counts.items():
        print(f"{name}: best in {found['ahead']} of {found['all']}, by two standard errors in {found['surely']}")
    print(f"finding a puzzle: {fmean(seconds) * 1000:.0f} ms of CPU on average, {max(seconds) * 1000:.0f} ms at most")


def against_solved(path):
    """The file is for measuring only, so it is not in this repository."""
    losses = []
    for case in map(json.loads, Path(path).read_text().splitlines()):
        game = new_game("payout")
        for move in case["moves"].split(","):
            game.play(move)
        if is_clear(game):
            losses.append(case["loss"][weigh(game)[0].move])
    print(f"payout: of {len(losses)} solved positions that count as clear, the move is best in {losses.count(0)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=120)
    parser.add_argument("--playouts", type=int, default=300)
    parser.add_argument("--solved", default=os.environ.get("SOLVED"), help="a file of solved Payout! positions")
    options = parser.parse_args()
    by_playouts(options.puzzles, options.playouts)
    if options.solved:
        against_solved(options.solved)
