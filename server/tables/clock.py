"""The time that the clocks for days go by, which passes only while the server runs, and players' holidays."""

from collections.abc import Iterable
from time import monotonic, time

from paytable.saves.hosted import Hosting
from paytable.server.limits import Refused
from paytable.server.storage import Storage

DAY = 24 * 60 * 60
CLOCK_DAYS = (0, 1, 3, 7)
MAX_HOLIDAY_DAYS = 30


class Clock:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._zero = monotonic()
        self._holidays: dict[int, float] = {}

    async def start(self, tables: Iterable[Hosting]) -> None:
        """Carry on from the last uptime that was stored. A crash gives back the time since then, and takes none."""
        storage = self._storage
        started_at = [each.sitting.counted_from or 0 for each in tables if each.sitting]
        self._zero = monotonic() - max([await storage.do(storage.clocks.uptime), *started_at])
        self._holidays = await storage.do(storage.clocks.holidays)

    async def save(self) -> None:
        await self._storage.do(self._storage.clocks.set_uptime, self.uptime())

    def now(self) -> float:
        return time()

    def uptime(self) -> float:
        """Seconds, over all the server's runs."""
        return monotonic() - self._zero

    def seconds_left(self, hosting: Hosting) -> float | None:
        """For the awaited player; None without a clock for days."""
        sitting = hosting.sitting
        if sitting is None or not hosting.clock_days:
            return None
        used = 0 if sitting.counted_from is None else self.uptime() - sitting.counted_from
        return max(0, sitting.left - used)

    def should_run(self, hosting: Hosting, account: int) -> bool:
        return bool(hosting.clock_days) and not hosting.paused and self.holiday_until(account) is None

    def holiday_until(self, account: int) -> float | None:
        """None unless they are on holiday now."""
        until = self._holidays.get(account, 0)
        return until if until > self.now() else None

    async def set_holiday(self, account: int, days: int) -> None:
        if not 0 <= days <= MAX_HOLIDAY_DAYS:
            raise Refused(f"a holiday lasts up to {MAX_HOLIDAY_DAYS} days")
        until = self.now() + days * DAY if days else 0
        await self._storage.do(self._storage.clocks.set_holiday, account, until)
        self._holidays[account] = until
