"""The prompt's frame, whose top is a band of a seat's color while that seat is playing."""

from collections.abc import Sequence

from paytable.session.words.text import Line, Part, marked, plain
from paytable.tui.drawing.layout import framed
from paytable.tui.drawing.rows import fit


def banded(rows: Sequence[Line], width: int, title: Line, tone: str, foot: Part) -> list[Line]:
    """As `framed`. A title that starts with a pawn is that seat's, and the band names it, so color is not needed."""
    box = framed(rows, width, title, tone, foot)
    if title and (pawn := title[0][1]).startswith("pawn-"):
        color = pawn.split()[0].removeprefix("pawn-")
        box[0] = marked(f"band-{color}", fit(f" ▸{plain(title[1:])}", width))
    return box
