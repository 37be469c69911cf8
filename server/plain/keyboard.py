"""What a client in the plain mode has sent and no prompt has read yet."""

import asyncio
import re
from collections import deque
from time import monotonic

from paytable.server.limits import Limits
from paytable.tui.terminal.sequences import Splitter

_QUIET_SECONDS = 0.3
_LINE_END = re.compile("\r[\n\0]?")


class Keyboard:
    """Characters, with escape sequences left out and every kind of line end as a newline.

    They are echoed only as a prompt reads them, so a password that is typed ahead of its prompt stays hidden.
    """

    def __init__(self, limits: Limits) -> None:
        self.waiting: deque[str] = deque()
        self.changed = asyncio.Event()
        self.ended = False
        self.dropped = 0
        """Bytes of floods."""
        self.floods = 0
        self._rate = limits.input_bytes
        self._splitter = Splitter()
        self._after_return = False
        self._credit = float(self._rate)
        self._received_at = monotonic()
        self._flooded_until = 0.0

    @property
    def flooded(self) -> bool:
        return monotonic() < self._flooded_until

    def receive(self, data: bytes) -> None:
        """A flood is dropped whole, until it stops, so that no part of a stray paste is taken for answers."""
        now = monotonic()
        pause, self._received_at = now - self._received_at, now
        self._credit = min(self._rate, self._credit + pause * self._rate) - max(1, len(data))
        if self.flooded or self._credit < 0 or len(self.waiting) + len(data) > self._rate:
            self.floods += not self.flooded
            self.dropped += len(data) + len(self.waiting)
            self._credit, self._flooded_until, self._splitter = 0, now + _QUIET_SECONDS, Splitter()
            self.waiting.clear()
        else:
            self.waiting.extend(self._characters(data, now))
        self.changed.set()

    def end(self) -> None:
        self.ended = True
        self.changed.set()

    def _characters(self, data: bytes, now: float) -> str:
        self._splitter.take_escape(now)  # or an Esc on its own would take the next key with it
        typed = (piece for kind, piece in self._splitter.feed(data, now) if kind in ("text", "paste"))
        text = b"".join(typed).decode(errors="replace")
        ends_a_return, self._after_return = self._after_return and text[:1] in ("\n", "\0"), text.endswith("\r")
        return _LINE_END.sub("\n", text[ends_a_return:])
