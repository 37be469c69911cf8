"""Cuts a terminal's input into text, pastes and whole escape sequences, wherever the reads happen to fall."""

import re
from collections.abc import Iterator
from typing import Literal

Kind = Literal["text", "paste", "sequence", "string"]
"""Text is whole characters. A string is a terminal's reply in words: OSC, DCS, APC, PM or SOS."""

_ESC = b"\x1b"
_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_LONGEST = 4096  # bytes kept of one paste or sequence; more than any field holds
_ESCAPE_SECONDS = 0.1
_SEQUENCE_SECONDS = 2  # of silence, after which the rest of a sequence is no longer expected
_PASTE_SECONDS = 5

# A terminal that is set to 8-bit controls sends one byte, bare or as UTF-8, in place of ESC and a character. The same
# bytes occur inside UTF-8's letters, so text is matched a whole character at a time.
_PARTS = {
    b"csi": rb"(?: \x1b\[ | \xc2?\x9b )",
    b"ss3": rb"(?: \x1bO | \xc2?\x8f )",
    b"string": rb"(?: \x1b[\]P_^X] | \xc2?[\x90\x98\x9d-\x9f] )",
    b"character": rb"""(?: [\xc2-\xdf][\x80-\xbf] | [\xe0-\xef][\x80-\xbf]{1,2}+ | [\xf0-\xf4][\x80-\xbf]{1,3}+
                       | [^\x1b] )""",
    b"half": rb"(?: [\xc2-\xf4] | [\xe0-\xf4][\x80-\xbf] | [\xf0-\xf4][\x80-\xbf]{2} ) \Z",
    b"control": rb"\xc2? [\x8f\x90\x98\x9b-\x9f]",
}
_PARTS[b"words"] = rb"(?: (?! [\x00-\x1f] | \xc2?\x9c ) %(character)s )*+" % _PARTS  # any control key breaks them off
_PARTS[b"typed"] = rb"(?: (?! %(control)s | %(half)s ) %(character)s )" % _PARTS

_UNFINISHED = re.compile(
    rb"""(?:
          %(string)s %(words)s \x1b?
        | %(csi)s (?: M .{0,2} | \[ | (?! \d+\$ ) [0-?]* [ -/]* )
        | %(ss3)s \d*
        | \x1b? (?: %(half)s )?
    ) \Z"""
    % _PARTS,
    re.DOTALL | re.VERBOSE,
)
_PIECE = re.compile(
    rb"""(?P<text> %(typed)s++ )
    | (?P<string> %(string)s %(words)s ) (?: \x07 | \x1b\\ | \xc2?\x9c )?
    | %(csi)s (?:
          M ...                            # an X10 mouse report, as tmux sends after a reattach
        | \[ [A-E]                         # the Linux console's F1 to F5
        | \d+\$                            # rxvt's shifted keys
        | [0-?]* [ -/]* [@-~]?
    )
    | %(ss3)s \d* [@-~]
    | \x1b (?: (?= [\t -\x7f\xc2-\xf4] ) %(typed)s )?  # Esc, or Alt and a key
    | %(control)s"""
    % _PARTS,
    re.DOTALL | re.VERBOSE,
)
_EIGHT_BIT = re.compile(rb"\xc2?([\x80-\x9f])")
_PASTE = re.compile(rb"(\x1b\[|\xc2?\x9b)200~")
_REST_OF_A_SEQUENCE = re.compile(rb"[\[\]_^]|P[0-?!$+]")


class Splitter:
    """Times are in seconds, on any one clock."""

    def __init__(self) -> None:
        self._held = b""
        self._heard_at = 0.0
        self._gave_escape = False

    def feed(self, data: bytes, now: float) -> Iterator[tuple[Kind, bytes]]:
        data, at = self._joined(data, now), 0
        self._held, self._heard_at, self._gave_escape = b"", now, False
        while at < len(data):
            if start := _PASTE.match(data, at):
                ending = start[1] + b"201~"
                if (end := data.find(ending, at)) < 0:
                    break
                yield "paste", data[start.end() : end][:_LONGEST]
                at = end + len(ending)
            elif not _UNFINISHED.match(data, at) and (piece := _PIECE.match(data, at)):
                if piece["text"]:
                    yield "text", piece[0]
                else:
                    yield "string" if piece["string"] else "sequence", _with_esc(piece[0])
                at = piece.end()
            else:
                break
        cut = at + len(_PASTE_START) + _LONGEST
        self._held = data[at:cut] + data[cut:][-len(_PASTE_END) :]  # the last bytes may be the start of its ending

    def take_escape(self, now: float) -> bool:
        """Whether an ESC has stood alone for long enough to be the Esc key."""
        if self._held != _ESC or now - self._heard_at < _ESCAPE_SECONDS:
            return False
        self._held, self._gave_escape = b"", True
        return True

    def pasted(self, data: bytes, now: float) -> int:
        """How many of these bytes, if fed next, would fall inside their first paste."""
        inside = self._joined(data, now).partition(_PASTE_START)[2]
        text, _, after = inside.partition(_PASTE_END)
        return max(0, min(len(text), len(data) - len(after)))

    def _joined(self, data: bytes, now: float) -> bytes:
        if now - self._heard_at > (_PASTE_SECONDS if _PASTE.match(self._held) else _SEQUENCE_SECONDS):
            return data
        # A slow link can part a reply from its ESC. That has passed for the Esc key, but the rest is still no typing.
        return (_ESC if self._gave_escape and _REST_OF_A_SEQUENCE.match(data) else self._held) + data


def _with_esc(sequence: bytes) -> bytes:
    start = _EIGHT_BIT.match(sequence)
    return _ESC + bytes([start[1][0] - 0x40]) + sequence[start.end() :] if start else sequence
