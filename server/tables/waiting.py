"""How long a table has waited and will wait, and when it ended, in words."""

import math
from datetime import datetime

from paytable.core.table.store import EVERYONE
from paytable.core.text.words import count
from paytable.saves.table_summary import TableSummary
from paytable.server.tables.clock import DAY, Clock

_HOUR = 3600


def wait_in_words(table: TableSummary, clock: Clock) -> str:
    """Such as "waiting for Fox for 2 days · 5 hours left". Nothing if nobody is awaited."""
    if table.awaited_seat is None:
        return ""
    waited = clock.now() - (table.awaited_since or 0)
    text = f"waiting for {table.names[table.awaited_seat]}" + (f" for {span(waited)}" if waited >= 60 else "")
    return " · ".join(filter(None, [text, clock_in_words(table, clock)]))


def clock_in_words(table: TableSummary, clock: Clock) -> str:
    """Such as "5 hours left", "paused" or "on holiday until 3 Jan". Nothing if there is nothing to say."""
    if table.awaited_account is None:
        return ""
    if until := clock.holiday_until(table.awaited_account):
        day = datetime.fromtimestamp(until)
        return f"on holiday until {day.day} {day:%b}"
    if table.hosting.paused:
        return "paused"
    if (left := clock.seconds_left(table.hosting)) is not None:
        return f"{_time_left(left)} left"
    return "on the clock" if table.on_the_clock else ""


def result_in_words(table: TableSummary) -> str:
    """Of a finished game, such as "Won by Fox $1,200 · 2026-03-14"."""
    winner = "A tie" if table.leader.startswith(f"{EVERYONE} ") else f"Won by {table.leader}"
    return f"{winner} · {datetime.fromtimestamp(table.played_at):%Y-%m-%d}"


def _time_left(seconds: float) -> str:
    """Whole days alone would take almost a day off a clock that has only just started."""
    seconds = max(60, math.ceil(seconds / 60) * 60)
    hours = int(seconds % DAY // _HOUR) if seconds >= 2 * DAY else 0
    return span(seconds) + (f" {hours} h" if hours else "")


def span(seconds: float) -> str:
    """Rounded down, to a unit of which there are at least two."""
    if seconds >= 2 * DAY:
        return count(int(seconds // DAY), "day")
    return count(int(seconds // _HOUR), "hour") if seconds >= 2 * _HOUR else count(int(seconds // 60), "minute")
