"""Pay Day itself: salary, interest, repayment, bills, and back to Start."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from paytable.core.payday.rules.events import WentHome
from paytable.core.payday.rules.state import State


@dataclass(frozen=True, slots=True)
class Repayments(Sequence[str]):
    """`repay 0` and upwards. A long campaign can offer thousands, so they are never listed unasked."""

    amounts: range

    def __len__(self) -> int:
        return len(self.amounts)

    def __getitem__(self, index: Any) -> Any:
        return f"repay {self.amounts[index]}"

    def __contains__(self, move: object) -> bool:
        if not isinstance(move, str):
            return False
        digits = move.removeprefix("repay ")
        if not digits.isdecimal() or len(digits) > len(str(self.amounts.stop)):
            return False
        return move == f"repay {int(digits)}" and int(digits) in self.amounts


def collect_salary(game: State) -> None:
    household, edition = game.lander, game.edition
    game.pay("bank", game.turn, edition.salary, "salary")
    if household.loan:
        game.pay(game.turn, "bank", edition.interest_on(household.loan), "interest")
    if household.loan and household.cash >= edition.loan_step and game.month < game.months:
        most = min(household.loan, household.cash)
        game.ask(game.turn, "repay", Repayments(range(0, most + 1, edition.loan_step)))
    else:
        _pay_bills(game)


def repay(game: State, move: str) -> None:
    amount = int(move.removeprefix("repay "))
    game.lander.loan -= amount
    game.pay(game.turn, "bank", amount, "repayment")
    _pay_bills(game)


def _pay_bills(game: State) -> None:
    household = game.lander
    if household.bills:
        due = household.bills_due
        game.borrow_for(game.turn, due, "bills")
        for bill in household.bills:
            game.mail.discard(bill)
        household.bills = ()
        game.pay(game.turn, "bank", due, "bills")
    household.day = 0
    household.waiting = True
    game.events.append(WentHome(game.turn))
