"""What terminals send besides keys, and a game at which a stray key would spend money."""

import re

from tests.core.playing import calendar, edition
from tests.games import history_of

REPLIES = {
    "OSC color, ended by BEL": b"\x1b]11;rgb:0000/0000/0000\x07",
    "OSC color, ended by ST": b"\x1b]10;rgb:bbbb/bbbb/bbbb\x1b\\",
    "OSC clipboard": b"\x1b]52;c;" + b"YnV5" * 40 + b"\x07",
    "OSC title": "\x1b]lМой ✓ buy\x1b\\".encode(),
    "DCS version": b"\x1bP>|buy 1.2\x1b\\",
    "DCS capability": b"\x1bP1+r6b62=7f\x1b\\",
    "APC graphics": b"\x1b_Gi=1;ENOENT:bad\x1b\\",
    "PM": b"\x1b^b\x1b\\",
    "SOS": b"\x1bXb\x1b\\",
    "DA1": b"\x1b[?64;1;2;6;9;15;16;17;18;21;22;28;29c",
    "DA2": b"\x1b[>41;390;0c",
    "DSR": b"\x1b[0n",
    "CPR": b"\x1b[12;40R",
    "CPR in row 1": b"\x1b[1;2R",
    "DECXCPR": b"\x1b[?12;40;1R",
    "DECRPM": b"\x1b[?2048;2$y",
    "ANSI mode": b"\x1b[4;2$y",
    "window size": b"\x1b[8;24;80t",
    "in-band resize": b"\x1b[48;5;5;50;50t",
    "keyboard flags": b"\x1b[?1u",
    "color scheme": b"\x1b[?997;1n",
    "X10 mouse": b"\x1b[M b\xc8",
}


def in_eight_bits(data, encoding):
    """As from a terminal that is set to 8-bit controls."""
    return re.sub(rb"\x1b([@-_])", lambda found: chr(found[1][0] + 0x40).encode(encoding), data)


EIGHT_BIT_REPLIES = {
    f"{name}, {encoding}": in_eight_bits(reply, encoding)
    for name, reply in REPLIES.items()
    for encoding in ("latin-1", "utf-8")
}
ALL_REPLIES = b"".join([*REPLIES.values(), in_eight_bits(REPLIES["OSC color, ended by ST"], "latin-1")])


def at_buy_prompt():
    return history_of("payday", "roll, die 1, card cello", edition=edition(days=calendar("deal")))


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"
