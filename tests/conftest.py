import gc
import os
import signal
import sys
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from paytable.core.ai.workers import usable_cores
from paytable.core.engine import chance
from paytable.tui.terminal.internals import share_parsed_stylesheets

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
gc.set_threshold(1_000_000)  # Textual makes many small objects, and collecting them often slows the suite
share_parsed_stylesheets()  # as a server does
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of the many processes that tests start compiles the app anew

# A shell ignores Ctrl+C for a command that it runs in the background, and so would every program that a test starts.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_xdist_auto_num_workers():
    """One to spare, which has a core while another waits for a timer or a process."""
    return usable_cores() + 1


def pytest_collection_modifyitems(items):
    """The longest go first, so that no worker is left with one at the end."""
    items.sort(key=lambda item: item.path.name != "test_every_screen.py")


def pytest_runtest_logstart():
    """Collect between tests, and never walk the survivors again: a server's own collections would, many times."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def signals_as_they_were():
    """`paytable serve`, run in this process, takes over its signals even if it then fails to start."""
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)}
    yield
    for number, handler in handlers.items():
        signal.signal(number, handler)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data directory of its own."""
    path = tmp_path / "home"
    monkeypatch.setenv("PAYTABLE_HOME", str(path))
    return path


@pytest.fixture(autouse=True)
def seeded_new_games(monkeypatch):
    """A game that draws its own seed in this process rolls the same dice in every run."""
    draws = Random(1)
    monkeypatch.setattr(chance, "secrets", SimpleNamespace(randbelow=draws.randrange))
