"""The mailbox: the bills that a seat holds, or its pay slip."""

from paytable.session.payday.finances import Mailbox
from paytable.session.words.text import quiet
from paytable.tui.drawing.rows import spread
from paytable.tui.game.panel import Panel
from paytable.tui.payday.slim_card import slim_card


def mailbox_panel(mailbox: Mailbox) -> Panel:
    if slip := mailbox.slip:
        steps = slip.steps
        return Panel("Pay slip", quiet(slip.title), len(steps), lambda n, width: spread(*steps[n], width), urgent=True)
    return Panel(
        "Mailbox",
        mailbox.total,
        len(mailbox.bills),
        lambda n, width: slim_card("mail", "✉", mailbox.bills[n], width),
        "Bills wait here until Pay Day.",
    )
