"""Every screen and prompt, local and over SSH, on the plainest terminal that there is."""

import re
import shutil

import pytest

from tests.tour import TOURS, over_ssh, prompts

PLAINEST = {"LANG": "C", "NO_COLOR": "1"}
LAST_OF_24_ROWS = re.compile(rb"\x1b\[24;1H[^\n]*\x1b\[\d+;\d+H")


def grow_and_shrink(tty, words):
    start = len(tty.raw)

    def drawn_large():
        output = re.sub(rb"\x1b\[[0-9;]*m", b"", tty.raw[start:])
        return b"\x1b[50;1H" in output and words.encode() in output

    with tty.unemulated():
        tty.resize(200, 50)
        tty.until(drawn_large)
    shrunk = len(tty.raw)
    tty.resize(80, 24)
    # Frames of the old size come first, and scroll by. Only one that ends at row 24 says what is really there.
    tty.until(lambda: LAST_OF_24_ROWS.search(tty.raw, shrunk) and words in tty.text, f"{words!r} at 80x24")
    tty.until(lambda: tty.text.splitlines()[-1].strip(), "the keys")


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_every_screen_survives_a_resize_and_needs_neither_color_nor_utf_8(tour):
    if tour is over_ssh and not shutil.which("ssh"):
        pytest.skip("the OpenSSH client is not installed")
    for name, tty, words in tour(env=PLAINEST):
        if tour is not prompts:  # one screen over and over, whose resizing tests/tui/test_every_terminal.py covers
            grow_and_shrink(tty, words)
        assert tty.raw.isascii(), name
        assert not re.search(rb"\x1b\[([0-9]+;)*[34][0-8](;[0-9]+)*m", tty.raw), name
