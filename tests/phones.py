"""A phone: its sizes, its taps, and what must hold on any screen of it, judged from the text in ASCII."""

import re

SCROLL_DOWN = "\x1b[<65;5;8M"

_WAY_BACK = re.compile(r"\b(Back|Menu|Quit|Home|Go on|Continue)\b")
_CUT_AMOUNT = re.compile(r"\$[\d,]*~|\$\d+(,\d{3})*,\d{1,2}\b")
_MARKER = re.compile(r">[]\w]|^[^<\n]*>", re.MULTILINE)  # ▸ in ASCII, but not the arrow that ends every Choice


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
        "the focus is out of view": not marked or _MARKER.search(text),
    }
    return [fault for fault, holds in wanted.items() if not holds]


def tap_on(text, words, below=0):
    """What a terminal sends for a tap on the last place with these words, or so many rows under it."""
    y, row = [(y, row) for y, row in enumerate(text.splitlines(), 1 + below) if words in row][-1]
    x = row.rindex(words) + 1
    return f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"
