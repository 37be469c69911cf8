"""A lobby with no way in and no screens, on a real database, whose time passes only when a test says so."""

import asyncio
import time
from contextlib import asynccontextmanager

import pytest

from paytable.core.ai import make_bot
from paytable.core.table.table import THROW
from paytable.core.table.viewer import Viewer
from paytable.saves.hosted import HostedTables, Hosting, server_database
from paytable.server import limits
from paytable.server.player import Player
from paytable.server.storage import Storage
from paytable.server.tables import clock, lobby, room
from paytable.server.tables.notifier import Notifier
from tests.games import setup_of

FOX, OWL, HARE, MOLE = 1, 2, 3, 4
SEED = 2  # no early doubles in Payout!, which would leave a turn without a choice
_NAMES = {FOX: "Fox", OWL: "Owl", HARE: "Hare", MOLE: "Mole"}


class Told(list):
    """Stands where the post does, and keeps each call as (kind, account, detail)."""

    def turn_ended(self, table_id):
        self.append(("turn_ended", None, table_id))

    async def stored(self):
        pass

    def turn_began(self, account, _table_id, _title, key):
        self.append(("turn_began", account, key))

    async def enclose(self, words, _setup, save):
        saved = await self.storage.do(save, None)
        self.extend((kind, account, detail) for account, kind, detail in words)
        return saved

    def of(self, kind):
        return [(account, last) for each, account, last in self if each == kind]

    def who(self, kind):
        return [account for account, _ in self.of(kind)]


class Club:
    def __init__(self):
        self.now, self.told, self.replayed = time.time(), Told(), []
        self.storage = self.told.storage = Storage(server_database())
        self.accounts = {id_: self.storage.accounts.create(name, "", None) for id_, name in _NAMES.items()}

    async def start(self, **chosen):
        self.lobby = lobby.Lobby(self.storage, limits.Limits(**chosen), Notifier(()), self.told)
        await self.lobby.catch_up()
        await self.rest()

    async def restart(self, *, down_for=0, crash=False, **chosen):
        """No table is in memory afterwards, unless it has something to do."""
        await self.rest()
        self.lobby.halt()
        if crash:
            await self.lobby.tasks.stop()
        else:
            for each in self.lobby.rooms.values():  # as when they are put away
                self.storage.tables.set_turn(each.id, each.history)
            await self.lobby.close()
        self.now += down_for
        self.replayed.clear()
        await self.start(**chosen)

    async def rest(self):
        """Until nothing more happens by itself."""
        for _ in range(3):
            async with asyncio.timeout(20):
                while any(map(_at_work, self.lobby.rooms.values())):
                    await self.storage.do(int)
            await self.storage.do(int)

    async def wait(self, seconds):
        await self.rest()
        self.now += seconds
        await self.lobby.look_at_clocks()
        await self.rest()

    async def table(self, *seats, game="payout", options=None, seed=SEED, **terms):
        """Each seat is an account, an AI level, or None for an open one. By post, unless the terms say otherwise."""
        holders = tuple(seat if isinstance(seat, int) else None for seat in seats)
        players = [seat if isinstance(seat, str) else "human" for seat in seats]
        names = [_NAMES.get(holder, f"Seat {number}") for number, holder in enumerate(holders)]
        setup = setup_of(game, players, seed=seed, names=names, **(options or {}))
        usual = {"creator": next(filter(None, holders), None), "holders": holders, "started": True, "by_post": True}
        made = await self.lobby.create(setup, Hosting(**usual | terms))
        await self.rest()
        return made

    def player(self, account):
        return Player(self.accounts[account], self.lobby, None)

    def listed(self, table):
        return self.lobby.directory.get(table.id)

    @asynccontextmanager
    async def visit(self, table, account):
        at = await self.lobby.open(table.id)
        viewer = Viewer(frozenset(), lambda: None, watching=False)
        at.table.sit(viewer)
        at.arrive(account, viewer)
        await self.rest()
        yield at, viewer
        viewer.seen = len(at.history.steps)
        at.depart(viewer)
        at.table.leave(viewer)
        await self.rest()

    async def play(self, table, account):
        """One visit, for one turn. Returns the first move that they made."""
        async with self.visit(table, account) as (at, viewer):
            game, made, bot = at.history.game, [], make_bot("greedy", 1)
            chapter = game.chapter
            while (prompt := at.table.prompt) and prompt.seat in viewer.seats and game.chapter == chapter:
                made.append(THROW if game.to_move is None else bot.choose(game))
                assert at.table.answer(viewer, prompt.number, made[-1])
                await at.table.settled()
        return made[0]

    async def play_out(self, table):
        """Whoever is awaited visits, until the end. Returns each visit's account and first move."""
        visits = []
        while not self.listed(table).over:
            account = self.listed(table).awaited_account
            visits.append((account, await self.play(table, account)))
        return visits


def _at_work(each):
    running = each.hosting.started and not each.closed
    return each.seating.locked() or (running and (each.table.busy or each.review_due.is_set()))


@pytest.fixture
async def club(monkeypatch):
    club, load = Club(), HostedTables.load
    for module, name in ((clock, "time"), (clock, "monotonic"), (limits, "monotonic")):
        monkeypatch.setattr(module, name, lambda: club.now)
    monkeypatch.setattr(lobby, "_RECONNECT_SECONDS", 0)
    monkeypatch.setattr(room, "_AI_REST", 0)
    monkeypatch.setattr(HostedTables, "load", lambda self, game: club.replayed.append(game) or load(self, game))
    await club.start()
    yield club
    club.lobby.halt()
    await club.lobby.close()
    club.storage.database.close()
