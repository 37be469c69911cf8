"""What a session needs from whatever shows it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from paytable.saves.settings import Settings

if TYPE_CHECKING:
    from paytable.session.practice.store import PracticeStore

T = TypeVar("T")


class Clock:
    """Real time. Tests put their own in its place."""

    def now(self) -> float:
        return monotonic()

    async def sleep(self, seconds: float, unless: asyncio.Event) -> None:
        """Until the time is up, or the event is set."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await unless.wait()


class Frontend(Protocol):
    clock: Clock

    @property
    def settings(self) -> Settings: ...

    @property
    def ascii_only(self) -> bool: ...

    async def change_settings(self, **changes: Any) -> None:
        """Apply changes now, and remember them. Raises PaytableError if they could not be stored."""

    async def compute(self, work: Callable[..., T], *args: Any) -> T:
        """Do heavy work without holding up the screen."""

    def practice_store(self) -> "PracticeStore":
        """The player's finished games, and how far they have got with practice."""
