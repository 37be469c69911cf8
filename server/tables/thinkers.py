"""Heavy thinking, kept out of the process that draws everyone's screen."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, TypeVar

from paytable.core.ai.bot import SEARCHING_LEVELS
from paytable.core.ai.workers import usable_cores, worker_pool
from paytable.core.engine.game import Game
from paytable.core.table.autoplay import bot_move

T = TypeVar("T")

log = logging.getLogger(__name__)


class Thinkers:
    """Work is taken in turn, and every piece of it is short, so no table or review can hold up another for long."""

    def __init__(self) -> None:
        self._pool = _new_pool()

    async def compute(self, work: Callable[..., T], *args: Any) -> T:
        loop, pool = asyncio.get_running_loop(), self._pool
        try:
            return await loop.run_in_executor(pool, work, *args)
        except BrokenExecutor:
            if pool is self._pool:
                log.error("a worker process died; starting new ones")
                self._pool = _new_pool()
            return await loop.run_in_executor(self._pool, work, *args)

    async def think(self, level: str, seed: int, game: Game) -> str:
        if level in SEARCHING_LEVELS:
            return await self.compute(bot_move, level, seed, game)
        return bot_move(level, seed, game)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    return worker_pool(max(1, min(4, usable_cores() - 1)), nice=True)
