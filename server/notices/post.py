"""What the tables have to tell players. Their calls return at once and never raise; `account` is an account's ID."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from paytable.core.table.store import StoreError
from paytable.saves.notices import Facts, Kind, Notice, Outbox
from paytable.server.notices.courier import Courier
from paytable.server.notices.sender import Message, Senders
from paytable.server.notices.subscriptions import Subscriptions
from paytable.server.notices.wording import message_of
from paytable.server.storage import Storage
from paytable.server.tasks import Tasks

_ROUND_SECONDS = 5


class Post:
    def __init__(self, storage: Storage, senders: Senders | None = None, now: Callable[[], float] = time.time) -> None:
        senders = senders or {}
        self.subscriptions = Subscriptions(storage, senders, now)
        self._storage = storage
        self._outbox = Outbox(storage.database)
        self._channels = list(senders)
        self._now = now
        self._couriers = {
            Courier(storage, channel, sender, now=now, word=self._word, catch_up=self._store): asyncio.Event()
            for channel, sender in senders.items()
        }
        self._tasks = Tasks()
        self._unstored: deque[Callable[[], None]] = deque()
        self._storing = asyncio.Lock()
        # The tables that may have unsent word of a turn. They spare the disk the calls that would change nothing.
        self._turns: dict[int, Notice | None] = dict.fromkeys(self._outbox.tables_with_a_turn())

    def turn_began(self, account: int, table_id: int, title: str, key: str | int) -> None:
        """Told once for each `key`, even across a restart, and reminded after a day. A new key ends the last turn."""
        turn = Notice(account, table_id, "turn", Facts(title, key=str(key)))
        if self._turns.get(table_id) != turn and (self._channels or table_id in self._turns):
            self._turns[table_id] = turn
            self._later(partial(self._outbox.begin_turn, turn, self._channels, self._now()))

    def turn_ended(self, table_id: int) -> None:
        """Whatever has not yet been sent about the turn is dropped."""
        if table_id in self._turns:
            del self._turns[table_id]
            self._later(partial(self._outbox.end_turn, table_id))

    def nudge(self, account: int, table_id: int, title: str, by: str) -> None:
        """The table limits how often."""
        if self._channels:
            self._turns.setdefault(table_id)
        self._add(account, table_id, "nudge", Facts(title, by))

    def invited(self, account: int, table_id: int, title: str, by: str) -> None:
        self._add(account, table_id, "invited", Facts(title, by))

    def seat_lost(self, account: int, table_id: int, title: str, why: str) -> None:
        """`why` is a sentence, here and below."""
        self._add(account, table_id, "seat_lost", Facts(title, why))

    def stalled(self, account: int, table_id: int, title: str, why: str) -> None:
        self._add(account, table_id, "stalled", Facts(title, why))

    def result(self, account: int, table_id: int, title: str, verdict: str) -> None:
        self.turn_ended(table_id)
        self._add(account, table_id, "result", Facts(title, verdict))

    def start(self, way_in: str) -> None:
        """Start sending. `way_in` is what a player types to reach the server."""
        self.subscriptions.way_in = way_in
        for courier, news in self._couriers.items():  # a task each, so that a slow service delays only its own
            self._tasks.start(self._make_rounds(courier, news))

    async def stored(self) -> None:
        """Wait for the disk before noting that someone has been told, so that a crash in between loses no notice."""
        with suppress(StoreError):  # logged by the storage
            await self._store()

    async def stop(self) -> None:
        await self.stored()
        await self._tasks.stop()

    async def deliver(self) -> None:
        """One round, in place of `start`. Raises StoreError."""
        await self._store()
        for courier in self._couriers:
            await courier.deliver()

    def _word(self, notice: Notice) -> Message:
        return message_of(notice, self.subscriptions.way_in, self._storage.web_address)

    def _add(self, account: int, table_id: int, kind: Kind, facts: Facts) -> None:
        if self._channels:
            self._later(partial(self._outbox.add, Notice(account, table_id, kind, facts), self._channels, self._now()))

    def _later(self, write: Callable[[], None]) -> None:
        self._unstored.append(write)
        self._tasks.start(self._store())
        for news in self._couriers.values():
            news.set()

    async def _store(self) -> None:
        """In the order of the calls. What the disk refuses stays in the queue for the next round."""
        async with self._storing:
            while self._unstored:
                write = self._unstored.popleft()
                try:
                    await self._storage.do(write)
                except StoreError:
                    self._unstored.appendleft(write)
                    raise

    async def _make_rounds(self, courier: Courier, news: asyncio.Event) -> None:
        while True:
            news.clear()
            with suppress(StoreError):
                await courier.deliver()
            with suppress(TimeoutError):
                async with asyncio.timeout(_ROUND_SECONDS):
                    await news.wait()
