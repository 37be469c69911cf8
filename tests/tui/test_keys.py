"""Keys, pastes and unusual terminals, on a real pty."""

import re
import shutil

import pytest

from paytable.saves.paths import settings_path
from paytable.saves.settings import load_settings
from tests.games import history_of, moves_of
from tests.keystrokes import ALL_REPLIES, at_buy_prompt, pasted
from tests.stored import save, stored
from tests.terminal import DOWN, ENTER, LEFT, PAYTABLE, RIGHT, Tty

TO_ASCII_ONLY = DOWN * 8  # on the settings page


@pytest.mark.parametrize(
    ("keys", "move"),
    [(ALL_REPLIES + b"P", "pass"), ("и", "buy"), ("\n", "buy")],
    ids=["replies and Caps Lock", "Russian", "LF"],
)
def test_a_prompt_is_answered_by_the_key_that_was_pressed(keys, move):
    save(at_buy_prompt())
    before = len(moves_of(stored()))
    with Tty("resume", "--pace", "instant") as tty:
        tty.shows("Buy Attic cello?")
        tty.send(keys)
        tty.until(lambda: moves_of(stored())[before:])
    assert moves_of(stored())[before] == move


def test_a_field_keeps_what_is_typed_and_what_fits_of_a_paste():
    save(history_of())
    with Tty() as tty:
        tty.shows("New game")
        tty.send("Gт" + pasted("one\rtwo"))
        tty.shows("Only the first line was pasted.")
        tty.send(pasted("x" * 9000))
        tty.shows("characters fit here. The rest was left out.")
        tty.send("\x15" + "Bиさくらもち" + pasted("\r\none\r\ntwo") + "\r\n")
        tty.until(lambda: stored().setup.title)
    assert stored().setup.title == "Bиさくらもちone"


def test_no_keyboard_protocol_is_turned_on_and_terminal_app_is_asked_nothing():
    with Tty(env={"TERM_PROGRAM": "Apple_Terminal"}) as tty:
        tty.shows("New game")
        tty.send("\x03")
        assert tty.exit_code() == 0
        assert re.findall(rb"\x1b\[[<>=][0-9;]*u|\$p", tty.raw) == []


def test_the_linux_console_gets_ascii_even_with_old_settings_and_there_is_a_way_back():
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_text('{"ascii": false}')
    with Tty(env={"TERM": "linux"}) as tty:
        tty.shows("New game")
        tty.send("s")
        tty.shows("Auto")
        assert tty.raw.isascii()
        tty.send(TO_ASCII_ONLY + LEFT + ENTER)
        tty.shows("▸ New game")
        tty.until(lambda: load_settings(settings_path())[0].unicode)


def test_a_utf_8_locale_need_not_say_so_in_its_name():
    with Tty(env={"LANG": "en_IN", "LC_ALL": "en_IN"}) as tty:
        tty.shows("▸ New game")


@pytest.mark.skipif(not shutil.which("screen"), reason="needs GNU screen")
def test_gnu_screen_shows_colors_whatever_colorterm_it_inherited(tmp_path):
    sockets = tmp_path / "screen"
    sockets.mkdir(mode=0o700)
    (tmp_path / "screenrc").write_text("autodetach off\n")
    command = ("screen", "-U", "-c", str(tmp_path / "screenrc"), *PAYTABLE)
    with Tty(command=command, env={"SCREENDIR": str(sockets), "COLORTERM": "truecolor"}) as tty:
        tty.shows("New game")
        tty.send("\x03")
        assert tty.exit_code() == 0
        assert len(set(re.findall(rb"48;5;(\d+)m", tty.raw))) > 5


def test_in_ascii_the_key_bar_spells_out_the_arrows_which_would_pass_for_other_keys():
    with Tty(env={"TERM": "linux"}) as tty:
        tty.shows("down Choose")
        tty.press("s", "right Change  up Previous  down Next")
        tty.press(TO_ASCII_ONLY + LEFT, "→ Change  ↑ Previous  ↓ Next")
        tty.press(ENTER, "↓ Choose")


def test_without_color_the_light_theme_still_shows_its_highlight():
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_text('{"theme": "light"}')
    with Tty(env={"NO_COLOR": "1"}) as tty:
        tty.shows("▸ New game")
        assert re.search(rb"[\[;]7m[^\x1b]*New game", tty.raw)
        tty.press("s", "Light")
        tty.press(DOWN + RIGHT, "High contrast")
        tty.press(LEFT, "Light")
        tty.press(ENTER, "▸ New game")
        assert not re.search(rb"[\[;]7m[^\x1b]*Saved games", tty.raw)
