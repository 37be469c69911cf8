"""Styled text as plain data, and the ways to lay it out.

A span is text and its style words: palette roles for the color ("gain"), "on:ROLE" for the background, "bold",
"italic", "underline", and "@TAG" to make it clickable. Later words win. Text is never parsed, so what people
type cannot become markup.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from rich.cells import cell_len, chop_cells, set_cell_size

Span = tuple[str, str]
Line = list[Span]
Part = str | Span | Line
Align = Literal["left", "right", "center"]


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


def wrap(part: Part, width: int, indent: int = 0) -> list[Line]:
    """Break between words. Rows after the first start with `indent` spaces."""
    spans = line(part)
    if width_of(spans) <= width or width <= indent + 1:
        return [spans]
    rows: list[Line] = [[]]
    used = 0
    for word in _words(spans, width - indent):
        if used + cell_len(plain(word).rstrip(" ")) > width:
            rows.append([(" " * indent, "")])
            used = indent
        rows[-1] += word
        used += width_of(word)
    for row in rows:
        row[-1] = (row[-1][0].rstrip(" "), row[-1][1])
        while width_of(row) > width and len(row) > 1 and not row[-1][0]:
            row[-2:] = [(row[-2][0].rstrip(" "), row[-2][1])]
    return rows


def paragraph(part: Part, width: int, rows: int) -> list[Line]:
    """Wrapped to at most so many rows, with an ellipsis if that cuts it short."""
    wrapped = wrap(part, width) if line(part) and rows > 0 else []
    if len(wrapped) > rows > 0:
        wrapped[rows - 1 :] = [fit(line(wrapped[rows - 1], " ", wrapped[rows]), width)]
    return wrapped


def _words(spans: Line, longest: int) -> list[Line]:
    """Each word with the spaces after it. A word may run over several spans, as a name does with its full stop."""
    words: list[Line] = [[]]
    for text, style in spans:
        for piece in re.findall(r"[^ ]+ *| +", text):
            for chunk in chop_cells(piece, longest):
                last = words[-1]
                if (
                    last
                    and not chunk.isspace()
                    and (last[-1][0][-1] == " " or width_of(last) + cell_len(chunk) > longest)
                ):
                    words.append([])
                words[-1].append((chunk, style))
    return words


def beside(*blocks: Sequence[Line], gap: int = 1) -> list[Line]:
    """Blocks of lines side by side, aligned at the top."""
    widths = [max(map(width_of, block), default=0) for block in blocks]
    return [
        joined((fit(block[y] if y < len(block) else "", w) for block, w in zip(blocks, widths, strict=True)), " " * gap)
        for y in range(max(map(len, blocks)))
    ]


def columns(rows: Sequence[Sequence[Part]], aligns: str, width: int) -> list[Line]:
    """A table. `aligns` has a letter a column: l, r, or * for a left-aligned one that shrinks when it must."""
    widths = [max(width_of(line(row[index])) for row in rows) for index in range(len(aligns))]
    gap = max(1, min(4, (width - sum(widths)) // max(1, len(aligns) - 1)))
    flexible = [index for index, align in enumerate(aligns) if align == "*"]
    while flexible and sum(widths) + gap * (len(aligns) - 1) > width:
        widest = max(flexible, key=widths.__getitem__)
        if widths[widest] <= 4:
            break
        widths[widest] -= 1
    sides: list[Align] = ["right" if align == "r" else "left" for align in aligns]
    return [joined(map(fit, row, widths, sides), " " * gap) for row in rows]


def framed(rows: Sequence[Line], width: int, title: Part = "", tone: str = "line", foot: Part = "") -> list[Line]:
    """A rounded box, `width` wide in all, with a space inside each wall."""

    def edge(corners: str, label: Line, align: Align) -> Line:
        label = line(" ", fit(label, min(width_of(label), width - 6)), " ") if width_of(label) else []
        bar = ("─" * (width - 3 - width_of(label)), tone)
        if align == "left":
            return line((corners[0] + "─", tone), label, bar, (corners[1], tone))
        return line((corners[0], tone), bar, label, ("─" + corners[1], tone))

    walls = [line(("│", tone), " ", fit(row, width - 4), " ", ("│", tone)) for row in rows]
    return [edge("╭╮", line(title), "left"), *walls, edge("╰╯", line(foot), "right")]


def centered(rows: Sequence[Line], width: int) -> list[Line]:
    """Center a block as a whole, keeping its left edge straight."""
    margin = " " * max(0, (width - max(map(width_of, rows), default=0)) // 2)
    return [line(margin, row) for row in rows]


def to_height(rows: Sequence[Line], height: int, *, middle: bool = False) -> list[Line]:
    above = max(0, (height - len(rows)) // 2) if middle else 0
    blank: Line = []
    return ([blank] * above + list(rows) + [blank] * height)[:height]
