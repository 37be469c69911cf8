"""One row of styled text, as plain data.

A span is text and its style words: palette roles for the color ("gain"), "on:ROLE" for the background, "bold",
"italic", "underline", and "@TAG" to make it clickable. Later words win. Text is never parsed, so what people
type cannot become markup.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from rich.cells import cell_len, set_cell_size

Span = tuple[str, str]
Line = list[Span]
Part = str | Span | Line
Align = Literal["left", "right", "center"]


HIGHLIGHT = "bold ink on:gold"
"""Whatever Enter would take."""

NO_BREAK = "\u00a0"

_cells = lru_cache(maxsize=8192)(cell_len)


def line(*parts: Part) -> Line:
    spans: Line = []
    for part in parts:
        if isinstance(part, list):
            spans += part
        else:
            spans.append((part, "") if isinstance(part, str) else part)
    return spans


def say(template: str, *parts: Part) -> Line:
    """Fill each {} of a template, which is ours, with a part, which may be people's text."""
    first, *rest = template.split("{}")
    return line(first, *(piece for pair in zip(parts, rest, strict=True) for piece in pair))


def joined(parts: Iterable[Part], separator: Part = ", ", last: Part | None = None) -> Line:
    items = list(parts)
    spans: Line = []
    for index, item in enumerate(items):
        if index:
            spans += line(last if last and index == len(items) - 1 else separator)
        spans += line(item)
    return spans


def plain(spans: Line) -> str:
    return "".join([text for text, _ in spans])


def width_of(spans: Line) -> int:
    return sum([_cells(text) for text, _ in spans])


def under(base: str, part: Part) -> Line:
    """Put style words beneath a part's own, as its default color, background or tag."""
    return [(text, f"{base} {style}") for text, style in line(part)]


def fit(part: Part, width: int, align: Align = "left", fill: str = " ") -> Line:
    """Exactly `width` cells: padded, or cut short with an ellipsis."""
    spans = line(part)
    spare = width - width_of(spans)
    if spare < 0:
        return _cut(spans, width)
    left = {"left": 0, "right": spare, "center": spare // 2}[align]
    if left:
        spans.insert(0, (fill * left, ""))
    if spare > left:
        spans.append((fill * (spare - left), ""))
    return spans


def _cut(spans: Line, width: int) -> Line:
    kept: Line = []
    room = width - 1
    for text, style in spans:
        if room < 0:
            break
        size = cell_len(text)
        kept.append((text if size <= room else set_cell_size(text, room) + "…", style))
        room -= size
    return kept


def spread(left: Part, right: Part, width: int) -> Line:
    """One part at each end. The left one gives way."""
    end = line(right)
    room = width - width_of(end)
    return fit(left, room - 1) + line(" ", end) if room > 0 and end else fit(end or left, width)


def first_fitting(options: Sequence[str], width: int) -> str:
    return next((option for option in options if cell_len(option) <= width), options[-1])


def rule(title: Part, width: int, end: Part = "") -> Line:
    """A heading: `title ──────── end`."""
    left, right = under("bold accent", title), line(end)
    gap = width - width_of(left) - width_of(right)
    if gap < 3:
        return spread(left, right, width)
    return line(left, (" " + "─" * (gap - 2) + (" " if width_of(right) else "─"), "line"), right)
