"""A campaign's records."""

from collections.abc import Iterable

from paytable.core.engine.game import Event
from paytable.core.payday.rules.edition import Deal
from paytable.core.payday.rules.events import Borrowed, MonthEnded, Paid
from paytable.tui.old.cast import Cast
from paytable.tui.old.highlights import Records
from paytable.tui.old.ink import Part
from paytable.tui.old.payday.words import loan_reason


def highlights(events: Iterable[Event], cast: Cast) -> list[list[Part]]:
    records = Records(cast, ("Best deal", "Biggest jackpot", "Biggest loan", "Heaviest bills"))
    prices: dict[tuple[int, str], list[int]] = {}
    month = 1
    for event in events:
        match event:
            case Paid(int(seat), _, price, "deal" | "yard-sale", Deal() as deal):
                prices.setdefault((seat, deal.id), []).append(price)
            case Paid(_, int(seat), value, "sale", Deal() as deal):
                profit = value - prices[seat, deal.id].pop(0)
                records.enter("Best deal", profit, seat, f"profit on {deal.title} in month {month}")
            case Paid(_, int(seat), amount, "jackpot"):
                records.enter("Biggest jackpot", amount, seat, f"month {month}")
            case Paid(int(seat), _, amount, "bills"):
                records.enter("Heaviest bills", amount, seat, f"month {month}")
            case Borrowed(seat, amount, reason, subject):
                records.enter("Biggest loan", amount, seat, f"for {loan_reason(reason, subject)} in month {month}")
            case MonthEnded():
                month += 1
    return records.rows()
