"""What tables that nobody is at cost a server: its start and its memory, with 100 of them and with 1,000."""

import os
import statistics
import subprocess
import tempfile
import time
from contextlib import closing

import paytable.server  # noqa: F401 - quiets a warning of asyncssh's  # isort: skip
import psutil

from benchmarks.harness import report
from paytable.saves.accounts import Accounts
from paytable.saves.hosted import HostedTables, Hosting, server_database
from tests.games import history_of, played_on
from tests.server.process import serving

FEW, MANY = 100, 1000
STARTS = 5
MOST = 1.3


def half_played(seed):
    """Four people, in month 6 of 12, with one of them to roll."""
    history = history_of(players=("human",) * 4, months=12, seed=seed)
    return played_on(history, lambda history: history.game.chapter >= 6 and "roll" in history.game.choices)


def fill(home, tables, games):
    os.environ["PAYTABLE_HOME"] = home
    with closing(server_database()) as database:
        accounts, hosted = Accounts(database), HostedTables(database)
        ids = [accounts.create(f"P{number}", "", None).id for number in range(400)]
        for table in range(tables):
            holders = tuple(ids[(4 * table + seat) % len(ids)] for seat in range(4))
            hosted.host(games[table % len(games)], Hosting(creator=holders[0], holders=holders, started=True))


def start(home):
    """Seconds until it says how to connect, and its megabytes then."""
    os.environ["PAYTABLE_HOME"] = home
    began = time.perf_counter()
    with serving(stderr=subprocess.DEVNULL) as server:
        return time.perf_counter() - began, psutil.Process(server.pid).memory_info().rss / 1e6


def main():
    games = [half_played(seed) for seed in range(10)]
    with tempfile.TemporaryDirectory() as few, tempfile.TemporaryDirectory() as many:
        fill(few, FEW, games)
        fill(many, MANY, games)
        starts = [(start(few), start(many)) for _ in range(STARTS)]
    for index, (what, unit) in enumerate([("Server start", "s"), ("Server memory", "MB")]):
        small, large = (statistics.median(pair[side][index] for pair in starts) for side in (0, 1))
        figure = f"{large:.2f} / {small:.2f} {unit} = {large / small:.2f}"
        report(f"{what}, {MANY:,} stored tables against {FEW}", figure, f"at most {MOST}", met=large <= MOST * small)
