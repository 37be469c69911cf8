"""Someone at a table, and the question that a table puts to them."""

from collections.abc import Callable

from msgspec import Struct


class Prompt(Struct, frozen=True):
    number: int
    """Never reused, so an answer that comes late or twice matches nothing."""
    seat: int


class Viewer(Struct, eq=False):
    """A screen that holds some of the seats, or none."""

    seats: frozenset[int]
    notify: Callable[[], None]
    """Called after anything at the table changes. Must return at once."""
    seen: int = 0
    """How many moves it has shown."""
    watching: bool = True
    """False while it shows something else, such as help."""
