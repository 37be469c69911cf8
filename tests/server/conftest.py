import pytest

from paytable.core.records.history import History
from paytable.saves import secrets
from paytable.saves.hosted import Hosting, server_database
from paytable.saves.settings import Settings, format_settings
from paytable.server.limits import Limits
from paytable.server.server import Server
from tests.games import setup_of
from tests.server.clients import PASSWORD, Client, new_key
from tests.server.listeners import Listener
from tests.server.short_cuts import QUICK_SCRYPT


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    monkeypatch.setattr(secrets, "SCRYPT_COST", QUICK_SCRYPT)


class Host:
    """A real server on loopback, with short cuts for what a test is not about."""

    def __init__(self):
        self.keys, self.ids, self.clients, self.server = {}, {}, [], None

    async def start(self, *, is_open=False, on_wait=(), senders=None, public=None, **limits):
        self.server = Server(server_database(), Limits(**limits), is_open=is_open, on_wait=on_wait, senders=senders)
        self.port = await self.server.start("127.0.0.1", 0, public)
        self.tables, self.accounts = self.server.lobby, self.server.storage.accounts
        return self

    async def stop(self):
        for client in self.clients:
            client.connection.abort()
        if self.server:
            await self.server.stop()
            self.server.storage.database.close()

    async def restart(self, **options):
        await self.server.stop()
        self.server.storage.database.close()
        await self.start(**options)

    def enrol(self, name, pace="instant"):
        if name not in self.ids:
            self.keys[name] = new_key()
            account = self.accounts.create(name, secrets.hash_password(PASSWORD), self.keys[name].get_fingerprint())
            self.accounts.set_settings(account.id, format_settings(Settings(pace=pace, lessons=False)))
            self.ids[name] = account.id
        return self.ids[name]

    async def connect(self, key=None, **options):
        self.clients.append(await Client.connect(self.port, key, **options))
        return self.clients[-1]

    async def lobby(self, name, **options):
        self.enrol(name)
        client = await self.connect(self.keys[name], **options)
        await client.shows("Online (")
        return client

    async def at_table(self, name, **options):
        client = await self.lobby(name, **options)
        await client.enter_table()
        return client

    async def table(self, game="payout", seats=("Fox", "Owl"), *, history=None, options=None, **hosting):
        """Each seat is a player's name, an AI level, or None for an open one."""
        holders = tuple(self.enrol(seat) if seat and seat.istitle() else None for seat in seats)
        players = [seat if seat and seat.islower() else "human" for seat in seats]
        history = history or History(setup_of(game, players, seed=3, **(options or {})))
        await self.tables.catch_up()
        creator = next(filter(None, holders), None)
        terms = Hosting(**{"creator": creator, "holders": holders, "started": True} | hosting)
        if not history.steps:
            return await self.tables.create(history.setup, terms)
        game_id = self.server.storage.tables.host(history, terms)
        await self.tables.catch_up()
        return await self.tables.open(game_id)


@pytest.fixture
async def host():
    """Not yet started, for tests that set limits or options."""
    host = Host()
    yield host
    await host.stop()


@pytest.fixture
async def served(host):
    return await host.start()


@pytest.fixture
def listen(host):
    """Connects in the plain mode. Every transcript is checked at the end."""
    listeners = []

    async def listen(name=None, then="Lobby.", **options):
        listeners.append(await Listener.connect(host, name, **options))
        await listeners[-1].hears(then if name else "Have you played here before?")
        return listeners[-1]

    yield listen
    for listener in listeners:
        print(listener.text)  # for `pytest -rP`, to be read as a listener would
        listener.check()
