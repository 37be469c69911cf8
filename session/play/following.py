"""Keeps a viewer up with its table: each new move is shown in turn, and then the prompt."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NoReturn

from paytable.session.frontend import Frontend
from paytable.session.play.playback import Playback
from paytable.session.play.venue import Venue

_FRAME_SECONDS = 1 / 20  # the most often that a table which is still moving is drawn


class Following:
    def __init__(
        self,
        venue: Venue,
        frontend: Frontend,
        playback: Playback,
        *,
        show_next_move: Callable[[], Awaitable[None]],
        come_to_rest: Callable[[], None],
    ) -> None:
        """`come_to_rest` is called when there is no move left to show."""
        self.watching = True
        """Whether the game is on screen."""
        self.at_rest = False
        """Whether it is waiting for `wake`."""
        self._table, self._viewer, self._frontend, self._playback = venue.table, venue.viewer, frontend, playback
        self._show_next_move, self._come_to_rest = show_next_move, come_to_rest
        self._woken = asyncio.Event()
        self._draw_by: float | None = None  # even if the table is still moving then
        self.wake = self._woken.set
        """Say that there may be something new to show."""

    @property
    def idle(self) -> bool:
        return self.at_rest and not self._woken.is_set()

    def drawn(self) -> None:
        """Say that a frame has just been shown, so that the next can wait."""
        self._draw_by = None

    async def run(self) -> NoReturn:
        table, playback, clock = self._table, self._playback, self._frontend.clock
        while True:
            self._woken.clear()
            self.at_rest = False
            while playback.behind and self.watching:
                await self._show_next_move()
            table.report(self._viewer, playback.moment.moves, watching=self.watching)
            self._draw_by = self._draw_by or clock.now() + _FRAME_SECONDS
            if self.watching and table.busy and (wait := self._draw_by - clock.now()) > 0:
                await clock.sleep(wait, self._woken)  # it is likely to have more to show in a moment
                continue
            if self.watching:
                self._come_to_rest()
            self.at_rest, self._draw_by = True, None
            await self._woken.wait()
