"""Arranging rows of spans: side by side, in columns, in a frame, in the middle."""

from collections.abc import Sequence

from paytable.tui.old.ink import Align, Line, Part, fit, joined, line, width_of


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
