"""Turns whatever a terminal sends into key and mouse events. No input can make it raise."""

import codecs
import re
from collections.abc import Callable, Iterable
from functools import partial

from textual.message import Message

from paytable.tui.terminal.internals import KeyParser

ESCAPE_SECONDS = 0.11
"""A lone Esc is only told from the start of a sequence if `tick` is called this long after it."""

# An X10 mouse report, as tmux sends after a reattach: three raw bytes that would otherwise be read as keys.
_OLD_MOUSE = re.compile(rb"\x1b\[M(.{0,3})", re.DOTALL)
_LONGEST_PASTE = 4096


class KeyReader:
    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._parser = KeyParser()
        self._mouse_bytes_due = 0
        self._unparsed = 0

    def feed(self, data: bytes) -> list[Message]:
        due = self._mouse_bytes_due
        self._mouse_bytes_due = max(0, due - len(data))
        text = self._decoder.decode(_OLD_MOUSE.sub(self._drop_mouse_report, data[due:]))
        # One at a time, so that a malformed sequence takes no good key down with it.
        events = [event for character in text for event in self._guarded(partial(self._parser.feed, character))]
        self._unparsed = 0 if events else self._unparsed + len(text)
        return events

    def tick(self) -> list[Message]:
        if self._unparsed > _LONGEST_PASTE:  # input has gone quiet inside a huge paste whose end never came
            self._parser, self._unparsed = KeyParser(), 0
        return self._guarded(self._parser.tick)

    def _drop_mouse_report(self, report: re.Match[bytes]) -> bytes:
        self._mouse_bytes_due = 3 - len(report[1])
        return b""

    def _guarded(self, parse: Callable[[], Iterable[Message]]) -> list[Message]:
        events: list[Message] = []
        try:
            events.extend(parse())
        except Exception:  # malformed sequences raise all sorts, and leave the parser finished
            self._parser = KeyParser()
        return events
