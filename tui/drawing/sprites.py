"""Pixel art in half blocks, two pixels to a cell."""

from functools import lru_cache
from itertools import zip_longest

from paytable.session.words.text import Line, Span

CLEAR = "."


@lru_cache(maxsize=256)
def sprite(pixels: str) -> tuple[Line, ...]:
    """`pixels` has a line for each row, and a letter of the palette's paints for each pixel.

    A clear pixel shows whatever the rows are laid on.
    """
    rows = pixels.split()
    width = max(map(len, rows), default=0)
    rows = [row.ljust(width, CLEAR) for row in rows]
    return tuple(_row(upper, lower) for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=CLEAR * width))


def _row(upper: str, lower: str) -> Line:
    """Each cell is drawn in the way that changes the fewest colors, since every change is an escape code to send."""
    spans: list[Span] = []
    front = back = CLEAR
    for top, bottom in zip(upper, lower, strict=True):
        if top == bottom:
            glyph, front, back = ("█", front, back) if top == front != CLEAR else (" ", front, top)
        elif top == CLEAR or (bottom != CLEAR and (bottom == front or top == back)):
            glyph, front, back = "▄", bottom, top
        else:
            glyph, front, back = "▀", top, bottom
        roles = " ".join(f"{layer}-{paint}" for layer, paint in (("paint", front), ("on", back)) if paint != CLEAR)
        if spans and spans[-1][1] == roles:
            glyph = spans.pop()[0] + glyph
        spans.append((glyph, roles))
    return tuple(spans)
