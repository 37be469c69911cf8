"""A campaign's highlights."""

from paytable.core.payday.rules.edition import Deal
from paytable.core.payday.rules.events import Borrowed, MonthEnded, Paid, SeasonEnded
from paytable.session.bests import Bests
from paytable.session.narrator import Narrator
from paytable.session.payday.beats import purpose_of
from paytable.session.words.text import Line


def highlights(narrator: Narrator, moves: int) -> list[tuple[Line, Line, Line]]:
    bests = Bests(narrator, ("Best season", "Best deal", "Biggest jackpot", "Biggest loan", "Heaviest bills"))
    prices: dict[tuple[int, str], list[int]] = {}
    month = 1
    events = ((move, event) for move, step in enumerate(narrator.history.steps[:moves]) for event in step.events)
    for move, event in events:
        match event:
            case Paid(int(seat), _, price, "deal" | "yard-sale" | "free-deal", Deal() as deal):
                prices.setdefault((seat, deal.id), []).append(price)
            case Paid(_, int(seat), value, "sale" | "refund", Deal() as deal):
                profit = value - prices[seat, deal.id].pop(0)
                bests.enter("Best deal", profit, seat, f"profit on {deal.title} in month {month}", move)
            case Paid(_, int(seat), amount, "jackpot"):
                bests.enter("Biggest jackpot", amount, seat, f"month {month}", move)
            case Paid(int(seat), _, amount, "bills"):
                bests.enter("Heaviest bills", amount, seat, f"month {month}", move)
            case Borrowed(seat, amount, reason, subject):
                bests.enter("Biggest loan", amount, seat, f"for {purpose_of(reason, subject)} in month {month}", move)
            case MonthEnded():
                month += 1
            case SeasonEnded(season, worths):
                prices.clear()
                bests.enter("Best season", max(worths), worths.index(max(worths)), f"season {season}", move)
    return bests.rows()
