"""One panel of the sidebar."""

from collections.abc import Callable, Container

from msgspec import Struct

from paytable.session.words.text import Line, Part


class Panel(Struct, frozen=True):
    """A heading over rows that scroll."""

    title: str
    total: Part
    """What stands opposite the title."""
    count: int
    row: Callable[[int, int], Line]
    """Draws one of the rows, for a width. Only the rows on show are ever drawn."""
    purpose: str = ""
    """Shown while it has no rows."""
    wanted: int | None = None
    """How many rows it asks for, if not all."""
    urgent: bool = False
    """Whether it should be shown whole, even if the others must give way."""
    run_on: Container[int] = ()
    """The rows that carry on the one above, and so cannot be parted from it."""
