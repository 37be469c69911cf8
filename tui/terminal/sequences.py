"""Cuts a terminal's input into text, pastes and whole escape sequences, wherever the reads happen to fall."""

import re
from collections.abc import Iterator
from typing import Literal

Kind = Literal["text", "paste", "sequence", "string"]
"""A string is a terminal's reply in words: OSC, DCS, APC, PM or SOS."""

_ESC = b"\x1b"
_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_LONGEST = 4096  # bytes kept of one paste or sequence; more than any field holds
_ESCAPE_SECONDS = 0.1
_SEQUENCE_SECONDS = 2  # of silence, after which the rest of a sequence is no longer expected
_PASTE_SECONDS = 5

_UNFINISHED = re.compile(
    rb"""\x1b (?:
          [\]P_^X] [^\x00-\x1f]* \x1b?
        | \[M .{0,2}
        | \[ (?! \d+\$ ) (?: \[ | [0-?]* [ -/]* )
        | O \d*
    )? \Z""",
    re.DOTALL | re.VERBOSE,
)
_PIECE = re.compile(
    rb"""(?P<text> [^\x1b]+ )
    | \x1b (?:
          (?P<string> [\]P_^X] [^\x00-\x1f]* ) (?: \x07 | \x1b\\ )?  # any control key breaks it off
        | \[M ...                                      # an X10 mouse report, as tmux sends after a reattach
        | \[\[ [A-E]                                   # the Linux console's F1 to F5
        | \[ \d+\$                                     # rxvt's shifted keys
        | \[ [0-?]* [ -/]* [@-~]?                      # CSI
        | O \d* [@-~]                                  # SS3
        | [\t -~\x7f] | [\xc2-\xf4] [\x80-\xbf]*       # Alt and a key
    )?""",
    re.DOTALL | re.VERBOSE,
)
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
            if data.startswith(_PASTE_START, at):
                if (end := data.find(_PASTE_END, at)) < 0:
                    break
                yield "paste", data[at + len(_PASTE_START) : end][:_LONGEST]
                at = end + len(_PASTE_END)
            elif not _UNFINISHED.match(data, at) and (piece := _PIECE.match(data, at)):
                yield "text" if piece["text"] else "string" if piece["string"] else "sequence", piece[0]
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
        if now - self._heard_at > (_PASTE_SECONDS if self._held.startswith(_PASTE_START) else _SEQUENCE_SECONDS):
            return data
        # A slow link can part a reply from its ESC. That has passed for the Esc key, but the rest is still no typing.
        return (_ESC if self._gave_escape and _REST_OF_A_SEQUENCE.match(data) else self._held) + data
