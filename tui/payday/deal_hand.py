"""The deals that a seat holds."""

from paytable.session.payday.finances import DealHand
from paytable.tui.game.panel import Panel
from paytable.tui.payday.slim_card import slim_card


def deal_hand_panel(hand: DealHand) -> Panel:
    return Panel(
        "Deals",
        hand.total,
        len(hand.deals),
        lambda n, width: slim_card("deal", "◆", hand.deals[n], width),
        "Buy on a Deal day, and sell at a profit on a Buyer day.",
    )
