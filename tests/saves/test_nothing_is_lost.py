"""The real app, on a real pty, with the real database."""

import re
import resource
import signal
from random import Random

import pytest

from paytable.core.records.history import History
from tests.games import moves_of, setup_of
from tests.stored import stored
from tests.terminal import Tty, run

PAYOUT = ("play", "payout", "--seat", "Fox", "--seat", "Owl", "--pace", "instant", "--seed", 3)


def test_kill_9_loses_no_move_that_was_shown_and_changes_no_outcome(library):
    setup = setup_of("payday", ("random", "normal", "greedy"), months=16, seed=9)
    for _ in range(2):
        library.add(History(setup))
    rng, shown = Random(1), 0
    for _ in range(3):
        with Tty("resume", 1, "--pace", "instant") as tty:
            tty.shows("Month", "Game over")
            for _ in range(rng.randrange(1, 6)):
                tty.read(rng.random() / 20)
            tty.process.kill()
            tty.exit_code()
            tty.screen.erase_in_line(2)  # the kill may have left this row half new and half old
            shown = max([shown, *map(int, re.findall(r"Month (\d+) of", tty.text))])
            on_screen = re.findall(r"^ (Fox|Owl|Hare) rolls (\d) and lands on day (\d+)", tty.text, re.MULTILINE)
        history = library.load(1)
        assert history.game.month >= shown
        landings = {
            (setup.seats[step.events[0].seat].name, step.move[-1], str(event.day.day))
            for step in history.steps[history.chapters[max(0, shown - 2)] :]
            for event in step.events
            if type(event).__name__ == "Moved"
        }
        assert landings >= set(on_screen)
    assert history.steps
    library.database.check()
    for game_id in (1, 2):
        with Tty("resume", game_id, "--pace", "instant") as tty:
            tty.shows("Game over")
    assert library.load(1).steps == library.load(2).steps


def test_a_kill_at_a_prompt_loses_nothing_and_leaves_no_lock():
    with Tty(*PAYOUT) as tty:
        tty.shows("Your turn")
        tty.press(" ", "Which die?")
    with Tty("resume") as tty:
        tty.shows("Which die?")
    assert moves_of(stored())[-1].startswith("dice")


@pytest.mark.damage
def test_a_full_disk_pauses_play_names_the_file_and_can_be_retried():
    with Tty(*PAYOUT, size=(160, 40), before=lambda: signal.signal(signal.SIGXFSZ, signal.SIG_IGN)) as tty:
        tty.shows("Your turn")
        resource.prlimit(tty.process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        tty.send(" ")
        tty.shows("Try again")
        tty.shows("NOT SAVED")
        assert "games.db" in tty.text
        assert "Saved" not in tty.text
        assert not stored().steps
        resource.prlimit(tty.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        tty.send("r")
        tty.shows("✓ Saved")
    assert moves_of(stored())[0] == "roll"


@pytest.mark.damage
def test_an_unwritable_directory_is_named_and_can_be_retried(home):
    home.write_text("a file in the way, which stops even root")
    assert str(home) in run("saves").stderr
    with Tty(size=(160, 40)) as tty:
        tty.shows("Cannot read")
        tty.send("n")
        tty.shows("Start the game")
        tty.send("\r")
        tty.shows("Cannot save to")
        home.unlink()
        tty.send("\r")
        tty.shows("Your turn")


def test_a_game_opened_twice_is_offered_and_the_first_becomes_read_only():
    with Tty(*PAYOUT) as first:
        first.shows("Your turn")
        with Tty("resume", 1, "--pace", "instant") as second, Tty(*PAYOUT) as other_game:
            second.shows("Continue here")
            second.send("c")
            second.shows("Your turn")
            first.send(" ")
            first.shows("Read-only")
            assert not stored().steps
            for tty in (second, other_game):
                tty.shows("Your turn")
                tty.press(" ", "Which die?")
    assert moves_of(stored(1)) == moves_of(stored(2))
