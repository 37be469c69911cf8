"""One seat's part of the sidebar."""

from paytable.session.payday.finances import Finances
from paytable.session.words.text import Line, line, marked, say
from paytable.tui.drawing.rows import at_most, clickable, spread, width_of
from paytable.tui.game.panel import Panel
from paytable.tui.payday.deal_hand import deal_hand_panel
from paytable.tui.payday.loan_ledger import loan_ledger_panel
from paytable.tui.payday.mailbox import mailbox_panel


def seat_panels(finances: Finances, width: int, _height: int) -> tuple[list[Line], list[Panel]]:
    figure = line(finances.cash, " ")
    name = at_most(finances.name, width - width_of(figure) - len(" 's cash "))
    cash = clickable("seat:", marked("panel", spread(say(" {}'s cash", name), figure, width)))
    return [cash], [mailbox_panel(finances.mailbox), deal_hand_panel(finances.hand), loan_ledger_panel(finances.ledger)]
