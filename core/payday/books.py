"""Each seat's loan ledger and latest pay slip, kept up from events."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from paytable.core.engine.game import Event
from paytable.core.payday.rules.events import Borrowed, MonthEnded, Moved, Paid, Reason, Subject, WentHome


@dataclass(frozen=True, slots=True)
class LedgerEntry:
    month: int
    day: int
    kind: Literal["loan", "interest", "repayment"]
    amount: int
    balance: int
    reason: Reason
    subject: Subject


@dataclass(slots=True)
class PaySlip:
    month: int
    salary: int
    interest: int = 0
    repaid: int = 0
    bills: int = 0
    borrowed: int = 0
    done: bool = False
    """False until the bills are paid: the seat may still be deciding what to repay."""


@dataclass(slots=True)
class Book:
    day: int = 0
    ledger: list[LedgerEntry] = field(default_factory=list)
    interest_paid: int = 0
    slip: PaySlip | None = None
    """Kept from Pay Day until the seat moves again."""

    @property
    def balance(self) -> int:
        return self.ledger[-1].balance if self.ledger else 0


class Books:
    def __init__(self, seats: int) -> None:
        self.month = 1
        self.of = [Book() for _ in range(seats)]

    def enter(self, events: Iterable[Event]) -> None:
        for event in events:
            # Exact types, not `match`: resuming a long campaign runs this a hundred thousand times.
            if type(event) is Paid:
                self._enter_payment(event)
            elif type(event) is Moved:
                self.of[event.seat].day = event.day.day
                self.of[event.seat].slip = None
            elif type(event) is Borrowed:
                book = self.of[event.seat]
                self._write(book, "loan", event, book.balance + event.amount)
                if book.slip and not book.slip.done:
                    book.slip.borrowed += event.amount
            elif type(event) is WentHome:
                book = self.of[event.seat]
                book.day = 0
                if book.slip:
                    book.slip.done = True
            elif type(event) is MonthEnded:
                self.month = event.month + 1

    def _enter_payment(self, paid: Paid) -> None:
        if paid.reason == "salary" and isinstance(paid.payee, int):
            self.of[paid.payee].slip = PaySlip(self.month, paid.amount)
        if not isinstance(paid.payer, int):
            return
        book = self.of[paid.payer]
        if book.slip is None or not paid.amount:
            return
        if paid.reason == "interest":
            book.slip.interest = paid.amount
            book.interest_paid += paid.amount
            self._write(book, "interest", paid, book.balance)
        elif paid.reason == "repayment":
            book.slip.repaid = paid.amount
            self._write(book, "repayment", paid, book.balance - paid.amount)
        elif paid.reason == "bills":
            book.slip.bills = paid.amount

    def _write(
        self, book: Book, kind: Literal["loan", "interest", "repayment"], event: Paid | Borrowed, balance: int
    ) -> None:
        book.ledger.append(LedgerEntry(self.month, book.day, kind, event.amount, balance, event.reason, event.subject))
