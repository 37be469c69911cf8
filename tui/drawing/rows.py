"""One row of text, made to fit."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from rich.cells import cell_len, set_cell_size

from paytable.session.words.text import Line, Part, heading, line, marked

Align = Literal["left", "right", "center"]

_cells = lru_cache(maxsize=8192)(cell_len)


def width_of(part: Part) -> int:
    return _cells(part) if isinstance(part, str) else sum([_cells(text) for text, _ in part])


def fit(part: Part, width: int, align: Align = "left") -> Line:
    """Exactly `width` cells: padded, or cut short with an ellipsis."""
    spare = width - width_of(part)
    if spare < 0:
        return _cut(line(part), width)
    left = 0 if align == "left" else spare if align == "right" else spare // 2
    return line(" " * left, part, " " * (spare - left))


def at_most(part: Part, width: int) -> Line:
    return line(part) if width_of(part) <= width else _cut(line(part), width)


def _cut(spans: Line, width: int) -> Line:
    kept = []
    room = width - 1
    for text, roles in spans:
        if room < 0:
            break
        size = _cells(text)
        kept.append((text if size <= room else set_cell_size(text, room) + "…", roles))
        room -= size
    return tuple(kept)


def overlaid(row: Line, x: int, mark: Line) -> Line:
    """With a one-cell mark at a column, on the ground that is there. Text with wide characters is left alone."""
    ((glyph, role),) = mark
    for index, (text, roles) in enumerate(row):
        size = _cells(text)
        if x < size:
            if size != len(text):
                break
            spans = ((text[:x], roles), (glyph, f"{roles} {role}"), (text[x + 1 :], roles))
            return (*row[:index], *[span for span in spans if span[0]], *row[index + 1 :])
        x -= size
    return row


def spread(left: Part, right: Part, width: int) -> Line:
    """One part at each end. The left one gives way."""
    room = width - width_of(right)
    return line(fit(left, room - 1), " ", right) if room > 0 and right else fit(right or left, width)


def first_fitting(options: Sequence[str], width: int) -> str:
    return next((option for option in options if _cells(option) <= width), options[-1])


def packed(parts: Sequence[Line], width: int) -> list[Line]:
    """As many to a row as fit, two cells apart."""
    rows: list[Line] = []
    for part in parts:
        if rows and width_of(rows[-1] + part) + 2 <= width:
            rows[-1] += line("  ", part)
        else:
            rows.append(part)
    return rows


def rule(title: Part, width: int, end: Part = "") -> Line:
    """A heading: `title ──────── end`."""
    gap = width - width_of(title) - width_of(end)
    if gap < 3:
        return spread(heading(title), end, width)
    return line(heading(title), marked("edge", " " + "─" * (gap - 2) + (" " if end else "─")), end)


def clickable(tag: str, part: Part) -> Line:
    """A click on the part is passed, as `tag`, to the canvas that draws it."""
    return marked(f"@{tag}", part)
