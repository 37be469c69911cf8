"""OpenSpiel's own test of both games, and the expert against its Monte Carlo tree search."""

import argparse
import math
import time
from random import Random

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

from benchmarks.harness import report
from benchmarks.spiel_games import ACTIONS
from paytable.core.ai import make_bot
from paytable.core.ai.simulation import wilson_interval

SHAPES = ("payday", "payday(players=5,months=3)", "payout", "payout(players=6,knockout=true,shortcuts=true)")
LEAST_SECONDS = 0.05  # Pay Day's expert is so quick that ten times its time would be one or two playouts


def match(name, games):
    game, rng, numpy_rng = pyspiel.load_game(f"paytable_{name}"), Random(1), np.random.RandomState(1)
    expert, wins, times = make_bot("expert", 1), 0, ([], [])
    search = mcts.MCTSBot(
        game, 1.0, 100, mcts.RandomRolloutEvaluator(1, numpy_rng), solve=False, random_state=numpy_rng
    )
    for number in range(games):
        state, seat = game.new_initial_state(), number % 2
        while not state.is_terminal():
            if state.is_chance_node():
                action = rng.choices(*zip(*state.chance_outcomes(), strict=True))[0]
            elif len(state.legal_actions()) == 1:
                action = state.legal_actions()[0]
            else:
                start, ours = time.perf_counter(), state.current_player() == seat
                action = ACTIONS[name][expert.choose(state.held.game)] if ours else search.step(state)
                times[ours].append(time.perf_counter() - start)
            state.apply_action(action)
        wins += state.returns()[seat]
        # It takes a number of playouts, not a time, so that number is steered from game to game.
        allowed = max(LEAST_SECONDS, 10 * np.mean(times[True]))
        search.max_simulations = math.ceil(search.max_simulations * (allowed / np.mean(times[False][-60:])) ** 0.25)
    low, high = wilson_interval(wins / games, games)
    what = (
        f"{name}: expert ({np.mean(times[1]) * 1000:.1f} ms) v MCTS ({np.mean(times[0]) * 1000:.0f} ms), {games} games"
    )
    report(what, f"{wins / games:.1%} ({low:.1%} to {high:.1%})")


def main(arguments=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    games = parser.parse_args(arguments).games
    for shape in SHAPES:
        pyspiel.random_sim_test(pyspiel.load_game(f"paytable_{shape}"), num_sims=10, serialize=True, verbose=False)
        report(f"random_sim_test: {shape}", "passed")
    match("payout", games)
    match("payday", 10 * games)  # mostly luck, and quick to play


if __name__ == "__main__":
    main(None)
