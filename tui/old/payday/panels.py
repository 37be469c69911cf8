"""One seat's cash, mailbox, deal hand and loan ledger."""

from functools import lru_cache
from typing import TYPE_CHECKING

from paytable.core.payday.books import Book, LedgerEntry, PaySlip
from paytable.core.payday.rules.household import Household
from paytable.tui.old.ink import Line, Part, fit, line, say, spread, under, width_of
from paytable.tui.old.payday.words import loan_reason, slip_steps
from paytable.tui.old.widgets.panel import Panel

if TYPE_CHECKING:
    from paytable.tui.old.payday.view import PayDayView

_FIGURE = 11  # cells, which hold seven figures and a sign


class SeatPanel(Panel):
    view: "PayDayView"

    @property
    def household(self) -> Household:
        return self.view.game.households[self.view.frame.viewed]

    @property
    def book(self) -> Book:
        return self.view.books.of[self.view.frame.viewed]

    def total(self, label: str, amount: int) -> Line:
        return line((f"{label} ", "muted"), self.view.cast.sum(amount, _FIGURE))


class Wallet(SeatPanel):
    FIXED = True

    def wanted_height(self, roomy: bool) -> int:
        return 2 if roomy else 1

    def paint(self, width: int, height: int) -> list[Line]:
        cast, seat = self.view.cast, self.view.frame.viewed
        figure, name = line(cast.sum(self.household.cash, _FIGURE), " "), line(cast.name(seat))
        name = fit(name, min(width_of(name), width - width_of(figure) - len(" 's cash ")))
        cash = spread(say(" {}'s cash", name), figure, width)
        return [under(f"on:panel @seat:{seat + 1}", cash)]


class Mailbox(SeatPanel):
    """The bills held. Pay Day empties it, so from then until the seat moves again it holds the pay slip."""

    EMPTY = "Bills wait here until Pay Day."

    @property
    def slip(self) -> PaySlip | None:
        return self.book.slip

    @property
    def urgent(self) -> bool:
        return self.slip is not None

    def heading(self) -> tuple[Part, Part]:
        if self.slip:
            return "Pay slip", (f"month {self.slip.month}", "muted")
        return "Mailbox", self.total("due", self.household.bills_due) if self.household.bills else ("no bills", "muted")

    def row_count(self) -> int:
        return 5 if self.slip else len(self.household.bills)

    def rows(self, indexes: range, width: int) -> list[Line]:
        cast, bills = self.view.cast, self.household.bills
        if self.slip:
            return [spread(*step, width) for step in slip_steps(self.slip, cast)[indexes.start : indexes.stop]]
        return [_slim_card("mail", f"✉ {bills[n].title}", cast.money(bills[n].amount, _FIGURE), width) for n in indexes]


class DealHand(SeatPanel):
    EMPTY = "Buy on a Deal day, and sell at a profit on a Buyer day."

    def heading(self) -> tuple[Part, Part]:
        deals = self.household.deals
        return "Deals", self.total("worth", sum(deal.value for deal in deals)) if deals else ("none", "muted")

    def row_count(self) -> int:
        return len(self.household.deals)

    def rows(self, indexes: range, width: int) -> list[Line]:
        deals = sorted(self.household.deals, key=lambda deal: -deal.value)[indexes.start : indexes.stop]
        return [
            _slim_card("deal", f"◆ {deal.title}", self.view.cast.money(deal.value, _FIGURE), width) for deal in deals
        ]


class LoanLedger(SeatPanel):
    """Latest first, under the interest that the next Pay Day will cost."""

    EMPTY = "The bank lends when cash is short, and charges interest."

    def __init__(self, view: "PayDayView") -> None:
        super().__init__(view)
        self._entry = lru_cache(maxsize=128)(self._write)

    def heading(self) -> tuple[Part, Part]:
        loan = self.household.loan
        label = "paid back" if self.view.game.over else "owed"
        return "Loan ledger", self.total(label, loan) if loan else ("no loan", "muted")

    def row_count(self) -> int:
        return len(self._totals()) + len(self.book.ledger)

    def wanted_height(self, roomy: bool) -> int:
        return min(super().wanted_height(roomy), 12) if self.household.loan or roomy else 1

    def rows(self, indexes: range, width: int) -> list[Line]:
        totals, ledger, money = self._totals(), self.book.ledger, self.view.cast.money
        rows = [
            under("muted", spread(label, money(amount, _FIGURE), width))
            for label, amount in totals[indexes.start : indexes.stop]
        ]
        return rows + [self._entry(ledger[len(totals) - index - 1], width) for index in indexes[len(rows) :]]

    def _write(self, entry: LedgerEntry, width: int) -> Line:
        cast = self.view.cast
        money = cast.money(entry.amount, _FIGURE - 1)
        what, figure = {
            "loan": (loan_reason(entry.reason, entry.subject), (f"+{money}", "loss")),
            "repayment": ("Repaid", (f"-{money}", "gain")),
            "interest": ("Interest paid", (money, "")),
        }[entry.kind]
        when = (f"M{entry.month} d{entry.day}" if entry.day and width > 30 else f"M{entry.month}", "muted")
        balance = (f" = {cast.money(entry.balance, _FIGURE)}", "muted") if width > 42 else ""
        return spread(say("{} {}", when, what), line(figure, balance), width)

    def _totals(self) -> list[tuple[str, int]]:
        due = 0 if self.view.game.over else self.view.edition.interest_on(self.household.loan)
        totals = [
            ("Interest next Pay Day", due),
            ("Interest paid in all", self.book.ledger[-1].interest_so_far if self.book.ledger else 0),
        ]
        return [(label, amount) for label, amount in totals if amount]


@lru_cache(maxsize=256)
def _slim_card(tone: str, title: str, amount: str, width: int) -> Line:
    return under(f"tile-text on:{tone}", spread(f" {title}", f"{amount} ", width))
