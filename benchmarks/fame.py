"""The hall of fame with 10,000 finished games against 10, and what it costs, once, to count a first release's games."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks.builds import CHECKOUT
from benchmarks.harness import TimedTty, report
from paytable.saves.database import Database
from paytable.saves.fame import Fame
from paytable.saves.library import Library, insert_game
from paytable.saves.schema import LOCAL_MIGRATIONS
from tests.games import NAMES, history_of, played_on

FEW, MANY = 10, 10_000
RUNS = 7
MOST = 1.3


def fill(home, games):
    """In the first release's tables. Each game has its own drawn seed, and one to three people against an AI."""
    with closing(Database(Path(home, "games.db"), LOCAL_MIGRATIONS[:1])) as database, database.writing() as db:
        for number in range(games):
            players = ["human"] * (1 + number % 3) + ["normal"]
            names = NAMES[number % 2 :]
            game = history_of("payout" if number % 4 == 3 else "payday", players=players, names=names, seed=None)
            insert_game(db, played_on(game, level="random"))


def count_once(home, games):
    """Seconds to upgrade the file, and then to count its games."""
    library = Library.at(Path(home, "games.db"))
    with closing(library.database):
        began = time.perf_counter()
        library.latest_unfinished()
        upgraded = time.perf_counter()
        standings = Fame(library.database).standings()
        assert sum(each.played for each in standings.ranked()) == sum(1 + number % 3 for number in range(games))
        return upgraded - began, time.perf_counter() - upgraded


def add_up_again(home):
    """Seconds for the totals, after a finished game has been deleted."""
    library = Library.at(Path(home, "games.db"))
    with closing(library.database):
        library.delete(1)
        began = time.perf_counter()
        Fame(library.database).standings()
        return time.perf_counter() - began


def times(home):
    """Seconds to the home screen's first frame, from a key to the hall of fame, and for `paytable stats`."""
    with TimedTty(env={"PAYTABLE_HOME": home}) as tty:
        first_frame = tty.seconds_until("New game")
        tty.seconds_until("Last game")
        tty.drain()
        pressed = time.perf_counter() - tty.started
        tty.send("a")
        opened = tty.seconds_until("Personal bests") - pressed
    began = time.perf_counter()
    environ = os.environ | {"PAYTABLE_HOME": home}
    assert json.loads(subprocess.check_output([*CHECKOUT.command, "stats", "--json"], env=environ))
    return first_frame, opened, time.perf_counter() - began


def main():
    with tempfile.TemporaryDirectory() as few, tempfile.TemporaryDirectory() as many:
        fill(few, FEW)
        fill(many, MANY)
        count_once(few, FEW)
        upgrade, counting = count_once(many, MANY)
        runs = [(times(few), times(many)) for _ in range(RUNS)]
        again = add_up_again(many)
    for index, what in enumerate(["The home screen", "Opening the hall of fame", "paytable stats"]):
        small, large = (1000 * statistics.median(pair[side][index] for pair in runs) for side in (0, 1))
        figure = f"{large:.0f} / {small:.0f} ms = {large / small:.2f}"
        report(f"{what}, {MANY:,} games against {FEW}", figure, f"at most {MOST}", met=large <= MOST * small)
    report(f"Once: backing up and upgrading {MANY:,} old games", f"{upgrade:.1f} s")
    report("Once, in the background: counting them", f"{counting:.1f} s")
    report("Adding them up again, after one is deleted", f"{again:.2f} s")
