"""One client's input, let through no faster than is fair to everyone else."""

import asyncio
from collections import deque
from collections.abc import Callable
from time import monotonic, thread_time

from textual import events
from textual.message import Message

from paytable.server.limits import Limits
from paytable.tui.terminal.keys import ESCAPE_SECONDS, KeyReader

_BACKLOG = 400  # events; room for the longest chat line, pasted by a terminal that does not mark its pastes
_QUIET_SECONDS = 0.3
_RESIZE_SECONDS = 0.1
_SHARE_OF_A_CORE = 0.2
_CREDIT_SECONDS = 4  # of that share, which may be used at once
_WANTED = (events.Key, events.MouseEvent, events.Paste)
_ONLY_THE_LATEST = (events.MouseMove, events.Resize)


class Input:
    def __init__(self, limits: Limits) -> None:
        self.dropped = 0
        """Bytes that were never read as keys: floods, and the text of pastes."""
        self._limits = limits
        self._keys = KeyReader()
        self._waiting: deque[Message] = deque()
        self._arrived = asyncio.Event()
        self._credit = float(limits.input_bytes)
        self._credited_at = monotonic()
        self._flooded_until = 0.0
        self._paid_until = 0.0

    @property
    def flooded(self) -> bool:
        """Whether everything that arrives is being dropped."""
        return monotonic() < self._flooded_until

    def receive(self, data: bytes) -> None:
        """A flood is dropped whole, until it stops, so that no part of a stray paste is taken for moves.

        A paste that the terminal has marked is no flood, however long: it is one event, cut to size.
        """
        now, rate = monotonic(), self._limits.input_bytes
        pasted = self._keys.pasted(data)
        self._credit = min(rate, self._credit + (now - self._credited_at) * rate) - max(1, len(data) - pasted)
        self._credited_at = now
        if self._credit >= 0 and not self.flooded:
            self._queue(self._keys.feed(data))
            self.dropped += pasted
        else:
            self.dropped += len(data)
        if self._credit < 0 or len(self._waiting) > _BACKLOG:
            self._credit, self._flooded_until = 0, now + _QUIET_SECONDS
            self._keys = KeyReader()
            self._waiting = deque(event for event in self._waiting if isinstance(event, events.Resize))

    def add(self, event: Message) -> None:
        if self._waiting and type(self._waiting[-1]) is type(event) and isinstance(event, _ONLY_THE_LATEST):
            self._waiting.pop()
        self._waiting.append(event)
        self._arrived.set()

    async def deliver(self, send: Callable[[Message], None]) -> None:
        """Runs for as long as the app does."""
        while True:
            await self._arrived.wait()
            self._arrived.clear()
            while self._waiting:
                await self._send_one(send)
            if not self._arrived.is_set():
                try:
                    async with asyncio.timeout(ESCAPE_SECONDS):
                        await self._arrived.wait()
                except TimeoutError:
                    if late := self._keys.tick():
                        self._queue(late)

    async def _send_one(self, send: Callable[[Message], None]) -> None:
        """Some keys open whole screens, and a resize redraws one, so a client also pays for the work that follows."""
        started, event = thread_time(), self._waiting.popleft()
        send(event)
        await asyncio.sleep(_RESIZE_SECONDS if isinstance(event, events.Resize) else 1 / self._limits.keys)
        self._paid_until = max(self._paid_until, monotonic()) + (thread_time() - started) / _SHARE_OF_A_CORE
        await asyncio.sleep(self._paid_until - monotonic() - _CREDIT_SECONDS)

    def _queue(self, parsed: list[Message]) -> None:
        for event in parsed:
            if isinstance(event, _WANTED):
                self.add(event)
        self._arrived.set()  # even with nothing parsed, as a lone Esc needs its tick
