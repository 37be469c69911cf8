"""One seat's cash, mailbox, deal hand and loan ledger."""

from typing import TYPE_CHECKING

from paytable.core.payday.books import Book, PaySlip
from paytable.core.payday.household import Household
from paytable.tui.ink import Line, Part, line, say, spread, under
from paytable.tui.payday.words import loan_reason, slip_steps
from paytable.tui.widgets.panel import Panel

if TYPE_CHECKING:
    from paytable.tui.payday.view import PayDayView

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
        return 1 + roomy

    def paint(self, width: int, height: int) -> list[Line]:
        cast, seat = self.view.cast, self.view.frame.viewed
        cash = spread(line(" ", cast.badge(seat)), line(self.total("cash", self.household.cash), " "), width)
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

    def row(self, index: int, width: int) -> Line:
        if self.slip:
            return spread(*slip_steps(self.slip, self.view.cast)[index], width)
        bill = self.household.bills[index]
        amount = (self.view.cast.money(bill.amount, _FIGURE), "")
        return under("tile-text on:mail", spread(f" ✉ {bill.title}", line(amount, " "), width))


class DealHand(SeatPanel):
    EMPTY = "Buy on a Deal day, and sell at a profit on a Buyer day."

    def heading(self) -> tuple[Part, Part]:
        deals = self.household.deals
        return "Deals", self.total("worth", sum(deal.value for deal in deals)) if deals else ("none", "muted")

    def row_count(self) -> int:
        return len(self.household.deals)

    def row(self, index: int, width: int) -> Line:
        deal = sorted(self.household.deals, key=lambda deal: -deal.value)[index]
        value = self.view.cast.money(deal.value, _FIGURE)
        return under("tile-text on:deal", spread(f" ◆ {deal.title}", f"{value} ", width))


class LoanLedger(SeatPanel):
    """Latest first, under the interest that the next Pay Day will cost."""

    EMPTY = "The bank lends when cash is short, and charges interest."

    def heading(self) -> tuple[Part, Part]:
        loan = self.household.loan
        return "Loan ledger", self.total("owed", loan) if loan else ("no loan", "muted")

    def row_count(self) -> int:
        return len(self._totals()) + len(self.book.ledger)

    def wanted_height(self, roomy: bool) -> int:
        return min(super().wanted_height(roomy), 12) if self.household.loan or roomy else 1

    def row(self, index: int, width: int) -> Line:
        cast, totals = self.view.cast, self._totals()
        if index < len(totals):
            label, amount = totals[index]
            return under("muted", spread(label, cast.money(amount, _FIGURE), width))
        entry = self.book.ledger[len(totals) - index - 1]
        money = cast.money(entry.amount, _FIGURE - 1)
        what, figure = {
            "loan": (loan_reason(entry.reason, entry.subject), (f"+{money}", "loss")),
            "repayment": ("Repaid", (f"-{money}", "gain")),
            "interest": ("Interest paid", (money, "")),
        }[entry.kind]
        when = (f"M{entry.month}" + f" d{entry.day}" * (width > 30), "muted")
        balance = (f" = {cast.money(entry.balance, _FIGURE)}", "muted") if width > 36 else ""
        return spread(say("{} {}", when, what), line(figure, balance), width)

    def _totals(self) -> list[tuple[str, int]]:
        due = self.view.edition.interest_on(self.household.loan) * (not self.view.game.over)
        totals = [("Interest next Pay Day", due), ("Interest paid in all", self.book.interest_paid)]
        return [(label, amount) for label, amount in totals if amount]
