"""The hours in which a player is sent nothing, by their own clock."""

import re
import zoneinfo
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache

from paytable.core.errors import BadSetup, quoted
from paytable.saves.notices import QuietHours

_OFFSET = re.compile(r"(?:UTC|GMT) ?([+-])(1[0-4]|0?[0-9])(?::([0-5][0-9]))?", re.IGNORECASE)
_TIME_OF_DAY = re.compile(r"([01]?[0-9]|2[0-3]):([0-5][0-9])")


def is_quiet(quiet: QuietHours | None, now: float) -> bool:
    return quiet is not None and (local_time(quiet.zone, now).hour - quiet.start) % 24 < (quiet.end - quiet.start) % 24


def local_time(zone: str, now: float) -> datetime:
    return datetime.fromtimestamp(now, _rules_of(zone))


def find_zone(typed: str, now: float) -> str:
    """From a zone, its city, an offset, or the time there now. It may read the disk. Raises BadSetup."""
    if offset := _offset(typed):
        return str(offset)
    if clock := _TIME_OF_DAY.fullmatch(typed):
        quarters = round((int(clock[1]) * 60 + int(clock[2]) - now / 60) / 15)
        return str(timezone(timedelta(minutes=15 * ((quarters + 44) % 96 - 44))))  # from UTC-11 to UTC+12:45
    if zone := _zones().get(typed.lower().replace(" ", "_")):
        return zone
    raise BadSetup(f"no time zone is called {quoted(typed)}; try a large city near you, or your time now, as in 18:30")


def _rules_of(zone: str) -> tzinfo:
    try:
        return _offset(zone) or zoneinfo.ZoneInfo(zone)
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):  # garbled, or gone from this machine's zones
        return UTC


def _offset(text: str) -> timezone | None:
    found = _OFFSET.fullmatch(text)
    return timezone(int(f"{found[1]}1") * timedelta(hours=int(found[2]), minutes=int(found[3] or 0))) if found else None


@cache
def _zones() -> dict[str, str]:
    zones = sorted(zoneinfo.available_timezones() - {"localtime", "Factory"}, reverse=True)
    return {zone.rpartition("/")[2].lower(): zone for zone in zones} | {zone.lower(): zone for zone in zones}
