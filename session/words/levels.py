"""An AI's level, as it stands beside a seat's name."""

from paytable.core.records.setup import HUMAN, Seat
from paytable.session.words.text import Line, quiet

# Longest first. Only the smallest screens come down to the last.
_FORMS = {
    "easy": ("easy AI", "easy", "•"),
    "normal": ("normal AI", "normal", "norm", "••"),
    "expert": ("expert AI", "expert", "exp", "•••"),
    "greedy": ("greedy AI", "greedy", "grdy", "g"),
    "random": ("random AI", "random", "rand", "r"),
}
FORMS = (0, 1, -1)
"""Those that every level has: in full, in a word, and in the least room."""
_SHORTER = {
    quiet(shape.format(forms[0])): tuple(quiet(shape.format(form)) for form in forms)
    for forms in _FORMS.values()
    for shape in ("{}", "({})")
}
_OWN = {level: quiet(forms[0]) for level, forms in _FORMS.items()}


def level_note(seat: Seat) -> Line:
    """Empty while a person plays the seat."""
    if seat.player != HUMAN:
        return _OWN[seat.player]
    return stand_in_note(seat.stand_in) if seat.stand_in else ()


def with_level(name: str, player: str, form: int = 0) -> str:
    """`form` is one of FORMS."""
    return f"{name} ({_FORMS[player][form]})" if player in _FORMS else name


def stand_in_note(level: str) -> Line:
    """The brackets say that the seat is a person's."""
    return quiet(f"({_FORMS[level][0]})")


def forms_of(note: Line) -> tuple[Line, ...]:
    """The ways to write a level, longest first. Empty for any other note."""
    return _SHORTER.get(note, ())
