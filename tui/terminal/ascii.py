"""ASCII stand-ins for everything that the interface draws. Each is as wide as what it replaces."""

import re
import unicodedata
from functools import lru_cache

from rich.cells import cell_len

_STAND_INS = {
    "-": "─━╸╺–—−╌",
    "|": "│┃▕▏▌▐",
    "+": "┌┐└┘├┤┬┴┼╭╮╰╯╴╵╶╷◆",
    "_": "▁",
    " ": "▄▀\u00a0▂▃▅▆▇",  # and the ends of a scroll bar
    "#": "▖▗▘▙▚▛▜▝▟█■░▓",
    "/": "▞",
    "o": "●◉○",
    "^": "▲▴↑",
    "v": "▼▾↓",
    ">": "▸›»→",
    "<": "◂‹«←",
    "*": "★✦✓♥♛•",
    "@": "⬢✉",
    "%": "♣♠",
    ":": "┊",
    "T": "☂",
    "&": "⌂",
    "~": "♪…≈",
    ".": "·" + "".join(map(chr, range(0x2801, 0x2900))),  # and the chart's dots
    "c": "¢",
    "x": "×",
    "E": "€",
    "L": "£",
    "Y": "¥",
    "'": "‘’",
    '"': "“”",
}
_TABLE = {glyph: stand_in for stand_in, glyphs in _STAND_INS.items() for glyph in glyphs}
# An ASCII character goes with the marks that follow it, which may change its width.
_BEYOND_ASCII = re.compile(r"[0-9#*]\ufe0f[^\x00-\x7f]*|[^\x00-\x7f]+")


def to_ascii(text: str) -> str:
    return text if text.isascii() else _BEYOND_ASCII.sub(lambda run: _stand_in(run[0]), text)


@lru_cache(maxsize=2048)
def _stand_in(run: str) -> str:
    width = cell_len(run)
    return "".join(map(_letter, run))[:width].ljust(width, "?")


def _letter(character: str) -> str:
    if character in _TABLE:
        return _TABLE[character]
    base = unicodedata.normalize("NFKD", character)[0]
    width = cell_len(character)
    return (base if base.isascii() and base.isprintable() else "?").ljust(width, "?")[:width]
