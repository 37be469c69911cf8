"""Breaking a line into rows."""

from functools import lru_cache
from itertools import pairwise

from paytable.session.words.text import NO_BREAK, Line, line, plain
from paytable.tui.drawing.rows import fit, width_of
from paytable.tui.terminal.internals import divide_line


@lru_cache(maxsize=1024)
def wrap(spans: Line, width: int, indent: int = 0) -> tuple[Line, ...]:
    """Break between words. Rows after the first start with `indent` spaces."""
    if width_of(spans) <= width or width <= indent + 1:
        return (spans,)
    text = plain(spans).replace(NO_BREAK, "_")
    first = next(iter(divide_line(text, width)), len(text))
    breaks = [0, first, *(first + each for each in divide_line(text[first:], width - indent)), len(text)]
    return tuple(
        line(" " * indent if start else "", _between(spans, start, start + len(text[start:end].rstrip(" "))))
        for start, end in pairwise(breaks)
        if end > start
    )


def paragraph(spans: Line, width: int, rows: int) -> list[Line]:
    """Wrapped to at most so many rows, with an ellipsis if that cuts it short."""
    wrapped = list(wrap(spans, width)) if spans and rows > 0 else []
    if len(wrapped) > rows > 0:
        wrapped[rows - 1 :] = [fit(line(wrapped[rows - 1], " ", wrapped[rows]), width)]
    return wrapped


def whole_words(spans: Line, width: int, rows: int) -> list[Line]:
    """As `paragraph`, but it stops between words, so that no amount is cut into another."""
    wrapped = list(wrap(spans, width)) if spans and rows > 0 else []
    if len(wrapped) > rows > 0:
        wrapped[rows - 1 :] = [line(wrap(wrapped[rows - 1], width - 2)[0], " …")]
    return wrapped


def _between(spans: Line, start: int, end: int) -> Line:
    pieces, at = [], 0
    for text, roles in spans:
        if piece := text[max(0, start - at) : max(0, end - at)]:
            pieces.append((piece, roles))
        at += len(text)
    return tuple(pieces)
