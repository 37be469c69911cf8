"""Start-up, key to repaint, an idle game, and the engine's raw speed, each beside its yardstick."""

import statistics
import sys
import time
from random import Random

import open_spiel.python.games  # noqa: F401 - registers python_block_dominoes
import pyspiel

from benchmarks.harness import TimedTty, p95, report, scratch_library
from paytable.core import new_game
from paytable.core.records.history import History
from tests.games import setup_of

BARE_APP = """
from textual.app import App
from textual.widgets import Static

class Bare(App):
    def compose(self):
        yield Static("New game")

Bare().run()
"""
STARTS = 15
KEYS = 400
ROUNDS = 25  # short ones, taken in turn, so that a machine which speeds up or slows down does so for every game


def start_up(library):
    library.add(History(setup_of()))
    runs = []
    for _ in range(STARTS + 1):
        runs.append([])
        for options in ({"command": (sys.executable, "-c", BARE_APP)}, {}):
            with TimedTty(**options) as tty:
                runs[-1].append(tty.seconds_until("New game"))
    bare, ours = (statistics.median(times) for times in zip(*runs[1:], strict=True))
    report("First frame: a bare Textual app, the home screen", f"{bare * 1000:.0f}, {ours * 1000:.0f} ms")
    report("  ratio", f"{ours / bare:.2f}", "at most 1.5", met=ours / bare <= 1.5)


def key_to_repaint(library):
    """At `instant`, to the last byte: the person's move and every AI turn after it, all saved and drawn."""
    long_game = ("payday", {"months": 60}, KEYS)
    for game, options, keys, size in ((*long_game, (80, 24)), (*long_game, (120, 40)), ("payout", {}, 20, (120, 40))):
        waits = []
        while len(waits) < KEYS:
            game_id = library.add(History(setup_of(game, ("human", "normal", "normal"), seed=len(waits), **options)))
            with TimedTty("resume", game_id, "--pace", "instant", size=size) as tty:
                tty.seconds_until("Your turn")
                tty.drain()
                waits += [tty.repaint_seconds("\r") for _ in range(keys)]
        slow = p95(waits) * 1000
        figure = f"{statistics.median(waits) * 1000:.0f}, {slow:.0f} ms"
        report(
            f"Key to repaint in {game} at {size[0]}x{size[1]}: median, p95", figure, "p95 at most 25 ms", met=slow <= 25
        )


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
        start_up(library)
        key_to_repaint(library)
        idle(library)
    engine()


if __name__ == "__main__":
    main()
