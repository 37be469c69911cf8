"""Pay Day's rules, with one edition's figures."""

from collections.abc import Mapping
from typing import Any

from paytable.core.payday.rules.edition import Day, Edition
from paytable.session.payday.cards import LETTERS
from paytable.session.payday.days import DAYS
from paytable.session.words.pages import Entry, Section
from paytable.session.words.text import heading, marked, strong


def rules(edition: Edition, options: Mapping[str, Any]) -> list[Section]:
    money, step = edition.money, edition.money(edition.loan_step)
    kinds = {day.kind: day for day in reversed(edition.days)}
    letters = {letter.kind for letter in edition.mail}
    return [
        ("The idea", [
            f"Get through the month, and end the game with the most money. Everyone starts with "
            f"{money(edition.starting_cash)}. Bills arrive, bargains tempt you, and the salary comes on day "
            f"{len(edition.days)}. The way to get ahead is to buy deals, and reach a Buyer before time runs out.",
            "Your score is your net worth: cash, less your loan and the bills that you hold. A deal that you have not "
            "sold counts for nothing. Equal scores share the win.",
        ]),
        ("Your turn", [
            "Roll the die, move that many days, and do what the day says. A 6 first wins you the whole jackpot, which "
            "fills up with everyone's fees. You always stop on Pay Day, whatever you roll.",
        ]),
        ("The days", [_day(kinds[kind], edition) for kind in DAYS if kind in kinds and kind != "pay-day"]),
        ("The mail", [" ".join(words.rule for kind, words in LETTERS.items() if kind in letters) or "There is none."]),
        ("Loans", [
            f"Your cash never goes below zero. When you cannot cover a payment, the bank lends you just enough, in "
            f"steps of {step}. Each Pay Day then costs {edition.interest_percent}% of the loan in interest.",
        ]),
        ("Pay Day", [
            Entry(heading("1"), f"Collect your salary of {money(edition.salary)}."),
            Entry(heading("2"), f"Pay {edition.interest_percent}% interest on your loan."),
            Entry(heading("3"), f"Repay as much of the loan as you like, in steps of {step}."),
            Entry(heading("4"), "Pay all your bills."),
            Entry(heading("5"), "Go back to Start, and wait there until everyone has finished the month."),
            "Deals, loans and the jackpot carry over to the next month. The last month skips step 3: the final "
            "reckoning pays back every loan.",
        ]),
        ("Our rulings", [
            "The printed rules leave these open, so they are ours. You borrow only when you must. Only the roll to "
            "move wins the jackpot. No two players hold the same lottery number. A yard sale cannot be declined. "
            "Players waiting on Start still join contests, birthdays and walks. A new month begins with the player "
            "after the one who finished last. Equal scores share the win.",
        ]),
    ]  # fmt: skip


def _day(day: Day, edition: Edition) -> Entry:
    words = DAYS[day.kind]
    meaning = words.meaning(day, edition)
    if day.kind == "mail":
        meaning = "Open as many letters as the day shows."
    elif len({other.amount for other in edition.days if other.kind == day.kind}) > 1:
        meaning = meaning.replace(edition.money(day.amount), "the amount shown")
    return Entry(strong(marked(f"tile-{words.tone}", f" {words.icon} {words.names[0]:14}")), meaning)
