"""One seat's cash, mailbox, deal hand and loan ledger."""

from functools import lru_cache

from msgspec import Struct

from paytable.core.payday.books import Book, LedgerEntry, When
from paytable.core.payday.rules.game import PayDay
from paytable.session.payday.cards import loan_reason, pay_slip
from paytable.session.words.art import Slip
from paytable.session.words.money import Money
from paytable.session.words.text import Line, gain, line, loss, quiet

_FIGURE = 11  # cells, which hold seven figures and a sign


class Held(Struct, frozen=True):
    title: str
    amount: str


class Mailbox(Struct, frozen=True):
    total: Line
    bills: tuple[Held, ...]
    slip: Slip | None
    """Pay Day empties the mailbox, so from then until the seat moves again it holds the pay slip."""


class DealHand(Struct, frozen=True):
    total: Line
    deals: tuple[Held, ...]
    """The most valuable first."""


class LedgerRow(Struct, frozen=True):
    month: int
    day: int
    what: str
    amount: Line
    balance: str


class LoanLedger(Struct, frozen=True, cache_hash=True):
    total: Line
    owing: bool
    interest: tuple[Held, ...]
    rows: tuple[LedgerRow, ...]
    """Latest first."""


class Finances(Struct, frozen=True, cache_hash=True):
    name: Line
    cash: Line
    mailbox: Mailbox
    hand: DealHand
    ledger: LoanLedger


def finances(
    game: PayDay, seat: int, name: Line, money: Money, book: Book, when: When, entries: int | None
) -> Finances:
    """With the latest `entries` of the ledger, or all of them."""
    household, slip, written = game.households[seat], book.slip_before(when), book.entries_before(when)

    def total(label: str, amount: int, otherwise: str) -> Line:
        return line(quiet(f"{label} "), money.total(amount, _FIGURE)) if amount else quiet(otherwise)

    bills = tuple([Held(bill.title, money(bill.amount, _FIGURE)) for bill in household.bills])
    deals = sorted(household.deals, key=lambda deal: -deal.value)
    interest = {
        "Interest next Pay Day": 0 if game.over else game.edition.interest_on(household.loan),
        "Interest paid in all": book.ledger[written - 1].interest_so_far if written else 0,
    }
    latest = book.ledger[max(0, written - entries) if entries else 0 : written]
    return Finances(
        name,
        money.total(household.cash, _FIGURE),
        Mailbox(total("due", household.bills_due, "no bills"), bills, pay_slip(slip, money) if slip else None),
        DealHand(
            total("worth", sum(deal.value for deal in deals), "none"),
            tuple([Held(deal.title, money(deal.value, _FIGURE)) for deal in deals]),
        ),
        LoanLedger(
            total("paid back" if game.over else "owed", household.loan, "no loan"),
            household.loan > 0,
            tuple([Held(label, money(amount, _FIGURE)) for label, amount in interest.items() if amount]),
            tuple([_ledger_row(entry, money) for entry in reversed(latest)]),
        ),
    )


@lru_cache(maxsize=512)
def _ledger_row(entry: LedgerEntry, money: Money) -> LedgerRow:
    amount = money(entry.amount, _FIGURE - 1)
    what, figure = {
        "loan": (loan_reason(entry.reason, entry.subject), loss(f"+{amount}")),
        "repayment": ("Repaid", gain(f"-{amount}")),
        "interest": ("Interest paid", line(amount)),
    }[entry.kind]
    return LedgerRow(entry.month, entry.day, what, figure, money(entry.balance, _FIGURE))
