"""Breaking a line of spans into rows."""

import re

from rich.cells import cell_len, chop_cells

from paytable.tui.old.ink import Line, Part, fit, line, plain, width_of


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
