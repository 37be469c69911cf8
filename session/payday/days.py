"""How each kind of day is named and explained."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from paytable.core.payday.rules.edition import Day, DayKind, Edition
from paytable.core.text.words import count

WEEK = 7

Words = Callable[[Day, Edition], str]


class DayWords(Struct, frozen=True):
    tone: str
    icon: str
    names: tuple[str, ...]
    """From the full name down to one that fits the smallest tile."""
    figure: Words
    """The few words under the name on a large tile."""
    meaning: Words
    short: Callable[[Day, Edition], tuple[str, ...]] = lambda _day, _edition: ()
    """Names for a tile with no room for the figure, where the name alone would say too little."""


DAYS: dict[DayKind, DayWords] = {
    "mail": DayWords(
        "mail", "✉", ("Mail",),
        lambda day, _: count(day.letters, "letter"),
        lambda day, _: f"Open {count(day.letters, 'letter')}. Bills wait for Pay Day; a moneygram is paid into the "
        "jackpot.",
        lambda day, _: (f"Mail {day.letters}",),
    ),
    "deal": DayWords(
        "deal", "◆", ("Deal",),
        lambda *_: "buy or pass",
        lambda *_: "Draw a deal, then buy it or pass. It pays off only if you land on a Buyer later.",
    ),
    "buyer": DayWords(
        "buyer", "»", ("Buyer",),
        lambda *_: "sell a deal",
        lambda *_: "If you hold deals, sell one to the bank at its full value.",
    ),
    "yard-sale": DayWords(
        "deal", "⌂", ("Yard Sale", "Yard"),
        lambda _, e: f"{e.money(e.yard_sale_per_pip)}×die",
        lambda _, e: f"Draw a deal and get it for {e.money(e.yard_sale_per_pip)} times a die. You cannot say no.",
    ),
    "sweepstakes": DayWords(
        "prize", "★", ("Sweepstakes", "Sweeps"),
        lambda _, e: f"{e.money(e.sweepstakes_per_pip)}×die",
        lambda _, e: f"Throw a die and collect {e.money(e.sweepstakes_per_pip)} for each pip.",
    ),
    "lottery": DayWords(
        "prize", "♣", ("Lottery", "Lotto"),
        lambda _, e: f"win {e.money(e.lottery_prize)}+",
        lambda _, e: f"Anyone may pay {e.money(e.lottery_ticket)} for a number from 1 to 6. The first number thrown "
        f"takes the pot and {e.money(e.lottery_prize)}.",
    ),
    "radio": DayWords(
        "prize", "♪", ("Radio Contest", "Radio"),
        lambda _, e: f"win {e.money(e.radio_prize)}",
        lambda _, e: f"Everyone throws a die. The highest collects {e.money(e.radio_prize)}; ties throw again.",
    ),
    "birthday": DayWords(
        "prize", "♥", ("Birthday", "B'day"),
        lambda day, e: f"+{e.money(day.amount)} each",
        lambda day, e: f"Every other player gives you {e.money(day.amount)}.",
    ),
    "expense": DayWords(
        "fee", "▼", ("Expense", "Pay"),
        lambda day, e: e.money(-day.amount),
        lambda day, e: f"Pay {e.money(day.amount)} into the jackpot.",
        lambda day, e: (e.money(-day.amount), f"-{day.amount}", "Pay"),
    ),
    "charity-walk": DayWords(
        "fee", "♥", ("Charity Walk", "Charity", "Walk"),
        lambda *_: "others pay",
        lambda _, e: f"Throw a die. The others pay {e.money(e.charity_walk_per_pip)} a pip into the jackpot.",
    ),
    "pay-day": DayWords(
        "gold", "★", ("Pay Day", "PAYDAY"),
        lambda _, e: f"+{e.money(e.salary)}",
        lambda _, e: f"Stop here. Collect {e.money(e.salary)}, pay {e.interest_percent}% loan interest, repay what "
        "you like, pay your bills, and wait on Start.",
    ),
}  # fmt: skip


class Tile(Struct, frozen=True, cache_hash=True):
    tone: str
    icon: str
    names: tuple[str, ...]
    figure: str = ""
    short_names: tuple[str, ...] = ()


class Calendar(Struct, frozen=True):
    tiles: tuple[Tile, ...]
    """By day, from Start."""
    jackpot: str


def name_of(day: Day) -> str:
    return day.title or DAYS[day.kind].names[0]


@lru_cache(maxsize=8)
def tiles_of(edition: Edition) -> tuple[Tile, ...]:
    return (Tile("start", "▸", ("Start",)), *(_tile(day, edition) for day in edition.days))


def _tile(day: Day, edition: Edition) -> Tile:
    words = DAYS[day.kind]
    names = (day.title, *words.names) if day.title else words.names
    return Tile(words.tone, words.icon, names, words.figure(day, edition), words.short(day, edition))
