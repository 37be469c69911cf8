"""A seat's name with its AI level, in little room."""

from functools import lru_cache

from paytable.session.words.levels import forms_of
from paytable.session.words.text import Line, line, plain
from paytable.tui.drawing.rows import at_most, width_of


@lru_cache(maxsize=128)
def with_note(name: Line, note: Line, room: int) -> Line:
    """A level always shows: it is shortened, and only then the name. Any other note shows where it fits."""
    forms = forms_of(note)
    for form in forms or (note,):
        if form and width_of(name + form) < room:
            return line(name, " ", form)
    if not forms:
        return at_most(name, room)
    return at_most(name, room - width_of(tightest(note))) + tightest(note)


def tightest(note: Line) -> Line:
    """The least that can follow a name for its level. Dots need no gap."""
    forms = forms_of(note)
    return line(" " * ("•" not in plain(forms[-1])), forms[-1]) if forms else ()
