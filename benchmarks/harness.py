"""What the benchmarks share: a timed terminal, a scratch data directory, and one way to report."""

import os
import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psutil

from paytable.saves.library import Library
from paytable.saves.paths import games_path
from tests.terminal import Tty

QUIET = 0.06  # seconds without output, after which a repaint is taken to be over
missed = []

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # start-up is measured as players have it, with bytecode cached


def report(what, figure, target="", *, met=True):
    print(f"{what:<66}{figure:>26}   {target}{'' if met else '  MISSED'}", flush=True)
    if not met:
        missed.append(what)


def p95(values):
    return statistics.quantiles(values, n=20)[-1]


def without_lessons(home):
    """Ordinary turns are measured, and a first game's are not ordinary. The release ignores the setting."""
    Path(home, "settings.json").write_text('{"lessons": false}')


@contextmanager
def scratch_library():
    with tempfile.TemporaryDirectory() as home:
        os.environ["PAYTABLE_HOME"] = home
        without_lessons(home)
        library = Library.at(games_path())
        try:
            yield library
        finally:
            library.database.close()


class TimedTty(Tty):
    """Keeps the bytes and skips the emulator, which would be slower than the app that it measures."""

    def __init__(self, *args, **options):
        self.received = 0
        self.started = time.perf_counter()
        super().__init__(*args, **options)
        self.child = psutil.Process(self.process.pid)

    def feed(self, data):
        self.received += len(data)
        self.raw = self.raw[-100_000:] + data

    def seconds_until(self, text):
        """From the start of the process."""
        self.until(lambda: text.encode() in self.raw)
        return time.perf_counter() - self.started

    def drain(self):
        while self.read(QUIET * 3):
            pass

    def repaint_seconds(self, key):
        """From a key to the last byte of all that it brings about; None if it brings nothing."""
        start, last = time.perf_counter(), None
        self.send(key)
        while self.read(QUIET if last else 0.5):
            last = time.perf_counter()
        return last and last - start

    def cpu_seconds(self):
        return sum(self.child.cpu_times()[:2])
