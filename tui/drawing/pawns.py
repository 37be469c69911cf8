"""Pawns, drawn large in block characters."""

from collections.abc import Sequence

from paytable.session.words.text import Line, line, marked
from paytable.tui.drawing.layout import beside

# From the largest. A pawn wears its token where the braces are.
_PAWNS = (
    ("  ▄▄▄  ", " ▐{}▌ ", "  ▜█▛  ", "  ▟█▙  ", "▗█████▖"),
    (" ▄▄▄ ", "▐{}▌", " ▜█▛ ", " ▟█▙ ", "▟███▙"),
    (" {} ", " ▗█▖ ", "▗███▖"),
    ("{}", " █ ", "▟█▙"),
)


def large_pawn(pawn: Line, width: int, height: int) -> list[Line]:
    """The largest that fits; or no rows, if none does."""
    ((token, role),) = pawn
    body = role.replace("pawn", "edge")
    for figure in _PAWNS:
        if len(figure[-1]) <= width and len(figure) <= height:
            parts = (row.partition("{}") for row in figure)
            return [line(marked(body, a), marked(role, head and f" {token} "), marked(body, b)) for a, head, b in parts]
    return []


def large_pawns(pawns: Sequence[Line], width: int, height: int) -> list[Line]:
    """Side by side, with a gap between them; or no rows, if they do not all fit."""
    figures = [large_pawn(pawn, (width + 1) // len(pawns) - 1, height) for pawn in pawns]
    return beside(*figures) if all(figures) else []
