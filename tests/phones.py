"""What must hold on any screen at a phone's size, judged from its text alone."""

import re

PHONES = ((90, 20), (45, 30), (40, 18))

_WAY_BACK = re.compile(r"\b(Back|Menu|Quit|Home|Go on)\b")
_CUT_AMOUNT = re.compile(r"\$[\d,]*[…~]|\$\d+(,\d{3})*,\d{1,2}\b")
_MARKER = re.compile("[▸>]")


def squeezed(text):
    """Without the spaces and walls, so that words can be found however they were wrapped."""
    return re.sub(r"[\s|│]", "", text)


def faults(text, words, *, marked):
    """`marked` says that the screen has something with the focus, which must be in view."""
    wanted = {
        "it is covered": "Paytable needs" not in text,
        f"{words!r} is not there": squeezed(words) in squeezed(text),
        "there is no way back to tap": _WAY_BACK.search(text),
        "an amount is cut short": not _CUT_AMOUNT.search(text),
        "the focus is out of view": not marked or shows_focus(text),
    }
    return [fault for fault, holds in wanted.items() if not holds]


def shows_focus(text):
    return bool(_MARKER.search(text))
