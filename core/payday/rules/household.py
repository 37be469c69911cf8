"""One seat's place on the calendar and what it owns and owes."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from paytable.core.payday.rules.edition import Deal, Letter
from paytable.core.payday.rules.specials import Special
from paytable.core.payday.rules.terms import PLAIN, Terms


class Household(Struct, gc=False):
    cash: int
    loan: int = 0
    day: int = 0
    waiting: bool = False
    bills: tuple[Letter, ...] = ()
    deals: tuple[Deal, ...] = ()
    """Oldest first."""
    savings: int = 0
    nest_egg: int = 0
    insurance: tuple[Letter, ...] = ()
    tickets: tuple[Letter, ...] = ()
    perk: Special | None = None
    terms: Terms = PLAIN
    rerolls_used: int = 0
    """This month, as are `nudges_used`."""
    nudges_used: int = 0

    @property
    def bills_due(self) -> int:
        return sum([bill.amount for bill in self.bills])

    @property
    def net_worth(self) -> int:
        """Its money less its debts. `State.worth` is this with the house rules applied."""
        return self.cash + self.savings - self.loan - self.bills_due

    def is_covered(self, letter: Letter) -> bool:
        return any(policy.cover.casefold() == letter.cover.casefold() for policy in self.insurance)

    def copy(self) -> "Household":
        return replace(self)

    def position(self) -> dict[str, Any]:
        return {
            "day": self.day,
            "waiting": self.waiting,
            "cash": self.cash,
            "loan": self.loan,
            "bills": sorted(bill.id for bill in self.bills),
            "deals": sorted(deal.id for deal in self.deals),
            "savings": self.savings,
            "nest_egg": self.nest_egg,
            "insurance": sorted(policy.id for policy in self.insurance),
            "tickets": sorted(ticket.id for ticket in self.tickets),
        }
