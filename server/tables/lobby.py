"""All the tables on a server, and who is online."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Set

import msgspec
from msgspec.structs import replace

from paytable.core.records.history import History
from paytable.core.records.setup import Setup
from paytable.saves.accounts import Account
from paytable.saves.errors import UnreadableGame
from paytable.saves.hosted import Hosting
from paytable.saves.secrets import code_matches, new_code
from paytable.server.limits import Allowance, Limits, Refused
from paytable.server.storage import Storage
from paytable.server.tables import seating
from paytable.server.tables.notifier import Notifier
from paytable.server.tables.room import Room
from paytable.server.tables.thinkers import Thinkers
from paytable.server.tasks import Tasks

_FINISHED_LOADED = 50  # older finished games stay in the database, but not in memory or the lobby

log = logging.getLogger(__name__)


class Lobby:
    def __init__(self, storage: Storage, limits: Limits, notifier: Notifier) -> None:
        self.storage = storage
        self.limits = limits
        self.notifier = notifier
        self.tasks = Tasks()
        self.thinkers = Thinkers()
        self.chatter = Allowance(limits.chat_lines, 60)
        self.rooms: dict[int, Room] = {}
        self.listeners: set[Callable[[], object]] = set()
        """Told when anything that a lobby shows has changed."""
        self._names: dict[int, str] = {}
        self._online: Counter[int] = Counter()
        self._known: set[int] = set()
        self._adding = asyncio.Lock()

    @property
    def online(self) -> list[str]:
        return sorted(map(self.name_of, self._online), key=str.casefold)

    def is_online(self, account: int) -> bool:
        return account in self._online

    def name_of(self, account: int) -> str:
        return self._names.get(account, "someone")

    def enter(self, account: Account) -> None:
        self._names[account.id] = account.name
        self._online[account.id] += 1
        for room in self.rooms.values():
            room.reclaim_seats(account.id)
        self._presence_changed(account.id)

    def leave(self, account: Account) -> None:
        self._online -= Counter([account.id])
        self._presence_changed(account.id)

    def changed(self) -> None:
        for listener in list(self.listeners):
            listener()

    async def catch_up(self) -> list[Account]:
        """Take in what is in the database: at start-up, and after the host's commands. Returns every account."""
        accounts = await self.storage.do(self.storage.accounts.all)
        self._names |= {account.id: account.name for account in accounts}
        async with self._adding:
            listings = await self.storage.do(self.storage.tables.listings)
            finished = [game for game in listings if game.over]
            self._known.update(game.id for game in finished[_FINISHED_LOADED:])
            for game in reversed(listings):
                if game.id not in self._known:
                    await self._load(game.id)
        return accounts

    async def create(self, setup: Setup, hosting: Hosting) -> Room:
        async with self._adding:
            if hosting.creator is not None:
                self.check_room_for(hosting.creator)
            history = History(setup)
            game_id = await self.storage.do(self.storage.tables.host, history, hosting)
            self._known.add(game_id)
            self._forget_old_games()
            return self._add(Room(self, game_id, hosting, history, []))

    async def rematch(self, room: Room, account: int) -> Room:
        """The same people at a new table. Whoever asks first makes it, and the others are led to it."""
        async with room.seating:
            if not room.history.game.over or not room.belongs_to(account):
                raise Refused("only the players of a finished game can ask for a rematch")
            again = self.rooms.get(room.hosting.rematch or 0)
            if again is None:
                holders = room.hosting.holders
                hosting = replace(
                    room.hosting, creator=account, holders=(*holders[1:], holders[0]), code=new_code(2), rematch=None
                )
                again = await self.create(room.setup.rematch(room.history.game.winners()), hosting)
                await room.amend(rematch=again.id)
            return again

    async def remove(self, room: Room) -> None:
        """A game that has had a move is never deleted: no player's slip should cost everyone a campaign."""
        if room.history.steps:
            await room.amend(closed=True)
        else:
            await self.storage.do(self.storage.tables.delete, room.id)
        self.rooms.pop(room.id, None)
        room.close()

    async def pass_on_from(self, gone: Set[int]) -> None:
        for room in list(self.rooms.values()):
            await seating.pass_on_from(room, gone)

    def with_code(self, code: str) -> Room | None:
        return next((room for room in self.rooms.values() if code_matches(code, room.hosting.code)), None)

    def check_room_for(self, account: int) -> None:
        playing = sum(room.belongs_to(account) and not room.history.game.over for room in self.rooms.values())
        if playing >= self.limits.tables_per_player:
            raise Refused(f"you are at {playing} unfinished tables, which is the limit; finish, leave or close one")

    def halt(self) -> None:
        """Before the server sends everyone away, or their standing orders would play on without them."""
        self.notifier.silence()
        for room in self.rooms.values():
            room.halt()

    async def close(self) -> None:
        await self.tasks.stop()
        await asyncio.to_thread(self.thinkers.close)

    async def _load(self, game_id: int) -> None:
        tables = self.storage.tables

        def read() -> tuple[Hosting, History] | None:
            try:
                hosting = tables.hosting(game_id)
                return None if hosting.closed else (hosting, tables.load(game_id))
            except (UnreadableGame, msgspec.DecodeError, ValueError) as error:
                log.error("table %d is left out: %s", game_id, error)
                return None

        stored = await self.storage.do(read)
        chat = await self.storage.do(tables.chat, game_id)
        self._known.add(game_id)
        if stored:
            self._add(Room(self, game_id, *stored, chat), restarted=True)

    def _add(self, room: Room, *, restarted: bool = False) -> Room:
        self.rooms[room.id] = room
        room.run(restarted=restarted)
        self.changed()
        return room

    def _forget_old_games(self) -> None:
        finished = [room for room in self.rooms.values() if room.history.game.over and not room.listeners]
        for room in finished[:-_FINISHED_LOADED]:
            self.rooms.pop(room.id).close()

    def _presence_changed(self, account: int) -> None:
        for room in self.rooms.values():
            if account in room.hosting.holders:
                room.changed()
        self.changed()
