"""Pages of text to read."""

from collections.abc import Sequence
from itertools import accumulate

from paytable.tui.old.ink import Line, fit, line, rule, width_of
from paytable.tui.old.layout import beside, to_height
from paytable.tui.old.view import Entry, Section
from paytable.tui.old.widgets.scroller import Scrolling, scroll_bar
from paytable.tui.old.wrapping import wrap

_WIDEST = 100
_TWO_COLUMNS = 150
_GUTTER = 6


class Reader(Scrolling, can_focus=True):
    """Sections of text with a scroll bar; in two columns where there is room."""

    def __init__(self, **naming: str) -> None:
        super().__init__(**naming)
        self._sections: Sequence[Section] = ()
        self._top = 0

    def show(self, sections: Sequence[Section]) -> None:
        self._sections, self._top = sections, 0
        self.repaint()

    def scroll_rows(self, rows: int) -> None:
        self._top += rows
        self.repaint()

    def paint(self, width: int, height: int) -> list[Line]:
        rows = [*self._page(width - 2), []]
        self._top = max(0, min(self._top, len(rows) - height))
        margin = " " * ((width - 2 - max(map(width_of, rows))) // 2)
        shown = to_height(rows[self._top : self._top + height], height)
        bar = scroll_bar(self._top, height, len(rows))
        return [line(fit(line(margin, row), width - 1), mark) for row, mark in zip(shown, bar, strict=True)]

    def _page(self, width: int) -> list[Line]:
        split = width >= _TWO_COLUMNS
        column = min((width - 2 * _GUTTER) // 2 if split else width, _WIDEST)
        blocks = [_section(section, column) for section in self._sections]
        rows = [row for block in blocks for row in block]
        if not split:
            return rows
        fold = min(accumulate(map(len, blocks), initial=0), key=lambda end: abs(2 * end - len(rows)))
        return beside(rows[:fold], rows[fold:], gap=_GUTTER)


def _section(section: Section, width: int) -> list[Line]:
    heading, paragraphs = section
    indent = max((width_of(line(each.label)) + 2 for each in paragraphs if isinstance(each, Entry)), default=0)
    rows: list[Line] = [[], rule(heading, width)]
    for number, paragraph in enumerate(paragraphs):
        if isinstance(paragraph, Entry):
            rows += beside([fit(paragraph.label, indent)], wrap(paragraph.text, width - indent), gap=0)
            continue
        if number:
            rows.append([])
        rows += wrap(paragraph, width)
    return rows
