"""What a browser's connection costs the server, beside an SSH client's: two servers play the same games at once."""

import asyncio
import time
from contextlib import closing

import aiohttp

from benchmarks.builds import CHECKOUT
from benchmarks.harness import report
from benchmarks.tables import SIZE, Client, served
from paytable.saves.accounts import Accounts
from paytable.saves.database import Database
from paytable.saves.tokens import Tokens
from tests.server.clients import eventually

TABLES = 6
SECONDS = 60
MOST = 1.2


class Tab(Client):
    """Does what the page does, short of drawing."""

    async def open(self, url, token):
        self.channel = self
        self.session = aiohttp.ClientSession(url, headers={"Origin": url}, cookie_jar=aiohttp.CookieJar(unsafe=True))
        await self.session.post("/links/spend", json={"token": token}, raise_for_status=True)
        self.socket = await self.session.ws_connect("/ws")
        await self.socket.send_json({"type": "hello", "columns": SIZE[0], "rows": SIZE[1]})
        self.reading = asyncio.create_task(self._read())
        await eventually(lambda: b"Online" in self.recent)
        await asyncio.sleep(0.3)  # a browser is taken to a table that waits for it
        if b"Chat" not in self.recent:
            await self.press(b"\r")
        await eventually(lambda: b"Chat" in self.recent and b"Net worth" in self.recent)
        return self

    def write(self, key):
        self.writing = asyncio.create_task(self.socket.send_bytes(key))

    async def _read(self):
        async for message in self.socket:
            if message.type is aiohttp.WSMsgType.BINARY:
                self.data_received(message.data, None)


def link_tokens(server):
    with closing(server_database_at(server.home)) as database:
        return [Tokens(database).issue("link", each.id, each.password_hash)[1] for each in Accounts(database).all()]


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
    with served(CHECKOUT, TABLES, "--web", "0") as by_ssh, served(CHECKOUT, TABLES, "--web", "0") as by_web:
        url = f"http://127.0.0.1:{by_web.web_port}"
        (ssh_memory, ssh_cpu), (web_memory, web_cpu) = await asyncio.gather(
            cost(by_ssh, (Client().connect(by_ssh.port, key) for key in by_ssh.keys)),
            cost(by_web, (Tab().open(url, token) for token in link_tokens(by_web))),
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
