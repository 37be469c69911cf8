"""Each seat's ledgers and pay slips, kept up from events, and readable as of any moment of the game."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from paytable.core.engine.game import Event
from paytable.core.payday.rules.events import (
    Borrowed,
    ClocksWentBack,
    MonthEnded,
    Moved,
    Opened,
    Paid,
    Reason,
    Saved,
    SeasonEnded,
    Subject,
    WentHome,
    Withdrew,
)

When = tuple[int, int]
"""A move's number, and the number of one of its events, both from 0."""

EntryKind = Literal["loan", "interest", "repayment", "deposit", "withdrawal", "fee", "premium", "claim", "season"]
"""A "season" entry clears a balance when a season ends."""

_TO_BALANCE: dict[EntryKind, int] = {
    "loan": 1, "repayment": -1, "deposit": 1, "withdrawal": -1, "claim": 1, "premium": -1, "season": -1,
    "interest": 0, "fee": 0,
}  # fmt: skip
_SLIP_LINES: dict[Reason, str] = {
    "savings-interest": "savings_interest", "sale": "sold", "refund": "sold", "tax": "tax", "interest": "interest",
    "repayment": "repaid", "bills": "bills",
}  # fmt: skip
_LEDGER_LINES: dict[Reason, tuple[str, EntryKind]] = {
    "interest": ("ledger", "interest"),
    "repayment": ("ledger", "repayment"),
    "savings-interest": ("savings", "interest"),
    "withdrawal-fee": ("savings", "fee"),
    "insurance": ("insurance", "premium"),
}


class LedgerEntry(Struct, frozen=True, gc=False):
    when: When
    month: int
    day: int
    kind: EntryKind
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
    """False until the seat goes home: it may still be deciding what to repay or save."""
    savings_interest: int = 0
    sold: int = 0
    """For deals, which a twist or perk let go on Pay Day."""
    tax: int = 0
    withdrawn: int = 0
    """From savings, to cover the bills."""
    saved: int = 0
    """Below zero if the seat chose to take savings out."""

    @property
    def change_in_cash(self) -> int:
        coming_in = self.salary + self.savings_interest + self.sold + self.borrowed + self.withdrawn
        return coming_in - self.tax - self.interest - self.repaid - self.bills - self.saved


class Book:
    """One seat's. Nothing in it is ever changed, only added to."""

    def __init__(self) -> None:
        self.day = 0
        self.ledger: list[LedgerEntry] = []
        """The loan."""
        self.savings: list[LedgerEntry] = []
        self.insurance: list[LedgerEntry] = []
        """Its balance is the bills that insurance has stopped, less what it cost."""
        self.slip: PaySlip | None = None
        """Kept from Pay Day until the seat moves again."""
        self._slips: list[tuple[When, PaySlip | None]] = [((-1, 0), None)]

    def entries_before(self, when: When, entries: Sequence[LedgerEntry] | None = None) -> int:
        """How many entries there were: in the loan's ledger, unless another is given."""
        return bisect_left(self.ledger if entries is None else entries, when, key=lambda entry: entry.when)

    def slip_before(self, when: When) -> PaySlip | None:
        return self._slips[bisect_left(self._slips, when, key=lambda each: each[0]) - 1][1]

    def set_slip(self, when: When, slip: PaySlip | None) -> None:
        self.slip = slip
        self._slips.append((when, slip))

    def add_to_slip(self, when: When, line: str, amount: int) -> None:
        """Does nothing outside the seat's Pay Day."""
        if self.slip and not self.slip.done:
            self.set_slip(when, replace(self.slip, **{line: getattr(self.slip, line) + amount}))


class Books:
    def __init__(self, seats: int) -> None:
        self.moves = 0
        """How many have been entered."""
        self.of = [Book() for _ in range(seats)]
        self.seasons: list[tuple[When, SeasonEnded]] = []
        self._month = 1
        self._when = (0, 0)

    def enter(self, events: tuple[Event, ...]) -> None:
        """The next move's."""
        for index, event in enumerate(events):
            # A table, not `match`: resuming a long campaign runs this a hundred thousand times.
            if enter := _ENTRIES.get(type(event)):
                self._when = (self.moves, index)
                enter(self, event)
        self.moves += 1

    def _write(
        self, book: Book, entries: list[LedgerEntry], kind: EntryKind, amount: int, why: tuple[Reason, Subject]
    ) -> None:
        balance, interest = (entries[-1].balance, entries[-1].interest_so_far) if entries else (0, 0)
        balance += _TO_BALANCE[kind] * amount
        interest += amount if kind == "interest" else 0
        month = self._month - (kind == "season")  # that month has just ended
        entries.append(LedgerEntry(self._when, month, book.day, kind, amount, balance, interest, *why))

    def _paid(self, paid: Paid) -> None:
        seat, reason = paid.payer if isinstance(paid.payer, int) else paid.payee, paid.reason
        if not isinstance(seat, int):
            return
        book = self.of[seat]
        if reason == "salary":
            book.set_slip(self._when, PaySlip(self._month, paid.amount))
        elif paid.amount:
            if reason in _SLIP_LINES:
                book.add_to_slip(self._when, _SLIP_LINES[reason], paid.amount)
            if reason in _LEDGER_LINES:
                ledger, kind = _LEDGER_LINES[reason]
                self._write(book, getattr(book, ledger), kind, paid.amount, (reason, paid.subject))

    def _moved(self, moved: Moved) -> None:
        book = self.of[moved.seat]
        book.day = moved.day.day
        if book.slip:
            book.set_slip(self._when, None)

    def _clocks_went_back(self, event: ClocksWentBack) -> None:
        for seat in event.seats:
            self.of[seat].day -= 1

    def _borrowed(self, event: Borrowed) -> None:
        book = self.of[event.seat]
        self._write(book, book.ledger, "loan", event.amount, (event.reason, event.subject))
        book.add_to_slip(self._when, "borrowed", event.amount)

    def _withdrew(self, event: Withdrew) -> None:
        book = self.of[event.seat]
        self._write(book, book.savings, "withdrawal", event.amount, (event.reason, event.subject))
        book.add_to_slip(self._when, "withdrawn", event.amount)

    def _saved(self, event: Saved) -> None:
        if event.change:
            book = self.of[event.seat]
            kind: EntryKind = "deposit" if event.change > 0 else "withdrawal"
            self._write(book, book.savings, kind, abs(event.change), ("salary", None))
            book.add_to_slip(self._when, "saved", event.change)

    def _opened(self, event: Opened) -> None:
        if event.thrown_away == "insured" and event.letter.kind == "bill":
            book = self.of[event.seat]
            self._write(book, book.insurance, "claim", event.letter.amount, ("bills", event.letter))

    def _went_home(self, event: WentHome) -> None:
        book = self.of[event.seat]
        book.day = 0
        book.set_slip(self._when, book.slip and replace(book.slip, done=True))

    def _month_ended(self, event: MonthEnded) -> None:
        self._month = event.month + 1

    def _season_ended(self, event: SeasonEnded) -> None:
        self.seasons.append((self._when, event))
        for book in () if event.last else self.of:
            for entries in (book.ledger, book.savings):
                if entries and entries[-1].balance:
                    self._write(book, entries, "season", entries[-1].balance, ("new-season", None))


_ENTRIES: dict[type[Event], Callable[[Books, Any], None]] = {
    Paid: Books._paid,
    Moved: Books._moved,
    ClocksWentBack: Books._clocks_went_back,
    Borrowed: Books._borrowed,
    Withdrew: Books._withdrew,
    Saved: Books._saved,
    Opened: Books._opened,
    WentHome: Books._went_home,
    MonthEnded: Books._month_ended,
    SeasonEnded: Books._season_ended,
}
