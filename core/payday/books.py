"""Each seat's loan ledger and pay slips, kept up from events, and readable as of any moment of the game."""

from bisect import bisect_left
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from paytable.core.engine.game import Event
from paytable.core.payday.rules.events import Borrowed, MonthEnded, Moved, Paid, Reason, Subject, WentHome

When = tuple[int, int]
"""A move's number, and the number of one of its events, both from 0."""


class LedgerEntry(Struct, frozen=True, gc=False):
    when: When
    month: int
    day: int
    kind: Literal["loan", "interest", "repayment"]
    amount: int
    balance: int
    interest_so_far: int
    reason: Reason
    subject: Subject


class PaySlip(Struct, frozen=True, gc=False):
    month: int
    salary: int
    interest: int = 0
    repaid: int = 0
    bills: int = 0
    borrowed: int = 0
    done: bool = False
    """False until the bills are paid: the seat may still be deciding what to repay."""


class Book:
    """One seat's. Nothing in it is ever changed, only added to."""

    def __init__(self) -> None:
        self.day = 0
        self.ledger: list[LedgerEntry] = []
        self.slip: PaySlip | None = None
        """Kept from Pay Day until the seat moves again."""
        self._slips: list[tuple[When, PaySlip | None]] = [((-1, 0), None)]

    def entries_before(self, when: When) -> int:
        """How many ledger entries there were."""
        return bisect_left(self.ledger, when, key=lambda entry: entry.when)

    def slip_before(self, when: When) -> PaySlip | None:
        return self._slips[bisect_left(self._slips, when, key=lambda each: each[0]) - 1][1]

    def set_slip(self, when: When, slip: PaySlip | None) -> None:
        self.slip = slip
        self._slips.append((when, slip))

    def write(
        self, when: When, month: int, kind: Literal["loan", "interest", "repayment"], event: Paid | Borrowed
    ) -> None:
        balance, interest = (self.ledger[-1].balance, self.ledger[-1].interest_so_far) if self.ledger else (0, 0)
        balance += {"loan": event.amount, "interest": 0, "repayment": -event.amount}[kind]
        interest += event.amount if kind == "interest" else 0
        entry = LedgerEntry(when, month, self.day, kind, event.amount, balance, interest, event.reason, event.subject)
        self.ledger.append(entry)


class Books:
    def __init__(self, seats: int) -> None:
        self.moves = 0
        """How many have been entered."""
        self.of = [Book() for _ in range(seats)]
        self._month = 1

    def enter(self, events: tuple[Event, ...]) -> None:
        """The next move's."""
        for index, event in enumerate(events):
            # Exact types, not `match`: resuming a long campaign runs this a hundred thousand times.
            if type(event) is Paid:
                self._enter_payment((self.moves, index), event)
            elif type(event) is Moved:
                book = self.of[event.seat]
                book.day = event.day.day
                if book.slip:
                    book.set_slip((self.moves, index), None)
            elif type(event) is Borrowed:
                book, when = self.of[event.seat], (self.moves, index)
                book.write(when, self._month, "loan", event)
                if book.slip and not book.slip.done:
                    book.set_slip(when, replace(book.slip, borrowed=book.slip.borrowed + event.amount))
            elif type(event) is WentHome:
                book = self.of[event.seat]
                book.day = 0
                book.set_slip((self.moves, index), book.slip and replace(book.slip, done=True))
            elif type(event) is MonthEnded:
                self._month = event.month + 1
        self.moves += 1

    def _enter_payment(self, when: When, paid: Paid) -> None:
        if paid.reason == "salary" and isinstance(paid.payee, int):
            self.of[paid.payee].set_slip(when, PaySlip(self._month, paid.amount))
        if not isinstance(paid.payer, int):
            return
        book = self.of[paid.payer]
        if book.slip is None or not paid.amount:
            return
        if paid.reason == "interest":
            book.set_slip(when, replace(book.slip, interest=paid.amount))
            book.write(when, self._month, "interest", paid)
        elif paid.reason == "repayment":
            book.set_slip(when, replace(book.slip, repaid=paid.amount))
            book.write(when, self._month, "repayment", paid)
        elif paid.reason == "bills":
            book.set_slip(when, replace(book.slip, bills=paid.amount))
