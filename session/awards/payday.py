"""Pay Day's awards."""

from collections import Counter

from paytable.core.payday.rules import events
from paytable.core.payday.rules.edition import Deal
from paytable.session.awards.feats import Feats, Honor, counted, times
from paytable.session.narrator import Narrator
from paytable.session.words.text import gain, line, say

_SEASONS = Honor("♛", "Season Champion", 1)
_DEAL = Honor("◆", "Deal Maker", 0.9)
_JACKPOT = Honor("★", "Jackpot Hunter", 0.8)
_NO_LOAN = Honor("✓", "Steady Hand", 0.7)
_PRIZES = Honor("♣", "Lucky Charm", 0.6)
_SAVINGS = Honor("●", "Super Saver", 0.6)
_SALES = Honor("»", "Busy Trader", 0.55)
_REPAID = Honor("✓", "Promise Keeper", 0.5)
_GIFTS = Honor("♥", "Big Heart", 0.45)
_BILLS = Honor("☂", "Bill Buster", 0.4)
_LETTERS = Honor("✉", "Pen Pal", 0.3)


def enter_feats(feats: Feats, narrator: Narrator) -> None:
    seats = range(len(narrator.history.setup.seats))
    totals: Counter[tuple[int, Honor]] = Counter()
    prices: dict[tuple[int, str], list[int]] = {}
    borrowers = set()

    def money(amount: int) -> str:
        return narrator.money(amount, 10)

    for event in narrator.history.events():
        match event:
            case events.Paid(int(seat), _, price, "deal" | "yard-sale" | "free-deal", Deal() as deal):
                prices.setdefault((seat, deal.id), []).append(price)
            case events.Paid(_, int(seat), value, "sale" | "refund" as reason, Deal() as deal):
                profit = value - prices[seat, deal.id].pop(0)
                totals[seat, _SALES] += reason == "sale"
                feats.enter(_DEAL, seat, profit, say("made {} on {}", gain(money(profit)), deal.title))
            case events.Paid(_, int(seat), amount, "jackpot"):
                feats.enter(_JACKPOT, seat, amount, say("won a jackpot of {}", gain(money(amount))))
            case events.Paid(_, int(seat), amount, "sweepstakes" | "lottery" | "lottery-draw" | "radio" | "poker"):
                totals[seat, _PRIZES] += amount
            case events.Paid(_, int(seat), amount, "savings-interest"):
                totals[seat, _SAVINGS] += amount
            case events.Paid(int(seat), _, amount, "repayment"):
                totals[seat, _REPAID] += amount
            case events.Paid(int(seat), _, amount, "birthday" | "charity-walk"):
                totals[seat, _GIFTS] += amount
            case events.Paid(int(seat), _, amount, "bills" | "bill-at-once"):
                totals[seat, _BILLS] += amount
            case events.Opened(seat):
                totals[seat, _LETTERS] += 1
            case events.Borrowed(seat):
                borrowers.add(seat)
            case events.SeasonEnded(_, worths):
                prices.clear()
                totals.update((seat, _SEASONS) for seat in seats if worths[seat] == max(worths))

    for (seat, honor), total in totals.items():
        deeds = {
            _SEASONS: line(f"won {counted(total, 'season')}"),
            _PRIZES: say("won {} in prizes", gain(money(total))),
            _SAVINGS: say("earned {} on savings", gain(money(total))),
            _SALES: line(f"found a buyer {times(total)}"),
            _REPAID: line(f"paid back {money(total)} of loans"),
            _GIFTS: line(f"gave away {money(total)}"),
            _BILLS: line(f"paid off {money(total)} of bills"),
            _LETTERS: line(f"opened {counted(total, 'letter')}"),
        }
        feats.enter(honor, seat, total, deeds[honor])
    for seat in set(seats) - borrowers:
        feats.enter(_NO_LOAN, seat, 1, line("never took a loan"))
