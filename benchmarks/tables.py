"""A server with people at many tables, on loopback. The clients run in this process, and the server in its own."""

import asyncio
import os
import re
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import paytable.server  # noqa: F401 - quiets a warning of asyncssh's  # isort: skip
import asyncssh
import psutil

from benchmarks.builds import store_with_release
from tests.games import history_of
from tests.server.clients import dial, eventually, new_key

SEATS = 4
SIZE = (100, 30)
TURN_SECONDS = 4
AT_REST_SECONDS = 0.8  # without output: longer than any beat at the fast pace, so a prompt is open

_STORE_TABLES = """
import sys
from paytable.saves.accounts import Accounts
from paytable.saves.hosted import HostedTables, Hosting, server_database
from tests.games import history_of

database = server_database()
accounts = Accounts(database)
ids = [accounts.create(f"P{number}", "", key).id for number, key in enumerate(sys.argv[1:])]
for account in ids:
    accounts.set_settings(account, '{"pace": "fast", "bell": false, "lessons": false}')
for table in range(len(ids) // 4):
    holders = tuple(ids[4 * table : 4 * table + 4])
    history = history_of(players=("human",) * 4, months=12, seed=table)
    HostedTables(database).host(history, Hosting(creator=holders[0], holders=holders, started=True))
database.close()
"""


class Client(asyncssh.SSHClientSession):
    """Counts bytes, without the cost of emulating a terminal."""

    def __init__(self):
        self.received, self.recent, self.heard_at, self.drawn = 0, b"", 0.0, asyncio.Event()

    async def connect(self, port, key):
        self.connection = await dial(port, key)
        self.channel, _ = await self.connection.create_session(
            lambda: self, term_type="xterm-256color", term_size=SIZE, encoding=None
        )
        await eventually(lambda: b"Online" in self.recent)
        await self.press(b"\r")
        await eventually(lambda: b"Chat" in self.recent and b"Net worth" in self.recent)
        return self

    def data_received(self, data, datatype):
        self.received += len(data)
        self.recent, self.heard_at = self.recent[-60_000:] + data, time.perf_counter()
        self.drawn.set()

    async def press(self, key):
        """Seconds to the first byte back."""
        self.recent = b""
        self.drawn.clear()
        start = time.perf_counter()
        self.channel.write(key)
        await self.drawn.wait()
        return time.perf_counter() - start

    async def at_rest(self):
        while (wait := self.heard_at + AT_REST_SECONDS - time.perf_counter()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(wait)


@dataclass
class Served:
    process: psutil.Process
    port: int
    database: sqlite3.Connection
    keys: list
    clients: list = field(default_factory=list)
    waits: list = field(default_factory=list)
    """Seconds from each key that made a move to the first byte back."""

    @property
    def turns(self):
        return self.database.execute("SELECT count(*) FROM moves WHERE move = 'roll'").fetchall()[0][0]

    @property
    def megabytes(self):
        return self.process.memory_info().rss / 2**20

    @property
    def cpu_seconds(self):
        return sum(self.process.cpu_times()[:2])

    @property
    def bytes_sent(self):
        return sum(client.received for client in self.clients)

    async def seat_everyone(self):
        self.clients = [await Client().connect(self.port, key) for key in self.keys]
        await asyncio.sleep(2)

    async def play_for(self, seconds):
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds), asyncio.TaskGroup() as group:
                for table in range(len(self.clients) // SEATS):
                    group.create_task(self._play(table, self.clients[SEATS * table :][:SEATS]))

    async def _play(self, table, clients):
        """A turn every few seconds, with Enter for each of its prompts."""
        history = history_of(players=("human",) * SEATS, months=12, seed=table)
        await asyncio.sleep(Random(table).random() * TURN_SECONDS)
        due, month = time.perf_counter(), 1
        while not history.game.over:
            client = clients[history.game.awaited]
            await client.at_rest()
            if history.game.month > month:
                month += 1
                await asyncio.gather(*(each.press(b" ") for each in clients))  # past the statement
                await client.at_rest()
            if history.game.stage == "roll":
                await asyncio.sleep(due - time.perf_counter())
                due += TURN_SECONDS
            self.waits.append(await client.press(b"\r"))
            await client.at_rest()
            query = "SELECT move, made_by FROM moves WHERE game_id = ? AND number >= ? ORDER BY number"
            for move in self.database.execute(query, (table + 1, len(history.steps))).fetchall():
                history.play(*move)


@contextmanager
def served(build, tables):
    keys = [new_key() for _ in range(SEATS * tables)]
    limits = ["--limit", "connections=1000", "--limit", "connections-per-address=1000"]
    with tempfile.TemporaryDirectory() as home:
        store_with_release(home, _STORE_TABLES, *(key.get_fingerprint() for key in keys))
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "env": os.environ | {"PAYTABLE_HOME": home}}
        with subprocess.Popen(
            [*build.command, "serve", "--port", "0", *limits], text=True, cwd=home, **options
        ) as server:
            try:
                port = int(re.search(r":(\d+)", server.stdout.readline())[1])
                with closing(sqlite3.connect(Path(home, "server", "server.db"))) as database:
                    yield Served(psutil.Process(server.pid), port, database, keys)
            finally:
                server.kill()
