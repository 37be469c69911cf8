"""An idle game, and the engine's raw speed beside OpenSpiel's."""

import statistics
import time
from random import Random

import open_spiel.python.games  # noqa: F401 - registers python_block_dominoes
import pyspiel

from benchmarks.harness import TimedTty, report, scratch_library
from paytable.core import new_game
from paytable.core.records.history import History
from tests.games import setup_of

ROUNDS = 25  # short ones, taken in turn, so that a machine which speeds up or slows down does so for every game


def idle(library, seconds=20):
    with TimedTty("resume", library.add(History(setup_of()))) as tty:
        tty.seconds_until("Your turn")
        while tty.read(2):  # past the backup that is taken on opening
            pass
        cpu, written = tty.cpu_seconds(), tty.child.io_counters().write_bytes
        drawn = tty.read(seconds)
        share, written = (tty.cpu_seconds() - cpu) / seconds, tty.child.io_counters().write_bytes - written
    figure = f"{share:.2%}, {'some' if drawn or written else 'none'}"
    report(
        f"Idle for {seconds} s: share of a core, output to screen or disk",
        figure,
        "under 1%, none",
        met=share < 0.01 and not (drawn or written),
    )


def moves_a_second(start, over, is_chance, legal, play, seconds=0.25):
    """One loop for every game."""
    rng, moves, began = Random(1), 0, time.perf_counter()
    while time.perf_counter() - began < seconds:
        state = start()
        while not over(state):
            if is_chance(state):
                outcomes, chances = zip(*state.chance_outcomes(), strict=True)
                play(state, rng.choices(outcomes, chances)[0])
            else:
                play(state, rng.choice(legal(state)))
            moves += 1
    return moves / (time.perf_counter() - began)


def engine():
    theirs = (
        lambda s: s.is_terminal(),
        lambda s: s.is_chance_node(),
        lambda s: s.legal_actions(),
        lambda s, m: s.apply_action(m),
    )
    ours = (lambda g: g.over, lambda g: g.to_move is None, lambda g: g.legal_moves(), lambda g, m: g.play(m))
    dominoes = pyspiel.load_game("python_block_dominoes").new_initial_state
    loops = {"dominoes": (dominoes, *theirs)} | {
        name: (lambda name=name: new_game(name), *ours) for name in ("payday", "payout")
    }
    rounds = [{name: moves_a_second(*loop) for name, loop in loops.items()} for _ in range(ROUNDS)]
    rates = {name: statistics.median(each[name] for each in rounds) for name in loops}
    report("Random moves a second: OpenSpiel's python_block_dominoes", f"{rates['dominoes']:,.0f}")
    for name in ("payday", "payout"):
        times = statistics.median(each[name] / each["dominoes"] for each in rounds)
        report(f"  {name}", f"{rates[name]:,.0f}, {times:.1f} times", "at least 4 times", met=times >= 4)


def main():
    with scratch_library() as library:
        idle(library)
    engine()


if __name__ == "__main__":
    main()
