"""The awards: a row for each, or two where that is too wide."""

from collections.abc import Sequence

from paytable.session.awards.giving import Award
from paytable.session.words.names import Names
from paytable.session.words.text import Line, heading, line
from paytable.tui.drawing.layout import centered
from paytable.tui.drawing.rows import at_most, fit, spread, width_of
from paytable.tui.drawing.wrapping import wrap

_ONE_ROW = 70  # cells


def title_of(awards: Sequence[Award]) -> str:
    return "Awards" if len(awards) > 1 else "Award"


def award_rows(awards: Sequence[Award], name: Names, width: int) -> list[Line]:
    titles = [heading(f"{award.icon} {award.title}") for award in awards]
    widest = max(map(width_of, titles), default=0)
    rows: list[Line] = []
    for award, title in zip(awards, titles, strict=True):
        if width >= _ONE_ROW:
            rows.append(at_most(line(fit(title, widest + 3), name(award.seat), " ", award.deed), width))
        else:
            rows += [spread(title, name(award.seat), width), *wrap(line("  ", award.deed), width, 2)]
    return centered(rows, width)
