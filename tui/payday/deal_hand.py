"""The deals that a seat holds."""

from paytable.session.payday.finances import DealHand
from paytable.tui.game.panel import Panel
from paytable.tui.payday.slim_card import slim_cards


def deal_hand_panel(hand: DealHand, width: int) -> Panel:
    rows, run_on = slim_cards("deal", "◆", hand.deals, width)
    return Panel(
        "Deals",
        hand.total,
        len(rows),
        lambda n, _width: rows[n],
        "Buy on a Deal day, and sell at a profit on a Buyer day.",
        run_on=run_on,
    )
