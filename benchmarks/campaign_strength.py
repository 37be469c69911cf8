"""How well the AI levels play under the house rules, how equal the perks are, and how often an early lead holds."""

import argparse
import time
from collections import Counter
from functools import cache, partial
from statistics import fmean

from benchmarks.harness import report
from benchmarks.planner import Planner
from paytable.core import new_game
from paytable.core.ai import make_bot
from paytable.core.ai.simulation import wilson_interval
from paytable.core.ai.workers import usable_cores, worker_pool
from paytable.core.engine import chance
from tests.core.playing import edition

SEED = 2026
RULES = {
    "Campaign": {"two_dice": True, "season": 3, "twists": True},
    "Two dice, seasons": {"two_dice": True, "season": 3},
    "classic": {"edition": "classic"},
}
# The first level is measured. The 1975 game's margins are thin and its games quick, so it gets more of them.
BARS = [
    ("Campaign", "easy", "greedy", 0.40, 0.65, 1),
    ("Campaign", "normal", "easy", 0.70, 1, 1),
    ("Campaign", "expert", "normal", 0.58, 1, 1),
    ("Two dice, seasons", "normal", "planner", 0.45, 1, 1),
    ("Two dice, seasons", "expert", "planner", 0.72, 1, 1),
    ("classic", "expert", "greedy", 0.59, 1, 4),
]


@cache
def planner():
    return Planner(edition(), months=12, two_dice=True, season=3)


class ExpertAtPerks:
    """`normal`, with the expert to pick its perks. Four experts would take five times as long."""

    def __init__(self, seed):
        self._normal, self._expert = make_bot("normal", seed), make_bot("expert", seed)

    def choose(self, game):
        return (self._expert if game.stage == "perk" else self._normal).choose(game)


def bot(level, seed):
    if level == "planner":
        return planner()
    return ExpertAtPerks(seed) if level == "expert at perks" else make_bot(level, seed)


def playing(game, levels, number):
    """Plays game `number`, and yields each move just before it is made."""
    seed, throws = chance.derive("game", SEED, number), 0
    bots = [bot(level, chance.derive("bot", seed, seat)) for seat, level in enumerate(levels)]
    while not game.over:
        if game.to_move is None:
            move, throws = chance.outcome(seed, throws, game.chance_outcomes()), throws + 1
        else:
            move = game.choices[0] if len(game.choices) == 1 else bots[game.to_move].choose(game)
        yield move
        game.play(move)


def share_of_win(rules, level, rival, number):
    game, seat = new_game("payday", 2, months=12, **RULES[rules]), number % 2
    for _ in playing(game, (rival, level) if seat else (level, rival), number):
        pass
    return (seat in game.winners()) / len(game.winners())


def long_campaign(number):
    """Whether the halfway leader won, the perks that were offered, and those that were taken."""
    game, leaders, offered, taken = new_game("payday", 4, months=24, **RULES["Campaign"]), [], [], []
    for move in playing(game, ["expert at perks"] * 4, number):
        if game.month > 12 and not leaders:
            leaders = game.leaders()
        if game.stage == "perk":
            offered += game.choices
            taken.append(move)
    return fmean((seat in game.winners()) / len(game.winners()) for seat in leaders), offered, taken


def with_interval(share, trials):
    low, high = wilson_interval(share, trials)
    return f"{share:.1%} ({low:.1%} to {high:.1%})"


def thinking_time():
    """In a process that has no tables yet."""
    times = []
    for number in range(10):
        game, start = new_game("payday", 4, months=12, **RULES["Campaign"]), time.process_time()
        for _ in playing(game, ["expert"] * 4, number):
            if game.to_move is not None and len(game.choices) > 1:
                times.append(time.process_time() - start)
            start = time.process_time()
        if not number:
            first = fmean(times)
    return first * 1000, fmean(times) * 1000, max(times) * 1000


def strength(pool, games):
    first, mean, longest = pool.submit(thinking_time).result()
    what = "Campaign: the expert's time a choice: first game, ten, longest"
    report(what, f"{first:.1f}, {mean:.1f}, {longest:.0f} ms", "mean at most 20 ms", met=first <= 20)
    for rules, level, rival, least, most, scale in BARS:
        count = games * scale
        wins = fmean(pool.map(partial(share_of_win, rules, level, rival), range(count), chunksize=20))
        target = f"at least {least:.0%}" if most == 1 else f"{least:.0%} to {most:.0%}"
        what = f"{rules}: {level} v {rival}, {count:,} games"
        report(what, with_interval(wins, count), target, met=least <= wins <= most)


def balance(pool, games):
    held, offers, takings = zip(*pool.map(long_campaign, range(games), chunksize=20), strict=True)
    what = f"Four equal seats, 24 months: the halfway leader wins, {games:,} games"
    report(what, with_interval(fmean(held), games), "40% to 65%", met=0.40 <= fmean(held) <= 0.65)
    offered, taken = (Counter(move for moves in each for move in moves) for each in (offers, takings))
    for move, times in sorted(offered.items()):
        share = taken[move] / times
        what = f"  {move} is taken, of {times:,} offers"
        report(what, with_interval(share, times), "5% to 70%", met=0.05 <= share <= 0.70)


def main(arguments=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--workers", type=int, default=usable_cores())
    parser.add_argument("--only", choices=("strength", "balance"))
    options = parser.parse_args(arguments)
    with worker_pool(options.workers) as pool:
        for part in (strength, balance):
            if options.only in (None, part.__name__):
                part(pool, options.games)


if __name__ == "__main__":
    main(None)
