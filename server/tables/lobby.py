"""All the tables on a server. A table's game is in memory only while someone has it open or it has something to do."""

import asyncio
import logging
from collections.abc import Sequence, Set
from contextlib import suppress
from functools import partial
from time import monotonic

from paytable.core.records.history import History
from paytable.core.records.setup import Setup
from paytable.core.table.store import StoreError
from paytable.saves.accounts import Account
from paytable.saves.errors import NoSuchGame, UnreadableGame
from paytable.saves.hosted import Hosting
from paytable.saves.table_summary import TableSummary, read_summaries
from paytable.server.limits import Allowance, Limits, Refused
from paytable.server.notices.post import Post, Word
from paytable.server.storage import Storage
from paytable.server.tables import announcing, leaving, rematches, seating, sittings
from paytable.server.tables.absence import timer_runs
from paytable.server.tables.clock import DAY, Clock
from paytable.server.tables.directory import Directory
from paytable.server.tables.notifier import Notifier
from paytable.server.tables.presence import Presence
from paytable.server.tables.room import Room
from paytable.server.tables.services import Services
from paytable.server.tables.thinkers import Thinkers
from paytable.server.tables.unread import Unread
from paytable.server.tasks import Tasks

_RECONNECT_SECONDS = 120
_IDLE_SECONDS = 60
_CLOCK_SECONDS = 60

log = logging.getLogger(__name__)


class Lobby:
    def __init__(self, storage: Storage, limits: Limits, notifier: Notifier, notices: Post) -> None:
        self.storage = storage
        self.limits = limits
        self.notices = notices
        self.tasks = Tasks()
        self.thinkers = Thinkers()
        self.presence = Presence()
        self.directory = Directory(limits.tables_per_player)
        self.clock = Clock(storage)
        self.unread = Unread(storage, self.presence, self.directory)
        self.rooms: dict[int, Room] = {}
        """The tables that are in memory."""
        self._services = Services(
            storage,
            limits,
            notifier,
            notices,
            self.tasks,
            self.thinkers,
            self.presence,
            self.directory,
            self.clock,
            self.unread,
            chat_allowance=Allowance(limits.chat_lines, 60),
            invitation_allowance=Allowance(limits.invitations, DAY),
            pair_allowance=Allowance(limits.invitations_to_one, DAY),
        )
        self._known: set[int] = set()  # with those that are closed or unreadable, so that each is read once
        self._reconnect_by: dict[int, float] = {}
        self._opened_at: dict[int, float] = {}
        self._loading = asyncio.Lock()
        self._halted = False
        self._clocks_started = False

    def enter(self, account: Account) -> None:
        self.presence.connect(account)
        for room in self.rooms.values():
            room.reclaim_seats(account.id)
        self._presence_changed(account.id)
        self.tasks.start(self.unread.count_for([account.id]))
        for table in self.directory:
            if account.id in table.hosting.holders and table.id not in self.rooms and self._has_work(table):
                self.tasks.start(self._load(table.id))

    def leave(self, account: Account) -> None:
        self.presence.disconnect(account)
        self._presence_changed(account.id)

    async def catch_up(self) -> list[Account]:
        """Take in what is in the database: at start-up, and after the host's commands. Returns every account."""
        accounts = await self.storage.do(self.storage.accounts.all)
        self.presence.learn_names(accounts)
        async with self._loading:
            found = await self.storage.do(read_summaries, self.storage.tables, self._known)
            self._known.update(found)
            deadline = monotonic() + _RECONNECT_SECONDS
            for table_id, table in found.items():
                if isinstance(table, Exception):
                    log.error("table %d is left out: %s", table_id, table)
                elif table:
                    self.directory.put(table)
                    self._reconnect_by[table_id] = deadline
            if not self._clocks_started:
                await self.clock.start(table.hosting for table in self.directory)
                self._clocks_started = True
                self.tasks.start(self._keep_time())
        for table in found.values():
            if isinstance(table, TableSummary) and (self._has_work(table) or announcing.may_be_due(table, self.clock)):
                await self._load(table.id)
        return accounts

    async def open(self, table_id: int) -> Room:
        """Raises Refused or StoreError. Add a listener to the room, or it may be put away after a minute."""
        room = await self._load(table_id)
        if room is None:
            raise Refused("that table has been closed, or its game cannot be read")
        return room

    async def history_of(self, table_id: int) -> History:
        """For a look at a game, which does not keep it in memory. Raises PaytableError."""
        room = self.rooms.get(table_id)
        return room.history if room else await self.storage.do(self.storage.tables.load, table_id)

    async def create(self, setup: Setup, hosting: Hosting, tell: Sequence[Word] = ()) -> Room:
        async with self._loading:
            if hosting.creator is not None:
                self.directory.check_limit(hosting.creator)
            history = History(setup)
            table_id = await self.notices.enclose(tell, setup, partial(self.storage.tables.host, history, hosting))
            self._known.add(table_id)
            listed = TableSummary.of(table_id, hosting, history, self.clock.now())
            return self._run(Room(self._services, listed, history, [], {}))

    async def rematch(self, room: Room, account: int) -> Room:
        """Whoever asks first makes the table, and the others are invited. For them, asking is accepting."""
        return await rematches.ask(room, account, self.create, self.open)

    async def close_table(self, table_id: int) -> None:
        """For the host. Does nothing if it is closed already. Raises StoreError."""
        if room := await self._load(table_id):
            await seating.close_for_host(room)

    async def remove_account(self, account: int) -> None:
        """Their seats go to an AI and their tables to an heir. Safe to repeat. Raises StoreError."""
        for table in self.directory:
            if table.hosting.concerns(account) and not table.over and (room := await self._load(table.id)):
                await leaving.for_good(room, account)

    async def set_holiday(self, account: int, days: int) -> None:
        """Stop their clocks for this many days from now; 0 ends a holiday. Raises Refused or StoreError."""
        await self.clock.set_holiday(account, days)
        await self.look_at_clocks()

    async def look_at_clocks(self) -> None:
        """Wake each table whose clock has run out, or is to start or stop. The lobby does this every minute."""
        for table in self.directory:
            if sittings.needs_review(table, self.clock, notices_too=True) and (room := await self._load(table.id)):
                room.review_due.set()
        await self._save_uptime()
        self.directory.announce()

    async def pass_on_from(self, gone: Set[int]) -> None:
        """Give each table whose creator is one of these accounts to its next player."""
        for table in self.directory:
            if table.hosting.heir(gone) is not None and (room := await self._load(table.id)):
                await seating.pass_on_from(room, gone)

    def halt(self) -> None:
        """Before the server sends everyone away, or their standing orders would play on without them."""
        self._halted = True
        self._services.notifier.silence()
        for room in self.rooms.values():
            room.halt()

    async def close(self) -> None:
        await self.tasks.stop()
        with suppress(StoreError):  # logged by the storage
            await self._save_uptime()
        await asyncio.to_thread(self.thinkers.close)

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(_CLOCK_SECONDS)
            with suppress(StoreError):  # logged by the storage
                await self.look_at_clocks()

    async def _save_uptime(self) -> None:
        """Only while a clock runs, so that a quiet server leaves its disk alone."""
        current = (table.hosting.sitting for table in self.directory)
        if self._clocks_started and any(each and each.counted_from is not None for each in current):
            await self.clock.save()

    def _has_work(self, table: TableSummary) -> bool:
        """Whether it has moves to make, a timer to run or a sitting to see to, although nobody has it open."""
        if sittings.needs_review(table, self.clock):
            return True
        if table.awaited_seat is None:
            return table.hosting.started and table.turn.plays_on
        return timer_runs(table.hosting, table.awaited_seat, self.presence)

    async def _load(self, table_id: int) -> Room | None:
        if table_id not in self.rooms:
            async with self._loading:
                if table_id not in self.rooms and (table := self.directory.get(table_id)):
                    await self._read(table)
        room = self.rooms.get(table_id)
        if room is None or room.closed:
            return None
        self._opened_at[table_id] = monotonic()
        return room

    async def _read(self, table: TableSummary) -> None:
        tables = self.storage.tables

        def replay() -> History | None:
            try:
                return tables.load(table.id)
            except (UnreadableGame, NoSuchGame) as error:
                log.error("table %d is left out: %s", table.id, error)
                return None

        history = await self.storage.do(replay)
        if history is None:
            self.directory.remove(table.id)
            return
        chat = await self.storage.do(tables.chat, table.id)
        room = Room(self._services, table, history, chat, await self.storage.do(self.storage.visits.to, table.id))
        if table.hosting.started:
            if table.awaited_seat not in table.open_seats:  # they were notified before it was put away
                room.absence.mark_notified()
            if (grace := self._reconnect_by.pop(table.id, 0) - monotonic()) > 0 and not table.hosting.by_post:
                room.absence.allow_to_reconnect(grace)
        self._run(room)

    def _run(self, room: Room) -> Room:
        self.rooms[room.id], self._opened_at[room.id] = room, monotonic()
        if self.directory.get(room.id) is None:
            self.directory.put(room.summary())
        if not self._halted:
            room.run()
            room.until_halted(sittings.attend(room))
        self.tasks.start(self._put_away_when_idle(room))
        return room

    async def _put_away_when_idle(self, room: Room) -> None:
        while not room.closed:
            await asyncio.sleep(_IDLE_SECONDS / 4)
            if room.idle and monotonic() - self._opened_at[room.id] >= _IDLE_SECONDS:
                break
        del self.rooms[room.id], self._opened_at[room.id]
        room.halt()
        if not room.closed:
            self.directory.put(room.summary_unattended())
            await self.storage.do(self.storage.tables.set_turn, room.id, room.history)

    def _presence_changed(self, account: int) -> None:
        for room in self.rooms.values():
            if account in room.hosting.holders:
                room.changed()
        self.directory.announce()
