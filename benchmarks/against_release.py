"""This checkout against the first release. The two run at the same time, or in turn, on the same stored games."""

import asyncio
import json
import os
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

from benchmarks.builds import CHECKOUT, release, store_with_release
from benchmarks.harness import TimedTty, p95, report, without_lessons
from benchmarks.tables import AT_REST_SECONDS, SEATS, SIZE, served
from paytable.session.play.playback import BEAT_SECONDS

STARTS = 60
KEYS = 300
LOCAL_KEYS = {"payday": 40, "payout": 24}  # short of the results page, which is no ordinary turn
TABLES = 6
FULL_HOUSE = 25  # tables, over which what the connections share is spread thin
SERVER_SECONDS = 60

_ON_STAGE = b"any key skips"
_WITHOUT_STAGE = """
from paytable.cli.__main__ import start
from paytable.session.play.playing import PlaySession

async def as_any_other_beat(*_):
    return False

PlaySession._stage = as_any_other_beat
start()
"""
UNSTAGED = (str(CHECKOUT.python), "-P", "-c", _WITHOUT_STAGE)
"""This checkout, showing a big moment as it would any other beat. moments.py has what the stage adds."""
_STORE_GAME = """
import sys
from paytable.saves.library import Library
from paytable.saves.paths import games_path
from tests.games import history_of, played_on

game, seats, months, finished = sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), sys.argv[4] == "True"
history = history_of(game, players=["human"] + ["normal"] * (seats - 1), **({"months": months} if months else {}))
library = Library.at(games_path())
library.add(played_on(history) if finished else history)
library.database.close()
"""
_RANDOM_GAMES = """
import random, time
from paytable.core import new_game

rng, moves, start = random.Random(1), 0, time.process_time()
for _ in range(1500):
    game = new_game("payday", 3)
    while not game.over:
        chance = game.to_move is None
        game.play(rng.choices(*zip(*game.chance_outcomes()))[0] if chance else rng.choice(game.legal_moves()))
        moves += 1
print(1e6 * (time.process_time() - start) / moves)
"""


def compare(what, then, now, unit, most):
    figures = f"{then:.1f}, {now:.1f} {unit}: {now / then:.2f}"
    if most is None:
        report(what, figures)
    else:
        report(what, figures, f"at most {most}", met=now / then <= most)


@contextmanager
def home_with(game, seats, months=0, *, finished=False):
    with tempfile.TemporaryDirectory() as home:
        store_with_release(home, _STORE_GAME, game, seats, months, finished)
        without_lessons(home)
        yield home


def terminal(build, home, *args, size=SIZE):
    return TimedTty(*args, command=build.command, env={"PAYTABLE_HOME": home, "COLORTERM": ""}, size=size)


def local_play(command, game, months, pace="fast"):
    """One person against three AI seats: CPU milliseconds, kilobytes, turns and big moments."""
    with home_with(game, SEATS, months) as home:
        environment = {"PAYTABLE_HOME": home, "COLORTERM": ""}
        with TimedTty("resume", "--pace", pace, command=command, env=environment, size=SIZE) as tty:
            tty.seconds_until("Your turn")
            while tty.read(2):  # past the backup that is taken on opening
                pass
            cpu, received, staged = tty.cpu_seconds(), tty.received, [0]
            for _ in range(LOCAL_KEYS[game]):
                tty.send("\r")
                while tty.read(AT_REST_SECONDS * BEAT_SECONDS[pace] / BEAT_SECONDS["fast"]):
                    if _ON_STAGE in tty.raw:
                        tty.raw = b""
                        staged.append(time.monotonic())
            cpu, received = tty.cpu_seconds() - cpu, tty.received - received
        with closing(sqlite3.connect(Path(home, "games.db"))) as database:
            (turns,) = database.execute("SELECT count(*) FROM moves WHERE move = 'roll'").fetchone()
    moments = sum(later - earlier > 1 for earlier, later in pairwise(staged))  # one may be painted twice as it opens
    return 1000 * cpu, received / 1000, turns, moments


def _local_turn(command, game, months, pace):
    cpu, kilobytes, turns, _ = local_play(command, game, months, pace)
    return cpu / turns, kilobytes / turns


def local_turn(pace="fast"):
    for game, months in (("payday", 12), ("payout", 0)):
        with ThreadPoolExecutor() as both:
            then, now = both.map(_local_turn, (release().command, UNSTAGED), [game] * 2, [months] * 2, [pace] * 2)
        compare(f"A turn of {game} at this keyboard, at {pace}: CPU", then[0], now[0], "ms", 0.5)
        compare("  bytes", then[1], now[1], "KB", 0.5)


def unhurried_turn():
    """At the default pace, where money also counts up and coins fly."""
    local_turn("normal")


async def _server_turn(server):
    cpu, sent = server.cpu_seconds, server.bytes_sent
    await server.play_for(SERVER_SECONDS)
    viewed = server.turns * SEATS
    return (
        1000 * (server.cpu_seconds - cpu) / viewed,
        (server.bytes_sent - sent) / viewed / 1000,
        1000 * p95(server.waits),
    )


def server_turn():
    async def both():
        with served(release(), TABLES) as old, served(SimpleNamespace(command=UNSTAGED), TABLES) as new:
            await asyncio.gather(old.seat_everyone(), new.seat_everyone())
            return await asyncio.gather(*map(_server_turn, (old, new)))

    then, now = asyncio.run(both())
    compare("One viewer's turn on the server: CPU", then[0], now[0], "ms", 0.5)
    compare("  bytes", then[1], now[1], "KB", 0.5)
    compare("  key to first byte, p95", then[2], now[2], "ms", 1)


def memory():
    async def each_connection(build):
        with served(build, FULL_HOUSE) as server:
            empty = server.megabytes
            await server.seat_everyone()
            await server.play_for(15)
            return 1024 * (server.megabytes - empty) / len(server.clients)

    then, now = (asyncio.run(each_connection(build)) for build in (release(), CHECKOUT))
    compare("Memory for a connection", then, now, "KB", 1)


def key_to_repaint():
    """At `instant`, to the last byte: the person's move and both AI turns after it, all saved and drawn."""
    with ExitStack() as stack:
        homes = [stack.enter_context(home_with("payday", 3, 60)) for _ in range(2)]
        ttys = [
            stack.enter_context(terminal(build, home, "resume", "--pace", "instant"))
            for build, home in zip((release(), CHECKOUT), homes, strict=True)
        ]
        for tty in ttys:
            tty.seconds_until("Your turn")
            while tty.read(2):
                pass
        then, now = zip(*([tty.repaint_seconds("\r") or 0 for tty in ttys] for _ in range(KEYS)), strict=True)
    compare("Key to repaint at this keyboard, p95", 1000 * p95(then), 1000 * p95(now), "ms", 1)


def first_frame():
    with home_with("payday", 3, 2) as old, home_with("payday", 3, 2) as new:  # this checkout upgrades its database
        for what, args, words in (("home screen", (), "New game"), ("resumed game", ("resume",), "Your turn")):

            def seconds(build, args=args, words=words):
                with terminal(build, new if build is CHECKOUT else old, *args) as tty:
                    return tty.seconds_until(words)

            # They take turns to go first, so that neither always finds the machine warm.
            orders = [(release(), CHECKOUT)[:: (-1) ** run] for run in range(STARTS + 1)]
            timed = [{build: seconds(build) for build in order} for order in orders][1:]
            runs = [(each[release()], each[CHECKOUT]) for each in timed]
            then, now = (1000 * statistics.median(times) for times in zip(*runs, strict=True))
            ratio = statistics.median(now / then for then, now in runs)  # the machine's speed drifts between pairs
            figures = f"{then:.1f}, {now:.1f} ms: {ratio:.2f}"
            report(f"First frame of the {what}", figures, "at most 1", met=ratio <= 1)


def step_back():
    """From the end of a six-seat game, by CPU time."""
    with ExitStack() as stack:
        homes = [stack.enter_context(home_with("payday", 6, months, finished=True)) for months in (24, 240)]
        for name, build in (("the release", release()), ("this checkout", CHECKOUT)):
            costs = []
            for home in homes:
                with terminal(build, home, "replay", 1) as tty:
                    tty.seconds_until("The start")
                    tty.repaint_seconds("\x1b[F")
                    tty.drain()
                    cpu = tty.cpu_seconds()
                    for _ in range(200):  # about one month
                        tty.repaint_seconds("\x1b[D")
                    costs.append((tty.cpu_seconds() - cpu) * 5)
            compare(f"A step back in months 24 and 240, in {name}", *costs, "ms", 1.2 if build is CHECKOUT else None)


def _on_one_core(*runs):
    """Each is a build and its arguments. They share a core, so that a change in the machine's speed falls on both."""
    core = {min(os.sched_getaffinity(0))}
    options = {"stdout": subprocess.PIPE, "preexec_fn": lambda: os.sched_setaffinity(0, core)}
    started = [subprocess.Popen([build.python, "-P", *args], **options) for build, *args in runs]
    return [json.loads(process.communicate()[0]) for process in started]


def review():
    script = Path(__file__).with_name("review.py")
    then, now = _on_one_core((release(), script, "--standard-only"), (CHECKOUT, script))
    compare("Reviewing 24 months: CPU", then["review_24_months"], now["review_24_months"], "s", 0.33)
    costs = (1000 * now[f"move_with_{deck}"] for deck in ("standard_deck", "500_cards"))
    compare("  a move with the standard deck, and with 500 cards", *costs, "ms", 3)


def engine():
    then, now = _on_one_core((release(), "-c", _RANDOM_GAMES), (CHECKOUT, "-c", _RANDOM_GAMES))
    compare("A random move in the published Pay Day: CPU", then, now, "µs", 1.1)


PARTS = (local_turn, unhurried_turn, server_turn, memory, key_to_repaint, first_frame, step_back, review, engine)


def main(names=()):
    print("Each figure is the release's, this checkout's, and their ratio.")
    for part in PARTS:
        if part.__name__ in names or not names:
            part()


if __name__ == "__main__":
    main(sys.argv[1:])
