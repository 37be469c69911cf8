"""Every screen and prompt, local and over SSH, on the plainest terminal that there is."""

import re
import shutil

import pytest

from tests.tour import TOURS, over_ssh

PLAINEST = {"LANG": "C", "NO_COLOR": "1"}


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_every_screen_survives_a_resize_and_needs_neither_color_nor_utf_8(tour):
    if tour is over_ssh and not shutil.which("ssh"):
        pytest.skip("the OpenSSH client is not installed")
    for name, tty, words in tour(env=PLAINEST):
        for size in ((200, 50), (80, 24)):
            tty.resize(*size)
            tty.until(lambda tty=tty, words=words: words in tty.text and tty.text.splitlines()[-1].strip())
        assert tty.raw.isascii(), name
        assert not re.search(rb"\x1b\[([0-9]+;)*[34][0-8](;[0-9]+)*m", tty.raw), name
