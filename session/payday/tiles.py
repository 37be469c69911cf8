"""The calendar, as the board draws it."""

from functools import lru_cache
from itertools import product

from msgspec import Struct

from paytable.core.payday.rules.edition import Day, Edition
from paytable.session.payday.days import DAYS

WEEK = 7

# Whole words, for tiles too narrow for these titles. Any other title gives way to the name of its kind.
_SHORT_TITLES = {
    "Benefit Gig": ("Concert", "Gig"),
    "Bus Passes": ("Bus",),
    "Day Trip": ("Trip",),
    "Groceries": ("Food",),
    "House Guests": ("Guests", "Guest"),
    "Inheritance": ("Legacy", "Heir"),
    "New Clothes": ("Clothes", "Shop"),
    "Odd Jobs": ("Jobs",),
    "Rent Top-up": ("Rent",),
    "School Play": ("School", "Show"),
    "Work Boots": ("Boots",),
}


class Tile(Struct, frozen=True, cache_hash=True):
    tone: str
    icon: str
    kind: str
    subject: str
    """What its picture should be of, if there is one of that."""
    labels: tuple[tuple[str, str], ...]
    """A name and the words under it, from the fullest down to a pair that fits four cells."""


class Calendar(Struct, frozen=True):
    tiles: tuple[Tile, ...]
    """By day, from Start."""
    jackpot: str
    winning_roll: str


@lru_cache(maxsize=8)
def tiles_of(edition: Edition) -> tuple[Tile, ...]:
    start = Tile("start", "▸", "Start", "", (("Start", ""), ("Go", "")))
    return (start, *(_tile(day, edition) for day in edition.days))


def _tile(day: Day, edition: Edition) -> Tile:
    words = DAYS[day.kind]
    titles = (day.title, *_SHORT_TITLES.get(day.title, ())) if day.title else ()
    figure = words.figure(day, edition)
    labels = product((*titles, *words.names), (figure, *words.short(day, edition)))
    return Tile(words.tone, words.icon, words.name, day.title or figure, (*labels, *words.narrow))
