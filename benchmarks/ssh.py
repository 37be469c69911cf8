"""Many people at many tables, on loopback. The clients run in this process, and the server in its own."""

import argparse
import asyncio
import re
import statistics
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from itertools import pairwise
from random import Random

import paytable.server  # noqa: F401 - quiets a warning of asyncssh's  # isort: skip
import asyncssh
import psutil

from benchmarks.harness import p95, report, scratch_library
from paytable.saves.accounts import Accounts
from paytable.saves.hosted import HostedTables, Hosting, server_database
from paytable.saves.settings import Settings, format_settings
from tests.games import history_of
from tests.server.clients import dial, eventually, new_key
from tests.server.process import serving

TURN_SECONDS = 4
GUARD_SECONDS = 0.35
SIZE = (100, 30)
PROMPT = re.compile("▸ |◂".encode())  # only a highlighted choice has one of these with a space or an amount after it


class Client(asyncssh.SSHClientSession):
    """Counts bytes and spots prompts, without the cost of emulating a terminal."""

    def __init__(self):
        self.received, self.recent, self.drawn = 0, b"", asyncio.Event()

    async def connect(self, port, key):
        self.connection = await dial(port, key)
        self.channel, _ = await self.connection.create_session(
            lambda: self, term_type="xterm-256color", term_size=SIZE, encoding=None
        )
        await eventually(lambda: b"Online" in self.recent)
        await self.press(b"\r")
        await eventually(lambda: b"Chat" in self.recent)
        return self

    def data_received(self, data, datatype):
        self.received += len(data)
        self.recent = self.recent[-30_000:] + data
        self.drawn.set()
        if b"Change" in data:  # a month's statement
            self.channel.write(b" ")

    async def press(self, key):
        self.recent = b""
        self.drawn.clear()
        start = time.perf_counter()
        self.channel.write(key)
        await self.drawn.wait()
        return time.perf_counter() - start

    async def prompted(self):
        while not PROMPT.search(self.recent.rpartition(b"skips ahead")[2]):
            self.drawn.clear()
            await self.drawn.wait()


@contextmanager
def server_with(tables):
    """Yields the server's process, its port, its database and each table's keys."""
    with scratch_library(), closing(server_database()) as database:
        accounts, hosted, keys = Accounts(database), HostedTables(database), []
        for table in range(tables):
            keys.append([new_key() for _ in range(4)])
            ids = tuple(
                accounts.create(f"P{table}-{n}", "", key.get_fingerprint()).id for n, key in enumerate(keys[-1])
            )
            for account in ids:
                accounts.set_settings(account, format_settings(Settings(pace="fast", bell=False)))
            history = history_of(players=("human",) * 4, months=12, seed=table)
            hosted.host(history, Hosting(creator=ids[0], holders=ids, started=True))
        limits = ["--limit", "connections=1000", "--limit", "connections-per-address=1000"]
        with serving(*limits, stderr=subprocess.DEVNULL) as server:
            yield psutil.Process(server.pid), server.port, hosted, keys


async def play(hosted, game_id, clients, waits, turns):
    """A turn every few seconds, with a key for each of its prompts. Records each turn's bytes to each viewer."""
    history = hosted.load(game_id)
    await asyncio.sleep(Random(game_id).random() * TURN_SECONDS)
    due, before = time.perf_counter(), None
    while not history.game.over:
        client = clients[history.game.awaited]
        await client.prompted()
        await asyncio.sleep(GUARD_SECONDS)
        if history.game.stage == "roll":
            await asyncio.sleep(due - time.perf_counter())
            due += TURN_SECONDS
            now = [each.received for each in clients]
            turns.extend(after - earlier for after, earlier in zip(now, before or (), strict=False))
            before = now
        for other in clients:
            other.recent = b""
        waits.append(await client.press(b"\r"))
        query = "SELECT move, made_by FROM moves WHERE game_id = ? AND number >= ? ORDER BY number"
        for move in hosted.database.rows(query, game_id, len(history.steps)):
            history.play(*move)


def megabytes(process):
    return process.memory_info().rss / 2**20


async def load(tables, seconds, *, in_full):
    with server_with(tables) as (server, port, hosted, keys):
        empty = megabytes(server)
        seated = [[await Client().connect(port, key) for key in table] for table in keys]
        everyone = [client for table in seated for client in table]
        await asyncio.sleep(2)
        quiet = sum(client.received for client in everyone)
        await asyncio.sleep(10 if in_full else 0)
        idle = sum(client.received for client in everyone) - quiet
        waits, turns, cpu = [], [], sum(server.cpu_times()[:2])
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds), asyncio.TaskGroup() as group:
                for game_id, clients in enumerate(seated, 1):
                    group.create_task(play(hosted, game_id, clients, waits, turns))
        slow, count = p95(waits) * 1000, len(everyone)
        busy = (sum(server.cpu_times()[:2]) - cpu) / seconds
        report(
            f"{count} connections for {seconds} s: turns played, share of a core", f"{len(turns) // 4:,}, {busy:.0%}"
        )
        figure = f"{statistics.median(waits) * 1000:.0f}, {slow:.0f} ms"
        report(
            "  key to repaint: median, p95",
            figure,
            "p95 at most 50 ms" if in_full else "",
            met=slow <= 50 or not in_full,
        )
        if in_full:
            each, typical = (megabytes(server) - empty) / count, statistics.median(turns) / 1000
            report("  memory a connection", f"{each:.2f} MB", "at most 3 MB", met=each <= 3)
            report("  bytes to a viewer for a turn, median", f"{typical:.1f} KB", "at most 15 KB", met=typical <= 15)
            report("  screen bytes in 10 idle seconds", str(idle), "none", met=not idle)
        for client in everyone:
            client.connection.abort()
        return slow


async def churn():
    with server_with(1) as (server, port, _, keys):
        sizes = []
        for visit in range(1, 501):
            (await Client().connect(port, keys[0][visit % 4])).connection.abort()
            if visit % 100 == 0:
                await asyncio.sleep(2)
                sizes.append(megabytes(server))
        figure = " ".join(f"{size:.0f}" for size in sizes) + " MB"
        report("Memory after 100 to 500 connects and disconnects", figure, "level", met=sizes[-1] < sizes[1] * 1.05)


async def run(seconds, parts):
    if "load" in parts:
        await load(25, seconds, in_full=True)
    if "churn" in parts:
        await churn()
    for fewer, tables in pairwise((25, 40, 60, 90, 130)) if "limit" in parts else ():
        if await load(tables, 20, in_full=False) > 100:
            report("Connections at which p95 passes 100 ms", f"between {4 * fewer} and {4 * tables}")
            break


def main(arguments=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=300)
    parser.add_argument("--parts", nargs="+", default=["load", "churn", "limit"])
    options = parser.parse_args(arguments)
    asyncio.run(run(options.seconds, options.parts))


if __name__ == "__main__":
    main(None)
