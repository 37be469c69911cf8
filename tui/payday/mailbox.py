"""The mailbox: the bills that a seat holds, or its pay slip."""

from paytable.session.payday.finances import Mailbox
from paytable.session.words.text import quiet
from paytable.tui.drawing.rows import spread
from paytable.tui.game.panel import Panel
from paytable.tui.payday.slim_card import slim_cards


def mailbox_panel(mailbox: Mailbox, width: int) -> Panel:
    if slip := mailbox.slip:
        steps = slip.steps
        return Panel("Pay slip", quiet(slip.title), len(steps), lambda n, width: spread(*steps[n], width), urgent=True)
    rows, run_on = slim_cards("mail", "✉", mailbox.bills, width)
    return Panel("Mailbox", mailbox.total, len(rows), lambda n, _width: rows[n], mailbox.purpose, run_on=run_on)
