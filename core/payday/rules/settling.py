"""Pay Day itself: salary, interest, repayment, bills, savings, and back to Start."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from paytable.core.payday.rules import deals
from paytable.core.payday.rules.events import Saved, TicketsLapsed, WentHome
from paytable.core.payday.rules.kinds import DayRule, Worth
from paytable.core.payday.rules.state import State


@dataclass(frozen=True, slots=True)
class Amounts(Sequence[str]):
    """Such as `repay 0` and upwards. A long campaign can offer thousands, so they are never listed unasked."""

    verb: str
    amounts: range

    def __len__(self) -> int:
        return len(self.amounts)

    def __getitem__(self, index: Any) -> Any:
        return f"{self.verb} {self.amounts[index]}"

    def __contains__(self, move: object) -> bool:
        if not isinstance(move, str):
            return False
        digits = move.removeprefix(f"{self.verb} ")
        if not digits.isdecimal() or len(digits) > len(str(self.amounts.stop)):
            return False
        return move == f"{self.verb} {int(digits)}" and int(digits) in self.amounts


def _collect_salary(game: State) -> None:
    household, edition = game.households[game.turn], game.edition
    game.pay("bank", game.turn, household.terms.salary(edition), "salary")
    if household.savings:
        game.pay("bank", game.turn, household.savings * edition.savings_percent // 100, "savings-interest")
    if household.terms.tax:
        game.pay(game.turn, "jackpot", household.cash * household.terms.tax // 100, "tax")
    if household.terms.pay_day_sale and household.deals:
        deals.offer_sale(game, "pay-day-sale")
    else:
        _see_to_loan(game)


def _sell(game: State, move: str) -> None:
    deals.sell(game, move, game.lander.terms.pay_day_sale)
    _see_to_loan(game)


def _see_to_loan(game: State) -> None:
    household, edition = game.households[game.turn], game.edition
    if household.terms.refund and game.month == game.closing_month:
        for deal in household.deals:
            deals.part_with(game, deal, deal.cost * household.terms.refund // 100, "refund")
    if household.loan:
        game.pay(game.turn, "bank", household.terms.interest(edition, household.loan), "interest")
    if household.loan and household.cash >= edition.loan_step and game.month < game.closing_month:
        most = min(household.loan, household.cash)
        game.ask(game.turn, "repay", Amounts("repay", range(0, most + 1, edition.loan_step)))
    else:
        _pay_bills(game)


def _repay(game: State, move: str) -> None:
    amount = int(move.removeprefix("repay "))
    game.lander.loan -= amount
    game.pay(game.turn, "bank", amount, "repayment")
    _pay_bills(game)


def _pay_bills(game: State) -> None:
    household, edition = game.households[game.turn], game.edition
    if household.bills:
        due = household.bills_due
        game.raise_cash(game.turn, due, "bills")
        for bill in household.bills:
            game.mail.discard(bill)
        household.bills = ()
        game.pay(game.turn, "bank", due, "bills")
    if household.tickets:
        tickets, household.tickets = household.tickets, ()
        for ticket in tickets:
            game.mail.discard(ticket)
        game.events.append(TicketsLapsed(game.turn, tickets))
    most = edition.savings_limit and min(edition.savings_limit, household.cash + household.savings)
    if most >= edition.loan_step and not household.loan and game.month < game.closing_month:
        game.ask(game.turn, "save", Amounts("save", range(0, most + 1, edition.loan_step)))
    else:
        _go_home(game)


def _save(game: State, move: str) -> None:
    household, balance = game.lander, int(move.removeprefix("save "))
    change = balance - household.savings
    household.cash, household.savings = household.cash - change, balance
    game.events.append(Saved(game.turn, change, balance))
    _go_home(game)


def _go_home(game: State) -> None:
    household = game.households[game.turn]
    household.day = household.rerolls_used = household.nudges_used = 0
    household.waiting = True
    game.events.append(WentHome(game.turn))


PAY_DAY = DayRule(
    "collect the salary, and settle up.",
    land=_collect_salary,
    worth=lambda _, given: Worth(given.terms.salary(given.edition), 0),
    stages={"pay-day-sale": _sell, "repay": _repay, "save": _save},
)
