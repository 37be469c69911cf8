"""Sends one channel's notices from the outbox."""

import logging
from collections.abc import Awaitable, Callable

from paytable.saves.notices import Channel, Due, Notice, Outbox
from paytable.server.notices.quiet_hours import is_quiet
from paytable.server.notices.sender import Message, NotSent, Sender
from paytable.server.storage import Storage

REMINDER_SECONDS = 86400
RETRY_SECONDS = (10, 60, 300, 900, 3600, 3 * 3600, 6 * 3600, 12 * 3600, 24 * 3600, 24 * 3600)

log = logging.getLogger(__name__)


class Courier:
    def __init__(
        self,
        storage: Storage,
        channel: Channel,
        sender: Sender,
        *,
        now: Callable[[], float],
        word: Callable[[Notice], Message],
        catch_up: Callable[[], Awaitable[None]],
    ) -> None:
        """`catch_up` brings the outbox up to date with the tables."""
        self._storage = storage
        self._outbox = Outbox(storage.database)
        self._channel = channel
        self._sender = sender
        self._now = now
        self._word = word
        self._catch_up = catch_up

    async def deliver(self) -> None:
        """Everything that is due. Raises StoreError."""
        for listed in await self._ready():
            # Read again, as the turn may have been played while the notices before it were sent.
            for due in await self._ready(only=listed.id):
                await self._attempt(due)

    async def _ready(self, only: int | None = None) -> list[Due]:
        await self._catch_up()
        now = self._now()
        found = await self._storage.do(self._outbox.due, self._channel, now, only)
        return [due for due in found if not (self._is_wanted(due) and _must_wait(due, now))]

    def _is_wanted(self, due: Due) -> bool:
        chosen = bool(due.choices.destination(self._channel)) and due.notice.kind not in due.choices.off
        return chosen and _is_still_true(due)

    async def _attempt(self, due: Due) -> None:
        try:
            if self._is_wanted(due):
                await self._sender.send(due.choices.destination(self._channel), self._word(due.notice))
        except Exception as error:  # whatever it is, one notice must not hold up those behind it
            again = 0 <= due.attempts < len(RETRY_SECONDS)
            outcome = "will be tried again" if again else "is given up"
            unforeseen = not isinstance(error, NotSent)
            log.warning("a notice about table %d %s: %s", due.notice.table, outcome, error, exc_info=unforeseen)
            if again:
                await self._storage.do(self._outbox.retry, due, self._now() + RETRY_SECONDS[due.attempts])
                return
        await self._storage.do(self._outbox.settle, due, self._now() + REMINDER_SECONDS)


def _is_still_true(due: Due) -> bool:
    """Word of a turn that has been played is not here to ask about: `turn_ended` takes it out of the outbox."""
    notice, hosting = due.notice, due.hosting
    if hosting.closed:
        return notice.kind in ("seat_lost", "result")
    if notice.kind == "stalled":
        return bool(hosting.stall_told or hosting.news or hosting.requests)  # each is cleared once it is seen to
    return notice.kind != "invited" or hosting.is_invited(notice.account)


def _must_wait(due: Due, now: float) -> bool:
    chases_on_holiday = due.notice.kind in ("reminder", "nudge") and now < due.holiday_until
    return chases_on_holiday or is_quiet(due.choices.quiet, now)
