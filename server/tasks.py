"""Background work that belongs to the server, not to whichever player's screen set it off."""

import asyncio
import logging
from collections.abc import Coroutine
from contextvars import Context
from typing import Any

from paytable.core.table.store import StoreError

log = logging.getLogger(__name__)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        # An empty context: the caller's names its Textual app, and would keep that app alive after it has closed.
        task = asyncio.create_task(work, context=Context())
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    async def stop(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, StoreError):  # those are logged where they happen
            log.error("a background task failed", exc_info=error)
