"""The app on a real pty, with the faults that a stock Textual app has there."""

import os
import signal
import termios

import pytest

from tests.games import moves_of
from tests.stored import stored
from tests.terminal import ESC, Tty

PAYOUT = ("play", "payout", "--seat", "Fox", "--seat", "Owl:normal", "--edition", "quick", "--pace", "instant")
PAY_DAY = ("play", "payday", "--seat", "Fox", "--seat", "Owl:normal", "--months", "1", "--pace", "instant")


@pytest.mark.parametrize("command", [PAY_DAY, PAYOUT], ids=["payday", "payout"])
def test_a_game_is_played_to_the_end(command):
    with Tty(*command, "--seed", 5) as tty:
        tty.play_until("Game over")
        tty.send("\x11")
        assert tty.exit_code() == 0
        assert tty.restored
    assert stored().game.over


def test_resume_comes_back_to_the_prompt_after_ctrl_c():
    with Tty(*PAYOUT, "--seed", 3) as tty:
        tty.shows("Your turn")
        tty.press(" ", "Which die?")
        tty.until(lambda: tty.text.count("] Move") == 2 and not tty.read(0.05))
        prompt = tty.text.splitlines()[-6:-1]
        tty.send("\x03")
        assert tty.exit_code() == 0
    with Tty("resume") as tty:
        tty.until(lambda: tty.text.splitlines()[-6:-1] == prompt)


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_signal_leaves_the_terminal_as_it_was_found(ending):
    with Tty(*PAYOUT) as tty:
        tty.shows("Your turn")
        assert not tty.restored
        tty.process.send_signal(ending)
        assert tty.exit_code() == 0
        assert tty.restored


@pytest.mark.parametrize("stop", [signal.SIGSTOP, signal.SIGTSTP])
def test_an_app_that_was_stopped_goes_on_and_still_restores_the_terminal(stop):
    with Tty(*PAYOUT) as tty:
        tty.shows("Your turn")
        tty.process.send_signal(stop)
        tty.until(lambda: os.waitid(os.P_PID, tty.process.pid, os.WSTOPPED | os.WNOHANG))
        tty.process.send_signal(signal.SIGCONT)
        tty.until(lambda: not termios.tcgetattr(tty.slave)[3] & termios.ECHO)
        tty.send("?")
        tty.shows("How to play")
        tty.send("\x03")
        assert tty.exit_code() == 0
        assert tty.restored


def test_the_app_ends_when_its_terminal_closes_with_no_signal():
    with Tty(*PAYOUT, controlling=False, before=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)) as tty:
        tty.shows("Your turn")
        tty.hang_up()
        assert tty.process.wait(timeout=20) == 0


def test_bytes_that_are_not_text_do_no_harm():
    with Tty(*PAYOUT) as tty:
        tty.shows("Your turn")
        for noise in (b"\xe9", b"\x1b[M \xa0\xc8", b"\xff\xfe\x00", b"\x1b[99999999999;1u"):
            tty.press(noise + b"?", "How to play")
            tty.send(ESC)
            tty.until(lambda: "Your turn" in tty.text and "How to play" not in tty.text)
    assert moves_of(stored()) == []


def test_a_small_terminal_recovers_when_enlarged():
    with Tty(*PAYOUT, size=(50, 12)) as tty:
        tty.shows("needs 40×18")
        tty.resize(100, 30)
        tty.shows("Your turn")
