"""What a table does about a person who keeps it waiting: tell the host's command, and run the turn timer."""

import asyncio
import math
from time import monotonic
from typing import TYPE_CHECKING, Any

from paytable.core.table.viewer import Prompt

if TYPE_CHECKING:
    from paytable.server.tables.room import Room

STAND_IN = "normal"
_RECONNECT_SECONDS = 120


class Absence:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._told_at: int | None = None
        self._timed: Prompt | None = None
        self._deadline = 0.0
        self._clock: asyncio.Task[Any] | None = None

    @property
    def timing(self) -> bool:
        return self._timed is not None

    @property
    def seconds_left(self) -> int:
        return max(0, math.ceil(self._deadline - monotonic()))

    async def after_restart(self) -> None:
        """A restart is nobody's absence: people get time to reconnect, and whoever was awaited is not told again."""
        room = self._room
        self._told_at = len(room.history.steps)
        room.table.excused = room.setup.people
        await asyncio.sleep(_RECONNECT_SECONDS)
        room.table.excused = frozenset()
        room.table.refresh()

    def review(self) -> None:
        """Call after any change at the table, or in who is connected."""
        room, lobby = self._room, self._room.lobby
        prompt = room.table.prompt
        holder = room.hosting.holders[prompt.seat] if prompt else None
        if prompt and holder is not None and not lobby.is_online(holder) and self._told_at != len(room.history.steps):
            self._told_at = len(room.history.steps)
            seat, game = room.setup.seats[prompt.seat].name, room.setup.kind.title
            lobby.tasks.start(
                lobby.notifier.waiting_for(player=lobby.name_of(holder), seat=seat, game=game, table=room.title)
            )
        timed = prompt if room.hosting.timer and self._someone_waits(holder) else None
        if timed != self._timed:
            self.stop()
            self._timed, self._deadline = timed, monotonic() + room.hosting.timer
            self._clock = lobby.tasks.start(self._run_out(timed.seat)) if timed else None

    def stop(self) -> None:
        if self._clock:
            self._clock.cancel()

    def _someone_waits(self, awaited: int | None) -> bool:
        """Someone whose own timer has run out does not count, or two idle terminals would play out the game."""
        room = self._room
        return any(
            holder is not None and holder != awaited and seat not in room.table.covered and room.lobby.is_online(holder)
            for seat, holder in enumerate(room.hosting.holders)
        )

    async def _run_out(self, seat: int) -> None:
        await asyncio.sleep(self._room.hosting.timer)
        self._room.table.covered[seat] = STAND_IN
        self._room.table.refresh()
