"""What is drawn for one client, sent no faster than the client reads it."""

import asyncio
from collections.abc import Callable

from paytable.server.connections.link import Link

_BUFFERED = 128 * 1024  # bytes that may wait for a client before its frames are dropped
_STALL_CHECK_SECONDS = 0.25


class Output:
    """Frames for a client that has stopped reading are dropped, and it gets a whole new one when it reads again."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._stalled = asyncio.Event()

    @property
    def stalled(self) -> bool:
        return self._stalled.is_set()

    def write(self, text: str) -> None:
        """For what must arrive, however far behind the client is."""
        self._link.send(text.encode(errors="replace"))

    def draw(self, frame: str) -> None:
        if not self.stalled:
            self.write(frame)
            if self._link.unsent_bytes > _BUFFERED:
                self._stalled.set()

    async def repaint_after_stalls(self, repaint: Callable[[], object]) -> None:
        """Runs for as long as the app does."""
        while True:
            await self._stalled.wait()
            while self._link.unsent_bytes:  # noqa: ASYNC110 - a socket has no event for being empty
                await asyncio.sleep(_STALL_CHECK_SECONDS)
            self._stalled.clear()
            repaint()
