"""One seat's cash, mailbox, deal hand, ledger, and whatever else the game lets it hold."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from paytable.core.payday.books import Book, EntryKind, LedgerEntry, When
from paytable.core.payday.rules.game import PayDay
from paytable.session.payday.beats import purpose_of, title_of
from paytable.session.payday.cards import pay_slip
from paytable.session.payday.house_rules import PERK_ICON, TWIST_ICON
from paytable.session.payday.letters import LETTERS
from paytable.session.words.art import Slip
from paytable.session.words.money import Money
from paytable.session.words.text import Line, heading, line, marked, quiet, strong

_FIGURE = 11  # cells, which hold seven figures and a sign

# For each kind of entry: what it is called, if not after its purpose; its sign; and the role of its amount.
_ENTRIES: dict[EntryKind, tuple[str, str, str]] = {
    "loan": ("", "+", "loss"),
    "repayment": ("Repaid", "-", "gain"),
    "interest": ("Interest", "", ""),
    "deposit": ("Put in", "+", "gain"),
    "withdrawal": ("", "-", ""),
    "fee": ("Withdrawal fee", "", "loss"),
    "premium": ("", "-", "loss"),
    "claim": ("", "+", "gain"),
    "season": ("To the nest egg", "-", ""),
}


class Held(Struct, frozen=True):
    title: str
    amount: str


class Mailbox(Struct, frozen=True):
    total: Line
    bills: tuple[Held, ...]
    slip: Slip | None
    """Pay Day empties the mailbox, so from then until the seat moves again it holds the pay slip."""
    purpose: str
    """Said while it is empty."""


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


class Ledger(Struct, frozen=True, cache_hash=True):
    title: str
    purpose: str
    total: Line
    in_use: bool
    interest: tuple[Held, ...]
    rows: tuple[LedgerRow, ...]
    """Latest first."""


class InForce(Struct, frozen=True):
    """The season's twist, or the seat's perk."""

    title: Line
    sentence: str


class Finances(Struct, frozen=True, cache_hash=True):
    name: Line
    cash: Line
    mailbox: Mailbox
    hand: DealHand
    ledger: Ledger
    """Of savings where there can be any, unless there is a loan: nobody has both."""
    extras: tuple[Line, ...]
    """A few words each for the nest egg, insurance and lottery tickets."""
    specials: tuple[InForce, ...]


class HouseholdView:
    """For one seat at one moment."""

    def __init__(self, game: PayDay, seat: int, money: Money, book: Book, when: When, entries: int | None) -> None:
        """Ledgers have their latest `entries`, or all of them."""
        self.game, self.seat, self.household, self.money = game, seat, game.households[seat], money
        self._book, self._when, self._entries = book, when, entries

    def finances(self, name: Line) -> Finances:
        saving = self.game.edition.has_savings and not self.household.loan
        cash, ledger = self.money.total(self.household.cash, _FIGURE), self.savings() if saving else self.loan()
        return Finances(name, cash, self.mailbox(), self.hand(), ledger, self._extras(), self.specials())

    def mailbox(self) -> Mailbox:
        household, slip = self.household, self._book.slip_before(self._when)
        if slip and slip.month <= (self.game.season - 1) * self.game.options.season:
            slip = None  # last season's
        bills = tuple([self.held(bill.title, bill.amount) for bill in household.bills])
        total = self._total("due", household.bills_due, "no bills")
        purpose = "Bills are paid right away." if household.terms.bills_at_once else "Bills wait here until Pay Day."
        return Mailbox(total, bills, pay_slip(slip, self.money) if slip else None, purpose)

    def hand(self) -> DealHand:
        deals, proceeds = sorted(self.household.deals, key=lambda deal: -deal.value), self.household.terms.proceeds
        total = self._total("worth", sum(map(proceeds, deals)), "none")
        return DealHand(total, tuple([self.held(deal.title, proceeds(deal)) for deal in deals]))

    def loan(self) -> Ledger:
        game, loan = self.game, self.household.loan
        total = self._total("paid back" if game.over else "owed", loan, "no loan")
        interest, rows = self._rows(self._book.ledger, self.household.terms.interest(game.edition, loan), "paid")
        purpose = "The bank lends when cash is short, and charges interest."
        return Ledger("Loan ledger", purpose, total, loan > 0, interest, rows)

    def savings(self) -> Ledger:
        saved, percent = self.household.savings, self.game.edition.savings_percent
        interest, rows = self._rows(self._book.savings, saved * percent // 100, "earned")
        purpose = f"Save on Pay Day, and earn {percent}% a month."
        return Ledger("Savings", purpose, self._total("", saved, "none"), saved > 0, interest, rows)

    def insurance(self) -> Ledger:
        total, purpose = self._covers() or quiet("none"), "Offers come in the mail. Insured bills cost nothing."
        return Ledger("Insurance", purpose, total, True, (), self._rows(self._book.insurance, 0, "")[1])

    def specials(self) -> tuple[InForce, ...]:
        cards = ((TWIST_ICON, self.game.aside.twist), (PERK_ICON, self.household.perk))
        edition = self.game.edition
        return tuple(
            InForce(line(heading(icon), " ", each.title), each.sentence(edition)) for icon, each in cards if each
        )

    def held(self, title: str, amount: int) -> Held:
        return Held(title, self.money(amount, _FIGURE))

    def _covers(self) -> Line:
        return strong(", ".join(policy.cover for policy in self.household.insurance))

    def _extras(self) -> tuple[Line, ...]:
        household, extras = self.household, []
        if self.game.season > 1:
            extras.append(line(quiet("Nest egg "), self.money.total(household.nest_egg, _FIGURE)))
        if household.insurance:
            extras.append(line(heading(LETTERS["insurance"].icon), " ", self._covers()))
        if household.tickets:
            prize = self.money(sum(ticket.amount for ticket in household.tickets), _FIGURE)
            tickets = " tickets " if len(household.tickets) > 1 else " ticket "
            extras.append(line(heading(LETTERS["lottery-ticket"].icon), quiet(tickets), strong(prize)))
        return tuple(extras)

    def _total(self, label: str, amount: int, otherwise: str) -> Line:
        return line(quiet(label and f"{label} "), self.money.total(amount, _FIGURE)) if amount else quiet(otherwise)

    def _rows(self, book: Sequence[LedgerEntry], due: int, verb: str) -> tuple[tuple[Held, ...], tuple[LedgerRow, ...]]:
        written = self._book.entries_before(self._when, book)
        interest = {
            "Interest next Pay Day": 0 if self.game.over else due,
            f"Interest {verb} in all": book[written - 1].interest_so_far if written else 0,
        }
        latest = book[max(0, written - self._entries) if self._entries else 0 : written]
        return (
            tuple([self.held(label, amount) for label, amount in interest.items() if amount]),
            tuple([_ledger_row(entry, self.money) for entry in reversed(latest)]),
        )


@lru_cache(maxsize=512)
def _ledger_row(entry: LedgerEntry, money: Money) -> LedgerRow:
    what, sign, role = _ENTRIES[entry.kind]
    if entry.kind == "interest":
        what += " paid" if entry.reason == "interest" else " earned"
    elif entry.kind == "claim":
        what = title_of(entry.subject)
    amount = marked(role, sign + money(entry.amount, _FIGURE - 1))
    what = what or purpose_of(entry.reason, entry.subject) or "Taken out"
    return LedgerRow(entry.month, entry.day, what, amount, money(entry.balance, _FIGURE))
