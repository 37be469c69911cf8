"""Keys typed ahead. Textual hands each to the page on top, even if the key before it is about to change the page."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NoReturn

from textual import events
from textual.app import App

_LONGEST_WAIT = 5  # seconds, so that a page which is stuck cannot take the keyboard with it


class TypeAhead:
    """Waits apart from the app's own messages, so that quitting and resizing never stand in line behind keys."""

    def __init__(self, app: App[None], deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app = app
        self._deliver = deliver
        self._waiting: deque[events.Event] = deque()
        self._arrived = asyncio.Event()

    @property
    def busy(self) -> bool:
        return self._arrived.is_set()

    def add(self, event: events.Event) -> None:
        self._waiting.append(event)
        self._arrived.set()

    async def run(self) -> NoReturn:
        while True:
            await self._arrived.wait()
            while self._waiting and self._app.is_running:
                event = self._waiting.popleft()
                await self._deliver(event)
                if isinstance(event, events.Key):
                    with suppress(TimeoutError):
                        async with asyncio.timeout(_LONGEST_WAIT):
                            await self._finish_key()
            self._arrived.clear()

    async def _finish_key(self) -> None:
        """Follow a key from the focus up to the app, and then through any page that it opened or uncovered."""
        app, page = self._app, None
        while app.is_running and page is not app.screen:
            page = app.screen
            for node in (page.focused or page).ancestors_with_self:
                reached = asyncio.Event()
                if page.is_active and node.call_later(reached.set):
                    await reached.wait()
