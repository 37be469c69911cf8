"""A month's statement: where each seat's change of score came from."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from paytable.core.engine.game import Event
from paytable.core.payday.rules.events import Opened, Paid, Reason, Revalued

Heading = Literal["Salary", "Deals", "Prizes", "Bills", "Fees", "Interest", "New season"]
HEADINGS: tuple[Heading, ...] = ("Salary", "Deals", "Prizes", "Bills", "Fees", "Interest")
"""Those of every game. With seasons, a closing month also brings the next season's starting cash."""

# Other money is a prize coming in and a fee going out.
_OWN_HEADING: dict[Reason, Heading] = {
    "salary": "Salary",
    "deal": "Deals",
    "yard-sale": "Deals",
    "sale": "Deals",
    "refund": "Deals",
    "free-deal": "Deals",
    "interest": "Interest",
    "savings-interest": "Interest",
    "insurance": "Bills",
    "new-season": "New season",
}
# These settle a debt that net worth has already counted.
_NO_CHANGE = ("repayment", "bills", "bill-at-once")


def statements(events: Iterable[Event], seats: int) -> list[Counter[Heading]]:
    """For each seat, figures that add up to its change of score over these events."""
    rows: list[Counter[Heading]] = [Counter() for _ in range(seats)]
    for event in events:
        if isinstance(event, Opened) and event.letter.kind == "bill" and not event.thrown_away:
            rows[event.seat]["Bills"] -= event.letter.amount
        elif isinstance(event, Revalued):
            rows[event.seat]["Deals"] += event.amount
        elif isinstance(event, Paid) and event.reason not in _NO_CHANGE:
            if isinstance(event.payee, int):
                rows[event.payee][_OWN_HEADING.get(event.reason, "Prizes")] += event.amount
            if isinstance(event.payer, int):
                rows[event.payer][_OWN_HEADING.get(event.reason, "Fees")] -= event.amount
    return rows
