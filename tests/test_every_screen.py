"""Every screen and prompt, local and over SSH, on the plainest terminal that there is."""

import re
import shutil

import pytest

from tests.phones import faults
from tests.tour import ALIKE, BOXED, ON_A_PHONE, TOURS, UNMARKED, mishaps, notices, over_ssh, prompts
from tests.tui.tapping import PHONES

PLAINEST = {"LANG": "C", "NO_COLOR": "1"}
MARKS = {mishaps: pytest.mark.damage, notices: pytest.mark.notices}
RESIZED_PROMPTS = ("prompt-deal", "tutor", "prompt-repay", "prompt-perk", "prompt-which-die")


def resize(tty, columns, rows, wrong):
    """Wait for the screen at its new size, until `wrong` finds nothing wrong with its text."""
    start, last_row = len(tty.raw), re.compile(rb"\x1b\[%d;1H[^\n]*\x1b\[\d+;\d+H" % rows)
    tty.resize(columns, rows)
    try:
        # Frames of the old size come first, and scroll by. Only one that ends at the new last row says what is there.
        tty.until(lambda: last_row.search(tty.raw, start) and not wrong(tty.text), f"{columns}x{rows}")
    except AssertionError as error:
        error.add_note(f"Wrong: {wrong(tty.text)}")
        raise


def grow(tty, words):
    start = len(tty.raw)

    def drawn_large():
        output = re.sub(rb"\x1b\[[0-9;]*m", b"", tty.raw[start:])
        return b"\x1b[50;1H" in output and words.encode() in output

    with tty.unemulated():
        tty.resize(200, 50)
        tty.until(drawn_large)


def visit_every_size(tty, name, words, *, briefly):
    marked, phone_words = name not in UNMARKED, ON_A_PHONE.get(name, words.removeprefix("esc "))
    if not (briefly or name in BOXED):
        grow(tty, words)
    for size in PHONES[:1] if briefly else PHONES:
        resize(tty, *size, lambda text: faults(text, phone_words, marked=marked))
    resize(tty, 80, 24, lambda text: words not in text or not text.splitlines()[-1].strip())


@pytest.mark.parametrize("tour", [pytest.param(tour, id=tour.__name__, marks=MARKS.get(tour, ())) for tour in TOURS])
def test_every_screen_works_from_a_phone_to_a_desk_and_needs_neither_color_nor_utf_8(tour):
    if tour in (notices, over_ssh) and not shutil.which("ssh"):
        pytest.skip("the OpenSSH client is not installed")
    for name, tty, words in tour(env=PLAINEST):
        # The prompts are one screen over and over, whose other sizes tests/tui/test_phone_fit.py covers.
        if tour is not prompts or name in RESIZED_PROMPTS:
            visit_every_size(tty, name, words, briefly=tour is prompts or name in ALIKE)
        assert tty.raw.isascii(), name
        assert not re.search(rb"\x1b\[([0-9]+;)*[34][0-8](;[0-9]+)*m", tty.raw), name
