"""The real command, on pipes and on a pty."""

import os
import signal
import subprocess
import sys

import pytest

from paytable.saves.paths import settings_path
from paytable.saves.settings import Settings, save_settings
from tests.plain.listener import SPEAKABLE, enter_until, game_of, hear, saved
from tests.terminal import ENTER, PATIENCE, PAYTABLE, Tty, run

GAME = ("play", "payday", "--seat", "Fox", "--seat", "Owl:normal", "--seed", "1")
FAREWELL = "Your game is saved. To carry on, run: paytable resume 1 --plain"


def test_an_endless_pipe_plays_one_whole_game_with_no_textual():
    command = [sys.executable, "-X", "importtime", *PAYTABLE[1:], "--plain"]
    with subprocess.Popen(["yes", ""], stdout=subprocess.PIPE) as enters:
        result = subprocess.run(command, stdin=enters.stdout, capture_output=True, text=True, timeout=PATIENCE)
        enters.kill()
    assert (result.returncode, result.stdout.count("Game over.")) == (0, 1)
    assert SPEAKABLE.fullmatch(result.stdout.replace("\n", ""))
    assert "paytable.tui.plain.game" in result.stderr
    assert "textual" not in result.stderr
    assert saved().game.over


@pytest.mark.parametrize("way", ["before the command", "setting", "dumb terminal"])
def test_the_ways_to_turn_it_on(way):
    save_settings(settings_path(), Settings(plain=way == "setting"))
    environ = os.environ | {"TERM": "dumb" if way == "dumb terminal" else "xterm"}
    result = run(*["--plain"] * (way == "before the command"), *GAME, env=environ)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.endswith(f"Fox, Enter to roll the die: \n{FAREWELL}\n")


def test_bad_lines_are_refused_and_play_goes_on():
    typed = b"1" * 3_000_000 + b"\n\xff\xfe\n\x1b[2J\0\r\n1"
    result = run(*GAME, "--plain", stdin=None, input=typed, text=False)
    said = result.stdout.decode()
    assert (result.returncode, result.stderr) == (0, b"")
    assert [said.count(each) for each in ("too long", "not UTF-8 text", "Press Enter to roll", "Fox rolls")] == [1] * 4
    assert "\x1b" not in said


@pytest.mark.parametrize("closed", ["the reader", "stdout", "stdin"])
def test_a_closed_stream_is_no_traceback(closed):
    reader, writer = os.pipe()
    os.close(reader)
    stream = {"stdin": 0, "stdout": 1}.get(closed)
    options = (
        {"stdout": writer} if stream is None else {"stdout": subprocess.DEVNULL, "preexec_fn": lambda: os.close(stream)}
    )
    result = run(*GAME, "--plain", capture_output=False, stderr=subprocess.PIPE, **options)
    os.close(writer)
    assert result.stderr == ("paytable: cannot write the output: it is closed\n" if closed == "stdout" else "")
    assert result.returncode == (closed != "stdin")


def test_a_game_moves_between_the_modes_and_ctrl_c_leaves_it_saved():
    run(*GAME, "--plain", stdin=None, input="\n")
    begun = len(saved().steps)
    with Tty("resume", "--pace", "instant") as screen:
        screen.shows("Fox · ")
        screen.send(ENTER)
        screen.until(lambda: len(saved().steps) > begun)
        screen.send("\x11")
        screen.exit_code()
    with Tty("resume", "--plain") as lines:
        lines.shows("Fox, ")
        lines.process.send_signal(signal.SIGINT)
        lines.shows(FAREWELL)
        assert lines.exit_code() == 0
        assert b"\x1b" not in lines.raw
    assert "Game over." in run("resume", "--plain", stdin=None, input="\n" * 500).stdout
    assert "Fox rolls" in run("replay", "1", "--plain", stdin=None, input="\n").stdout


def test_at_a_terminal_enter_does_not_leave_a_finished_game():
    hear(enter_until("Game over."), game=game_of("payout"))
    with Tty("resume", "1", "--plain") as lines:
        lines.shows("(? for more): ")
        lines.press(ENTER, "Type a number from 1 to")
        lines.press(f"quit{ENTER}", "Goodbye.")
        assert lines.exit_code() == 0
