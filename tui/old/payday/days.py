"""How each kind of day looks, and what it does in a sentence."""

from dataclasses import dataclass

from paytable.core.payday.rules.edition import Day, DayKind, Edition
from paytable.core.text.words import count


@dataclass(frozen=True)
class Look:
    tone: str
    icon: str
    names: tuple[str, ...]
    """From the full name down to one that fits the smallest tile."""


LOOKS: dict[DayKind, Look] = {
    "mail": Look("mail", "✉", ("Mail",)),
    "deal": Look("deal", "◆", ("Deal",)),
    "buyer": Look("buyer", "»", ("Buyer",)),
    "yard-sale": Look("deal", "⌂", ("Yard Sale", "Yard")),
    "sweepstakes": Look("prize", "★", ("Sweepstakes", "Sweeps")),
    "lottery": Look("prize", "♣", ("Lottery", "Lotto")),
    "radio": Look("prize", "♪", ("Radio Contest", "Radio")),
    "birthday": Look("prize", "♥", ("Birthday", "B'day")),
    "expense": Look("fee", "▼", ("Expense", "Pay")),
    "charity-walk": Look("fee", "♥", ("Charity Walk", "Charity", "Walk")),
    "pay-day": Look("gold", "★", ("Pay Day", "PAYDAY")),
}


def name_of(day: Day) -> str:
    return day.title or LOOKS[day.kind].names[0]


def figure_of(day: Day, edition: Edition) -> str:
    """The few words under a day's name on a large tile."""
    money = edition.money
    figures: dict[DayKind, str] = {
        "mail": count(day.letters, "letter"),
        "deal": "buy or pass",
        "buyer": "sell a deal",
        "yard-sale": f"{money(edition.yard_sale_per_pip)}×die",
        "sweepstakes": f"{money(edition.sweepstakes_per_pip)}×die",
        "lottery": f"win {money(edition.lottery_prize)}+",
        "radio": f"win {money(edition.radio_prize)}",
        "birthday": f"+{money(day.amount)} each",
        "expense": money(-day.amount),
        "charity-walk": "others pay",
        "pay-day": f"+{money(edition.salary)}",
    }
    return figures[day.kind]


def meaning_of(day: Day, edition: Edition) -> str:
    money = edition.money
    meanings: dict[DayKind, str] = {
        "mail": f"Open {count(day.letters, 'letter')}. Bills wait for Pay Day; a moneygram is paid into the jackpot.",
        "deal": "Draw a deal, then buy it or pass. It pays off only if you land on a Buyer later.",
        "buyer": "If you hold deals, sell one to the bank at its full value.",
        "yard-sale": f"Draw a deal and get it for {money(edition.yard_sale_per_pip)} times a die. You cannot say no.",
        "sweepstakes": f"Throw a die and collect {money(edition.sweepstakes_per_pip)} for each pip.",
        "lottery": f"Anyone may pay {money(edition.lottery_ticket)} for a number from 1 to 6. The first number thrown "
        f"takes the pot and {money(edition.lottery_prize)}.",
        "radio": f"Everyone throws a die. The highest collects {money(edition.radio_prize)}; ties throw again.",
        "birthday": f"Every other player gives you {money(day.amount)}.",
        "expense": f"Pay {money(day.amount)} into the jackpot.",
        "charity-walk": f"Throw a die. The others pay {money(edition.charity_walk_per_pip)} a pip into the jackpot.",
        "pay-day": f"Stop here. Collect {money(edition.salary)}, pay {edition.interest_percent}% loan interest, "
        "repay what you like, pay your bills, and wait on Start.",
    }
    return meanings[day.kind]
