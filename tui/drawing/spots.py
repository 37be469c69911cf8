"""Named spots in what is drawn, such as the jackpot, so that coins can travel there wherever it has been put."""

from collections.abc import Sequence

from paytable.session.words.text import Line, Part, marked
from paytable.tui.drawing.rows import width_of


def spot(name: str, part: Part) -> Line:
    return marked(f"#{name}", part)


def find(rows: Sequence[Line], role: str) -> tuple[int, int] | None:
    """The column and row of the middle of the first text with a role, which may be a spot's `#name`."""
    for y, row in enumerate(rows):
        for index, (text, roles) in enumerate(row):
            if role in roles and role in roles.split():
                return width_of(row[:index]) + width_of(text) // 2, y
    return None
