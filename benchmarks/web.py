"""What a browser's connection costs the server, beside an SSH client's: two servers play the same games at once."""

import asyncio
import re
import sqlite3
import subprocess
from contextlib import closing, contextmanager

import aiohttp
import psutil

from benchmarks.harness import report, scratch_library
from benchmarks.tables import SEATS, SIZE, Client, Served
from paytable.saves.accounts import Accounts
from paytable.saves.hosted import HostedTables, Hosting, server_database
from paytable.saves.settings import Settings, format_settings
from paytable.saves.tokens import Tokens
from tests.games import history_of
from tests.server.clients import dial, eventually, new_key
from tests.server.process import serving

TABLES = 6
SECONDS = 60
MOST = 1.2


class Ssh(Client):
    """Asks for true color, as a browser gets. Cutting it down would add to SSH's cost."""

    async def connect(self, port, key):
        self.connection = await dial(port, key)
        self.channel, _ = await self.connection.create_session(
            lambda: self, term_type="xterm-direct", term_size=SIZE, encoding=None
        )
        await eventually(lambda: b"Online" in self.recent)
        await self.press(b"\r")
        await eventually(lambda: b"Chat" in self.recent and b"Net worth" in self.recent)
        return self


class Tab(Client):
    """Does what the page does, short of drawing."""

    async def open(self, url, token, table):
        self.channel = self
        self.session = aiohttp.ClientSession(url, headers={"Origin": url}, cookie_jar=aiohttp.CookieJar(unsafe=True))
        await self.session.post("/links/spend", json={"token": token}, raise_for_status=True)
        self.socket = await self.session.ws_connect("/ws")
        await self.socket.send_json({"type": "hello", "columns": SIZE[0], "rows": SIZE[1], "table": table})
        self.reading = asyncio.create_task(self._read())
        await eventually(lambda: b"Chat" in self.recent and b"Net worth" in self.recent)
        return self

    def write(self, key):
        self.writing = asyncio.create_task(self.socket.send_bytes(key))

    async def _read(self):
        async for message in self.socket:
            if message.type is aiohttp.WSMsgType.BINARY:
                self.data_received(message.data, None)


@contextmanager
def served():
    """A server that is open both ways, and a link's token for each of its players."""
    keys = [new_key() for _ in range(SEATS * TABLES)]
    with scratch_library(), closing(server_database()) as database:
        accounts = Accounts(database)
        ids = [accounts.create(f"P{number}", "", key.get_fingerprint()).id for number, key in enumerate(keys)]
        for account in ids:
            accounts.set_settings(account, format_settings(Settings(pace="fast", bell=False, lessons=False)))
        for table in range(TABLES):
            holders = tuple(ids[SEATS * table :][:SEATS])
            history = history_of(players=("human",) * SEATS, months=12, seed=table)
            HostedTables(database).host(history, Hosting(creator=holders[0], holders=holders, started=True))
        tokens = [Tokens(database).issue("link", account, "")[1] for account in ids]
        with serving("--web", "0", stderr=subprocess.DEVNULL) as process, closing(sqlite3.connect(database.path)) as db:
            url = re.search(r"http://\S+", process.banner)[0]
            yield Served(psutil.Process(process.pid), process.port, db, keys), url, tokens


async def cost(server, arrivals):
    """Megabytes for each connection, and CPU seconds for each turn. The first player pays for what is loaded once."""
    server.clients.append(await next(arrivals))
    before = server.megabytes
    server.clients += [await arrival for arrival in arrivals]
    await asyncio.sleep(2)
    cpu = server.cpu_seconds
    await server.play_for(SECONDS)
    return (server.megabytes - before) / (len(server.clients) - 1), (server.cpu_seconds - cpu) / server.turns


async def side_by_side():
    with served() as (by_ssh, _, _), served() as (by_web, url, tokens):
        (ssh_memory, ssh_cpu), (web_memory, web_cpu) = await asyncio.gather(
            cost(by_ssh, (Ssh().connect(by_ssh.port, key) for key in by_ssh.keys)),
            cost(by_web, (Tab().open(url, token, 1 + number // SEATS) for number, token in enumerate(tokens))),
        )
        for tab in by_web.clients:
            await tab.session.close()
    for what, web, ssh, unit in (
        ("CPU for a turn at a table of four", web_cpu * 1000, ssh_cpu * 1000, "ms"),
        ("Memory for a connection", web_memory, ssh_memory, "MB"),
    ):
        figure = f"{web:.2f}, {ssh:.2f} {unit}: {web / ssh:.2f}×"
        report(f"{what}: browser, SSH", figure, f"at most {MOST}×", met=web <= MOST * ssh)


def main():
    asyncio.run(side_by_side())


if __name__ == "__main__":
    main()
