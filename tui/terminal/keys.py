"""Turns whatever a terminal sends into key and mouse events. No input can make it raise."""

from collections.abc import Callable
from time import monotonic

from textual import events, messages
from textual.message import Message

from paytable.tui.terminal.internals import KeyParser
from paytable.tui.terminal.sequences import Splitter

ESCAPE_SECONDS = 0.11
"""A lone Esc is only told from the start of a sequence if `tick` is called this long after it."""

_LONGEST_KEY = 32  # Textual gives up on a longer sequence, and types it
# Of a terminal's replies, only the answer to the one question that we ask.
_WANTED = (
    events.Key,
    events.MouseEvent,
    events.AppFocus,
    events.AppBlur,
    messages.TerminalSupportsSynchronizedOutput,
)


class KeyReader:
    """Textual's parser types out any sequence that it does not know, so it is given only whole ones, one at a time."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._splitter = Splitter()
        self._parser = KeyParser()
        self._after_return = False

    def feed(self, data: bytes) -> list[Message]:
        found: list[Message] = []
        for kind, piece in self._splitter.feed(data, self._clock()):
            self._after_return &= kind == "text"
            if kind == "text":
                found += self._typed(piece.decode(errors="replace"))
            elif kind == "paste":
                found.append(events.Paste(piece.decode(errors="replace")))
            elif piece == b"\x1b":
                found.append(_escape())
            elif kind == "sequence" and len(piece) <= _LONGEST_KEY:
                found += self._parsed(piece.decode(errors="replace"))
        return found

    def tick(self) -> list[Message]:
        return [_escape()] if self._splitter.take_escape(self._clock()) else []

    def pasted(self, data: bytes) -> int:
        """How many of these bytes, if fed next, would be a paste's text, which is next to no work to read."""
        return self._splitter.pasted(data, self._clock())

    def _typed(self, text: str) -> list[Message]:
        """Clients send Enter as CR, as LF, or as both."""
        found: list[Message] = []
        for character in text:
            if not (character == "\n" and self._after_return):
                found += self._parsed("\r" if character == "\n" else character)
            self._after_return = character == "\r"
        return found

    def _parsed(self, key: str) -> list[Message]:
        try:
            found = list(self._parser.feed(key))
        except Exception:  # malformed sequences raise all sorts
            found = []
        wanted: list[Message] = [event for event in found if isinstance(event, _WANTED)]
        if not wanted:  # the parser is finished, is waiting for more, or has believed a reply
            self._parser = KeyParser()
        return wanted


def _escape() -> events.Key:
    return events.Key("escape", "\x1b")
