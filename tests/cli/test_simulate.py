import _thread
import json
import signal

import pytest

from paytable.core.ai.workers import ctrl_c_deferred
from tests.terminal import Tty

SIMULATE = ("simulate", "payday", "--seat", "normal", "--seat", "random", "--seat", "easy")


def test_simulate_gives_the_same_figures_on_any_number_of_cores(paytable):
    one, two = (json.loads(paytable(*SIMULATE, "--games", 150, "--workers", n, "--json").out) for n in (1, 2))
    assert one == two
    for rows in (one["seats"], one["positions"]):
        assert round(sum(row["wins"] for row in rows), 9) == 1
        assert all(row["wins_95"][0] < row["wins"] < row["wins_95"][1] for row in rows)
    assert one["seats"][0]["wins_95"][0] > one["seats"][1]["wins_95"][1]
    assert 0 < one["overall"]["with_loan"] < 1


def test_simulate_prints_a_table(paytable):
    out = paytable(*SIMULATE, "--games", 4).out
    assert all(words in out for words in ("4 games of payday", "95% interval", "With a loan", "Advantage"))


def test_the_limit_on_a_seed_is_named_only_to_those_who_pass_it(paytable):
    assert paytable(*SIMULATE, "--games", 1, "--seed", -(10**30)).code == 0
    refused = paytable(*SIMULATE, "--games", 1, "--seed", 10**30 + 1)
    assert (refused.code, "-10^30 to 10^30" in refused.err) == (2, True)
    assert "0" * 30 not in paytable("simulate", "--help").out


def test_a_ctrl_c_that_another_thread_hears_also_waits_until_the_workers_are_started():
    started = []

    def start_workers():
        with ctrl_c_deferred():
            _thread.interrupt_main()
            started.append(True)

    with pytest.raises(KeyboardInterrupt):
        start_workers()
    assert started


def test_ctrl_c_stops_a_simulation_cleanly():
    with Tty(*SIMULATE, "--games", 100_000) as tty:
        tty.shows("Playing")
        tty.send("\x03")
        assert tty.exit_code() == 128 + signal.SIGINT
        assert b"Traceback" not in tty.raw
