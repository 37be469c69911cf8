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

# The payments that add up towards an award, by their reasons.
_FOR_PAYING = {
    "repayment": _REPAID,
    "birthday": _GIFTS,
    "charity-walk": _GIFTS,
    "bills": _BILLS,
    "bill-at-once": _BILLS,
}
_FOR_GETTING = {
    "savings-interest": _SAVINGS,
    **dict.fromkeys(("sweepstakes", "lottery", "lottery-draw", "radio", "poker"), _PRIZES),
}


def enter_feats(feats: Feats, narrator: Narrator) -> None:
    seats = range(len(narrator.history.setup.seats))
    totals: Counter[tuple[int, Honor]] = Counter()
    prices: dict[tuple[int, str], list[int]] = {}
    borrowers = set()

    def money(amount: int) -> str:
        return narrator.money(amount, 10)

    for event in narrator.history.events():
        if isinstance(event, events.Paid):  # one long `match` would be slow over a 240-month game
            payer, payee, amount, reason = event.payer, event.payee, event.amount, event.reason
            if reason in _FOR_PAYING and isinstance(payer, int):
                totals[payer, _FOR_PAYING[reason]] += amount
            elif reason in _FOR_GETTING and isinstance(payee, int):
                totals[payee, _FOR_GETTING[reason]] += amount
            elif reason == "jackpot" and isinstance(payee, int):
                feats.enter(_JACKPOT, payee, amount, say("won a jackpot of {}", gain(money(amount))))
            elif isinstance(deal := event.subject, Deal):
                if reason in ("deal", "yard-sale", "free-deal") and isinstance(payer, int):
                    prices.setdefault((payer, deal.id), []).append(amount)
                elif reason in ("sale", "refund") and isinstance(payee, int):
                    profit = amount - prices[payee, deal.id].pop(0)
                    totals[payee, _SALES] += reason == "sale"
                    feats.enter(_DEAL, payee, profit, say("made {} on {}", gain(money(profit)), deal.title))
        elif isinstance(event, events.Opened):
            totals[event.seat, _LETTERS] += 1
        elif isinstance(event, events.Borrowed):
            borrowers.add(event.seat)
        elif isinstance(event, events.SeasonEnded):
            prices.clear()
            totals.update((seat, _SEASONS) for seat in seats if event.worths[seat] == max(event.worths))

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
