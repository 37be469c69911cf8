"""One seat's place on the calendar and what it owns and owes."""

from dataclasses import dataclass
from typing import Any

from paytable.core.payday.rules.edition import Deal, Letter


@dataclass(slots=True)
class Household:
    cash: int
    loan: int = 0
    day: int = 0
    waiting: bool = False
    bills: tuple[Letter, ...] = ()
    deals: tuple[Deal, ...] = ()
    """Oldest first."""

    @property
    def bills_due(self) -> int:
        return sum([bill.amount for bill in self.bills])

    @property
    def net_worth(self) -> int:
        return self.cash - self.loan - self.bills_due

    def copy(self) -> "Household":
        return Household(self.cash, self.loan, self.day, self.waiting, self.bills, self.deals)

    def position(self) -> dict[str, Any]:
        return {
            "day": self.day,
            "waiting": self.waiting,
            "cash": self.cash,
            "loan": self.loan,
            "bills": sorted(bill.id for bill in self.bills),
            "deals": sorted(deal.id for deal in self.deals),
        }
