"""Arranging rows: side by side, in columns, in a frame, in the middle."""

from collections.abc import Sequence

from paytable.session.words.text import Line, Part, joined, line, marked
from paytable.tui.drawing.rows import at_most, fit, width_of


def beside(*blocks: Sequence[Line], gap: int = 1) -> list[Line]:
    """Blocks of rows side by side, aligned at the top."""
    widths = [max(map(width_of, block), default=0) for block in blocks]
    return [
        joined([fit(block[y] if y < len(block) else "", w) for block, w in zip(blocks, widths, strict=True)], " " * gap)
        for y in range(max(map(len, blocks)))
    ]


def figures(rows: Sequence[Sequence[Part]], width: int) -> list[Line]:
    """A table whose first column is text, which shrinks when it must, and whose others are aligned right."""
    first, *widths = (max(map(width_of, column)) for column in zip(*rows, strict=True))
    gap = max(1, min(4, (width - first - sum(widths)) // len(widths)))
    first = max(min(first, 4), min(first, width - sum(widths) - gap * len(widths)))
    return [
        line(fit(name, first), *(fit(cell, size + gap, "right") for cell, size in zip(cells, widths, strict=True)))
        for name, *cells in rows
    ]


def framed(rows: Sequence[Line], width: int, title: Part, tone: str, foot: Part) -> list[Line]:
    """A rounded box, `width` wide in all, with a space inside each wall. `tone` is the role of its lines."""
    top, bottom = (line(" ", at_most(label, width - 6), " ") if label else () for label in (title, foot))
    left, right = marked(tone, "│ "), marked(tone, " │")
    return [
        marked(tone, "╭─") + top + marked(tone, "─" * (width - 3 - width_of(top)) + "╮"),
        *[left + fit(row, width - 4) + right for row in rows],
        marked(tone, "╰" + "─" * (width - 3 - width_of(bottom))) + bottom + marked(tone, "─╯"),
    ]


def centered(rows: Sequence[Line], width: int) -> list[Line]:
    """Center a block as a whole, keeping its left edge straight."""
    margin = " " * max(0, (width - max(map(width_of, rows), default=0)) // 2)
    return [line(margin, row) for row in rows]


def to_height(rows: Sequence[Line], height: int, *, middle: bool = False) -> list[Line]:
    above = max(0, (height - len(rows)) // 2) if middle else 0
    return [*[()] * above, *rows, *[()] * (height - above - len(rows))][:height]
