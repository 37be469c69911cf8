"""What a table does about a person who keeps it waiting: tell the host's command, and run the turn timer."""

import asyncio
import math
from collections.abc import Container
from time import monotonic
from typing import Any

from paytable.core.table.table import Table
from paytable.core.table.viewer import Prompt
from paytable.saves.hosted import Hosting
from paytable.server.tables.presence import Presence
from paytable.server.tables.services import Services

STAND_IN = "normal"


def timer_runs(hosting: Hosting, awaited: int, presence: Presence, covered: Container[int] = ()) -> bool:
    """Only while another player is online. One whose own time has run out does not count, or two idle terminals
    would play out the game. Never by post, where nobody is expected within minutes."""
    if hosting.by_post:
        return False
    others = {holder for seat, holder in enumerate(hosting.holders) if seat not in covered} - {hosting.holders[awaited]}
    return bool(hosting.timer) and any(holder is not None and presence.is_online(holder) for holder in others)


class Absence:
    def __init__(self, table: Table, services: Services) -> None:
        self._table = table
        self._services = services
        self._notified_at: int | None = None  # how many moves had been made
        self._timed: Prompt | None = None
        self._deadline = 0.0
        self._clock: asyncio.Task[Any] | None = None
        self._grace: asyncio.Task[Any] | None = None

    @property
    def timing(self) -> bool:
        return self._timed is not None

    @property
    def seconds_left(self) -> int:
        return max(0, math.ceil(self._deadline - monotonic()))

    def has_work(self, hosting: Hosting) -> bool:
        """Whether a clock is running, or the awaited player would have to be notified if they left."""
        return self.timing or self._grace is not None or self._to_notify(hosting) is not None

    def mark_notified(self) -> None:
        """Whoever is awaited now is not to be notified again."""
        self._notified_at = len(self._table.history.steps)

    def allow_to_reconnect(self, seconds: float) -> None:
        """For a while nobody counts as away, as after a restart, so no order for "while I am away" is carried out."""
        self._table.count_as_present(self._table.setup.people)
        self._grace = self._services.tasks.start(self._end_grace(seconds))

    def review(self, hosting: Hosting, title: str) -> None:
        """Call after any change at the table, or in who is connected."""
        table, services, prompt = self._table, self._services, self._table.prompt
        holder = self._to_notify(hosting)
        if prompt and holder is not None and not services.presence.is_online(holder):
            self.mark_notified()
            player, seat = services.presence.name_of(holder), table.setup.seats[prompt.seat].name
            game = table.setup.kind.title
            services.tasks.start(services.notifier.waiting_for(player=player, seat=seat, game=game, table=title))
        timed = prompt if prompt and timer_runs(hosting, prompt.seat, services.presence, table.covered) else None
        if timed != self._timed:
            if self._clock:
                self._clock.cancel()
            self._timed, self._deadline = timed, monotonic() + hosting.timer
            self._clock = services.tasks.start(self._run_out(timed.seat, hosting.timer)) if timed else None

    def stop(self) -> None:
        for task in filter(None, (self._clock, self._grace)):
            task.cancel()

    def _to_notify(self, hosting: Hosting) -> int | None:
        prompt = self._table.prompt
        return hosting.holders[prompt.seat] if prompt and self._notified_at != len(self._table.history.steps) else None

    async def _run_out(self, seat: int, seconds: float) -> None:
        await asyncio.sleep(seconds)
        self._table.cover(seat, STAND_IN)

    async def _end_grace(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        self._grace = None
        self._table.count_as_present(frozenset())
