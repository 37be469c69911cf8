"""The calendar, as the board draws it."""

from functools import lru_cache

from msgspec import Struct

from paytable.core.payday.rules.edition import Day, Edition
from paytable.session.payday.days import DAYS

WEEK = 7

_TINY_NAMES = {
    "buyer": ("Sell",),
    "sweepstakes": ("Sweep", "Win"),
    "income": ("Gain",),
    "clocks-back": ("Clock", "Back"),
    "pay-day": ("PAY",),
}


class Tile(Struct, frozen=True, cache_hash=True):
    tone: str
    icon: str
    names: tuple[str, ...]
    figure: str = ""
    short_names: tuple[str, ...] = ()
    tiny_names: tuple[str, ...] = ()
    """For four or five cells, where no other name fits."""


class Calendar(Struct, frozen=True):
    tiles: tuple[Tile, ...]
    """By day, from Start."""
    jackpot: str
    winning_roll: str


@lru_cache(maxsize=8)
def tiles_of(edition: Edition) -> tuple[Tile, ...]:
    return (Tile("start", "▸", ("Start",), tiny_names=("Go",)), *(_tile(day, edition) for day in edition.days))


def _tile(day: Day, edition: Edition) -> Tile:
    words = DAYS[day.kind]
    names = (day.title, *words.names) if day.title else words.names
    tiny = (f"Mail{day.letters}", "Mail") if day.kind == "mail" else _TINY_NAMES.get(day.kind, words.names[-1:])
    return Tile(words.tone, words.icon, names, words.figure(day, edition), words.short(day, edition), tiny)
