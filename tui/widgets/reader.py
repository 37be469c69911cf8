"""Pages of text to read."""

from collections.abc import Callable, Sequence

from paytable.tui.ink import Line, Part, fit, line, rule
from paytable.tui.layout import to_height
from paytable.tui.widgets.scroller import Scrolling, scroll_bar
from paytable.tui.wrapping import wrap


class Reader(Scrolling, can_focus=True):
    """A page of text with a scroll bar."""

    WIDEST = 100

    def __init__(self, rows: Callable[[int], list[Line]], **naming: str) -> None:
        """`rows` lays the text out for a width."""
        super().__init__(**naming)
        self._rows = rows
        self._top = 0

    def show(self, rows: Callable[[int], list[Line]]) -> None:
        self._rows, self._top = rows, 0
        self.repaint()

    def scroll_rows(self, rows: int) -> None:
        self._top += rows
        self.repaint()

    def paint(self, width: int, height: int) -> list[Line]:
        inner = min(width - 2, self.WIDEST)
        rows = self._rows(inner)
        self._top = max(0, min(self._top, len(rows) - height))
        margin = " " * ((width - 2 - inner) // 2)
        shown = to_height(rows[self._top : self._top + height], height)
        bar = scroll_bar(self._top, height, len(rows))
        return [line(fit(line(margin, row), width - 1), mark) for row, mark in zip(shown, bar, strict=True)]


def article(sections: Sequence[tuple[str, Sequence[Part]]]) -> Callable[[int], list[Line]]:
    """Headings and paragraphs. A paragraph that starts with a styled label hangs from it."""

    def rows(width: int) -> list[Line]:
        page: list[Line] = []
        for heading, paragraphs in sections:
            page += [[], rule(heading, width)]
            for number, paragraph in enumerate(paragraphs):
                spans = line(paragraph)
                labelled = bool(spans[0][1])
                page += [[]] * (number > 0 and not labelled) + wrap(spans, width, 4 * labelled)
        return [*page, []]

    return rows
