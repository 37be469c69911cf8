"""What the tables have to tell players. No call waits for a service; `account` is an account's ID."""

import asyncio
import sqlite3
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from paytable.core.records.setup import Setup
from paytable.core.table.store import StoreError
from paytable.saves.hosted import Enclosure
from paytable.saves.notices import Facts, Kind, Notice, Outbox, add_notice
from paytable.saves.table_summary import title_of
from paytable.server.notices.courier import Courier
from paytable.server.notices.sender import Message, Senders
from paytable.server.notices.subscriptions import Subscriptions
from paytable.server.notices.wording import message_of
from paytable.server.storage import Storage
from paytable.server.tasks import Tasks

T = TypeVar("T")

_ROUND_SECONDS = 5


class Word(NamedTuple):
    """What one player is to hear of a change at a table."""

    account: int
    kind: Kind
    detail: str
    """For a nudge or an invitation, who it is from. Otherwise a sentence."""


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
        # The tables that may have unsent word of a turn. With no service, no other has anything to drop.
        self._turns: dict[int, Notice | None] = dict.fromkeys(self._outbox.tables_with_a_turn())

    def turn_began(self, account: int, table_id: int, title: str, key: str | int) -> None:
        """Told once for each `key`, even across a restart, and reminded after a day. A new key ends the last turn."""
        turn = Notice(account, table_id, "turn", Facts(title, key=str(key)))
        if self._turns.get(table_id) != turn and (self._channels or table_id in self._turns):
            self._turns[table_id] = turn
            self._later(partial(self._outbox.begin_turn, turn, self._channels, self._now()))

    def turn_ended(self, table_id: int) -> None:
        """Whatever has not yet been sent about the turn is dropped."""
        if self._channels or table_id in self._turns:
            self._turns.pop(table_id, None)
            self._later(partial(self._outbox.end_turn, table_id))

    async def enclose(self, words: Sequence[Word], setup: Setup, save: Callable[[Enclosure | None], T]) -> T:
        """Save a change to a table and word of it in one transaction, so that a crash leaves both or neither.

        `setup` is the table's. Raises StoreError.
        """
        if not (words and self._channels):
            return await self._storage.do(save, None)

        def add(db: sqlite3.Connection, table_id: int) -> None:
            title = title_of(table_id, setup.game, setup.title)
            for account, kind, detail in words:
                add_notice(db, Notice(account, table_id, kind, Facts(title, detail)), self._channels, self._now())

        await self._store()  # or the end of an earlier turn could take a nudge with it
        saved = await self._storage.do(save, add)
        self._wake_couriers()
        return saved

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

    def _later(self, write: Callable[[], None]) -> None:
        self._unstored.append(write)
        self._tasks.start(self._store())
        self._wake_couriers()

    def _wake_couriers(self) -> None:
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
