"""Messages as rows."""

from paytable.saves.hosted import ChatLine
from paytable.session.chat import age, spoken
from paytable.session.words.text import Line, line, quiet
from paytable.tui.drawing.rows import fit
from paytable.tui.drawing.wrapping import wrap

_ROOMY = 60  # cells, from which an age is written out


def message_rows(said: ChatLine, now: float, width: int) -> list[Line]:
    """Its age, and beside that its text. Later rows are indented, so that none can pass for another message."""
    brief = width < _ROOMY
    margin = len("364d" if brief else "364d ago")
    first, *rest = wrap(spoken(said), width - margin - 1, 2)
    stamp = quiet(fit(age(said, now, brief=brief), margin, "right"))
    return [line(stamp, " ", first), *(line(" " * (margin + 1), row) for row in rest)]
