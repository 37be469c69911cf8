"""A month's statement: where each seat's change of score came from."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import filterfalse
from typing import Literal

from paytable.core.engine.game import Event
from paytable.core.payday.rules.events import Opened, Paid, Reason, Revalued

Heading = Literal["Salary", "Deals", "Prizes", "Bills", "Fees", "Interest", "New season"]
HEADINGS: tuple[Heading, ...] = ("Salary", "Deals", "Prizes", "Bills", "Fees", "Interest")
"""Those of every game. A month that opens a later season also has that season's starting cash."""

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


def of_one_month(move_before: Iterable[Event], own_moves: Iterable[Event]) -> Iterator[Event]:
    """The move that ends a season also pays the starting cash, which belongs to the month that it opens."""
    yield from filter(_is_starting_cash, move_before)
    yield from filterfalse(_is_starting_cash, own_moves)


def _is_starting_cash(event: Event) -> bool:
    return isinstance(event, Paid) and event.reason == "new-season"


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
