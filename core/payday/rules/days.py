"""Every kind of day. The short ones are here, and the rest in files of their own."""

from math import fsum

from msgspec.structs import replace

from paytable.core.engine.game import in_order_from
from paytable.core.payday.rules import contests, deals, mail, settling
from paytable.core.payday.rules.edition import Day, DayKind
from paytable.core.payday.rules.events import ClocksWentBack, NothingHappened
from paytable.core.payday.rules.kinds import NOTHING, Appraisal, DayRule, Worth
from paytable.core.payday.rules.state import State


def _pay_expense(game: State) -> None:
    today = game.today
    game.pay_fee(game.turn, today.amount, "expense", today)


_EXPENSE = DayRule(
    "pay its `amount` into the jackpot.",
    land=_pay_expense,
    worth=lambda day, given: given.fee(day.amount),
    takes_amount=True,
)


def _celebrate(game: State) -> None:
    for guest in in_order_from(game.turn, len(game.households))[1:]:
        game.pay(guest, game.turn, game.today.amount, "birthday")


_BIRTHDAY = DayRule(
    "every other player gives you its `amount`.",
    land=_celebrate,
    worth=lambda day, given: Worth(day.amount * (given.seats - 1), -day.amount),
    takes_amount=True,
)

_REST = DayRule(
    "nothing happens.",
    land=lambda game: game.events.append(NothingHappened(game.turn, "rest")),
    worth=lambda *_: NOTHING,
)

_INCOME = DayRule(
    "collect its `amount`.",
    land=lambda game: game.pay("bank", game.turn, game.today.amount, "income", game.today),
    worth=lambda day, _: Worth(day.amount, 0),
    takes_amount=True,
)


def _hold_election(game: State) -> None:
    for seat in in_order_from(game.turn, len(game.households)):
        game.pay_fee(seat, game.today.amount, "election", game.today)


def _election_worth(day: Day, given: Appraisal) -> Worth:
    own, share = given.fee(day.amount), day.amount / given.seats
    return Worth(own.own + share * (given.seats - 1), own.other - share)


_ELECTION = DayRule(
    "everyone pays its `amount` into the jackpot.", land=_hold_election, worth=_election_worth, takes_amount=True
)


def _cash_tickets(game: State) -> None:
    household = game.lander
    if not household.tickets:
        game.events.append(NothingHappened(game.turn, "no-tickets"))
    for ticket in household.tickets:
        household.tickets = household.tickets[1:]
        game.mail.discard(ticket)
        game.pay("bank", game.turn, ticket.amount, "lottery-draw", ticket)


_LOTTERY_DRAW = DayRule(
    "the lottery tickets that you hold pay out.", land=_cash_tickets, worth=lambda _, given: Worth(given.tickets, 0)
)


def _turn_clocks_back(game: State) -> None:
    """The turn goes on to have each seat play its new day."""
    households, days = game.households, game.edition.days
    moved = tuple(seat for seat in in_order_from(game.turn, len(households)) if households[seat].day)
    for seat in moved:
        households[seat].day -= 1
    playing = (seat for seat in moved if households[seat].day and days[households[seat].day - 1].kind != "clocks-back")
    game.aside = replace(game.aside, roller=game.turn, sent_back=tuple(playing))
    game.events.append(ClocksWentBack(moved))


def _clocks_worth(day: Day, given: Appraisal) -> Worth:
    """The lander plays the day before, and each other seat on the board an average day."""
    before = given.days[day.day - 2] if day.day > 1 else NOTHING
    own, other = (given.others_on_board * (fsum(each) / len(each)) for each in zip(*given.days[:-1], strict=True))
    return Worth(before.own + other * (given.seats - 1), before.other + own + other * (given.seats - 2))


_CLOCKS_BACK = DayRule(
    "every token goes back a day, and plays that day. A calendar may have only one.",
    land=_turn_clocks_back,
    worth=_clocks_worth,
    only_one=True,
)

DAYS: dict[DayKind, DayRule] = {
    "mail": mail.MAIL,
    "deal": deals.DEAL,
    "buyer": deals.BUYER,
    "yard-sale": deals.YARD_SALE,
    "sweepstakes": contests.SWEEPSTAKES,
    "lottery": contests.LOTTERY,
    "radio": contests.RADIO,
    "charity-walk": contests.CHARITY_WALK,
    "poker": contests.POKER,
    "expense": _EXPENSE,
    "birthday": _BIRTHDAY,
    "rest": _REST,
    "income": _INCOME,
    "election": _ELECTION,
    "lottery-draw": _LOTTERY_DRAW,
    "clocks-back": _CLOCKS_BACK,
    "pay-day": settling.PAY_DAY,
}
