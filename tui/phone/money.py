"""The Money tab: all that the sidebar holds, as one list to scroll."""

from functools import lru_cache

from paytable.session.picture import Sidebar
from paytable.session.words.text import Line, line, marked, quiet, quote
from paytable.tui.drawing.rows import fit, rule
from paytable.tui.drawing.wrapping import wrap
from paytable.tui.game.sidebar import Panels, standing_rows

_ENDLESS = 99  # rows


@lru_cache(maxsize=8)
def money_rows(sidebar: Sidebar, panels_of: Panels, width: int, height: int, *, by_seat: bool) -> list[Line]:
    """`by_seat` says that the panels are one seat's, which is then picked out."""
    inner = width - 2
    rows = standing_rows(sidebar, inner)
    if by_seat:
        rows[1 + sidebar.viewed] = marked("raised", fit(rows[1 + sidebar.viewed], inner))
    fixed, panels = panels_of(sidebar.panels, inner, _ENDLESS if by_seat else height - len(rows) - 1)
    rows += [(), *fixed]
    for panel in panels:
        rows.append(rule(panel.title, inner, panel.total))
        rows += [panel.row(index, inner) for index in range(panel.count)] or wrap(quote(quiet(panel.purpose)), inner)
    return [line(" ", row) for row in rows]
