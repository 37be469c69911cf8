"""One seat's part of the sidebar."""

from collections.abc import Sequence

from paytable.session.payday.finances import Finances
from paytable.session.words.text import Line, line, marked, quiet, say
from paytable.tui.drawing.rows import at_most, clickable, packed, spread, width_of
from paytable.tui.drawing.wrapping import wrap
from paytable.tui.game.panel import Panel
from paytable.tui.payday.deal_hand import deal_hand_panel
from paytable.tui.payday.ledger import ledger_panel
from paytable.tui.payday.mailbox import mailbox_panel

_ROOM_FOR_SENTENCES = 20  # rows


def seat_panels(finances: Finances, width: int, height: int) -> tuple[list[Line], list[Panel]]:
    figure = line(finances.cash, " ")
    name = at_most(finances.name, width - width_of(figure) - len(" 's cash "))
    cash = clickable("seat:", marked("panel", spread(say(" {}'s cash", name), figure, width)))
    panels = [
        mailbox_panel(finances.mailbox, width),
        deal_hand_panel(finances.hand, width),
        ledger_panel(finances.ledger),
    ]
    extras = _packed(finances.extras, width)
    if height >= _ROOM_FOR_SENTENCES:
        sentences = (line(each.title, ": ", quiet(each.sentence)) for each in finances.specials)
        extras += [line(" ", row) for sentence in sentences for row in wrap(sentence, width - 1, 2)]
    else:
        extras += _packed([each.title for each in finances.specials], width)
    needed = 1 + panels[0].count if panels[0].urgent else len(panels)
    return [cash, *extras[: max(0, height - 1 - needed)]], panels


def _packed(parts: Sequence[Line], width: int) -> list[Line]:
    return [line(" ", row) for row in packed(parts, width - 1)]
