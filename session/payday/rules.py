"""Pay Day's rules, with one edition's figures and one game's house rules."""

from collections.abc import Mapping
from typing import Any

from paytable.core.payday.rules.edition import Day, Edition
from paytable.session.payday.days import DAYS
from paytable.session.payday.house_rules import HOUSE_RULES
from paytable.session.payday.letters import LETTERS
from paytable.session.payday.wording import Wording
from paytable.session.words.pages import Entry, Section
from paytable.session.words.text import Line, heading, marked, strong


def rules(edition: Edition, options: Mapping[str, Any]) -> list[Section]:
    days = {day.kind: day for day in reversed(edition.days)}
    letters = {letter.kind for letter in edition.mail}
    house_rules = [words for option, words in HOUSE_RULES.items() if options.get(option)]
    sections: list[Section] = [
        ("The idea", _idea(edition, options)),
        ("House rules in this game", [Entry(heading(words.name), words.rule(options)) for words in house_rules]),
        ("Your turn", [_turn(options)]),
        ("The days", [_day(days[kind], edition) for kind in DAYS if kind in days and kind != "pay-day"]),
        ("The mail", [Entry(_label(words), words.rule) for kind, words in LETTERS.items() if kind in letters]),
        ("Loans", [_loans(edition)]),
        ("Savings", [_savings(edition)] if edition.has_savings else []),
        ("Pay Day", _pay_day(edition, options)),
        *(section for words in house_rules for section in words.sections(edition, options)),
        ("Our rulings", [_rulings(edition)]),
    ]
    return [section for section in sections if section[1]]


def _idea(edition: Edition, options: Mapping[str, Any]) -> list[str]:
    score = "your nest egg plus your net worth" if options.get("season") else "your net worth"
    unsold = "at its cost" if options.get("buy_back") else "for nothing"
    return [
        f"Get through the month, and end the game with the most money. Everyone starts with "
        f"{edition.money(edition.starting_cash)}. Bills arrive, bargains tempt you, and the salary comes on day "
        f"{len(edition.days)}. The way to get ahead is to buy deals, and reach a Buyer before time runs out.",
        f"Your score is {score}: cash{' and savings' * edition.has_savings}, less your loan and the bills that you "
        f"hold. A deal that you have not sold counts {unsold}. Equal scores share the win.",
    ]


def _turn(options: Mapping[str, Any]) -> str:
    roll = "Roll the dice, pick one" if options.get("two_dice") else "Roll the die"
    return (
        f"{roll}, move that many days, and do what the day says. A 6 first wins you the whole jackpot, which fills up "
        "with everyone's fees. You always stop on Pay Day, whatever you roll."
    )


def _label(words: Wording) -> Line:
    return strong(marked(f"tile-{words.tone}", f" {words.icon} {words.name:15}"))


def _day(day: Day, edition: Edition) -> Entry:
    words = DAYS[day.kind]
    meaning = words.rule or words.meaning(day, edition)
    if len({other.amount for other in edition.days if other.kind == day.kind}) > 1:
        meaning = meaning.replace(edition.money(day.amount), "the amount shown")
    return Entry(_label(words), meaning)


def _loans(edition: Edition) -> str:
    return (
        f"Your cash never goes below zero. When you cannot cover a payment, the bank lends you just enough, in steps "
        f"of {edition.money(edition.loan_step)}. Each Pay Day then costs {edition.interest_percent}% of the loan in "
        "interest."
    )


def _savings(edition: Edition) -> str:
    money = edition.money
    return (
        f"With no loan, you may keep up to {money(edition.savings_limit)} in savings, in steps of "
        f"{money(edition.loan_step)}. They earn {edition.savings_percent}% on each Pay Day. When your cash runs short, "
        f"your savings are used before any loan, for a fee of {money(edition.withdrawal_fee)}. There is no fee on "
        "your own Pay Day."
    )


def _pay_day(edition: Edition, options: Mapping[str, Any]) -> list[Entry | str]:
    earning = f", or collect {edition.savings_percent}% on your savings" * edition.has_savings
    home = "With no loan, choose how much to keep in savings. Go" if edition.has_savings else "Go"
    steps = (
        f"Collect your salary of {edition.money(edition.salary)}.",
        f"Pay {edition.interest_percent}% interest on your loan{earning}.",
        f"Repay as much of the loan as you like, in steps of {edition.money(edition.loan_step)}.",
        "Pay all your bills.",
        f"{home} back to Start, and wait there until everyone has finished the month.",
    )
    last = "A season's last month" if options.get("season") else "The last month"
    return [
        *(Entry(heading(str(number)), step) for number, step in enumerate(steps, 1)),
        f"Deals, loans and the jackpot carry over to the next month{' of the season' * bool(options.get('season'))}. "
        f"{last} has no repaying{' or saving' * edition.has_savings}: any loan is taken off your net worth.",
    ]


def _rulings(edition: Edition) -> str:
    of_days = [words.ruling for kind, words in DAYS.items() if words.ruling and edition.has_day(kind)]
    return " ".join([
        "The printed rules leave these open, so they are ours. You borrow only when you must. Only the roll to move "
        "wins the jackpot.",
        *of_days,
        "Players waiting on Start still join whatever is for everyone. A new month begins with the player after the "
        "one who finished last. Equal scores share the win.",
    ])  # fmt: skip
