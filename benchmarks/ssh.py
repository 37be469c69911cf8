"""A hundred people on one server, and five hundred who come and go."""

import asyncio
import statistics

from benchmarks.builds import CHECKOUT
from benchmarks.harness import p95, report
from benchmarks.tables import Client, served

SECONDS = 120


async def load():
    with served(CHECKOUT, 25) as server:
        await server.seat_everyone()
        quiet = server.bytes_sent
        await asyncio.sleep(10)
        idle, cpu = server.bytes_sent - quiet, server.cpu_seconds
        await server.play_for(SECONDS)
        busy = (server.cpu_seconds - cpu) / SECONDS
        report(f"100 connections for {SECONDS} s: turns played, share of a core", f"{server.turns:,}, {busy:.0%}")
        waits = server.waits
        report("  key to repaint: median, p95", f"{statistics.median(waits) * 1000:.0f}, {p95(waits) * 1000:.0f} ms")
        report("  screen bytes in 10 idle seconds", str(idle), "none", met=not idle)


async def churn():
    with served(CHECKOUT, 1) as server:
        sizes = []
        for visit in range(1, 501):
            (await Client().connect(server.port, server.keys[visit % 4])).connection.abort()
            if visit % 100 == 0:
                await asyncio.sleep(2)
                sizes.append(server.megabytes)
        figure = " ".join(f"{size:.0f}" for size in sizes) + " MB"
        report("Memory after 100 to 500 connects and disconnects", figure, "level", met=sizes[-1] < sizes[1] * 1.05)


def main():
    asyncio.run(load())
    asyncio.run(churn())


if __name__ == "__main__":
    main()
