"""Rows that scroll by key, wheel or click."""

from collections.abc import Callable, Sequence

from textual import events

from paytable.tui.ink import Line, Part, fit, line, rule, to_height, wrap
from paytable.tui.widgets.canvas import Canvas

_FAR = 10**9


class Scrolling(Canvas):
    def scroll_rows(self, rows: int) -> None:
        """Positive is down."""
        raise NotImplementedError

    def scroll_for(self, key: str) -> bool:
        """Scroll as this key asks, and say whether it is a scrolling key."""
        page = max(1, self.outer_size.height - 2)
        rows = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -_FAR, "end": _FAR}.get(key)
        if rows:
            self.scroll_rows(rows)
        return bool(rows)

    def on_key(self, event: events.Key) -> None:
        if self.scroll_for(event.key):
            event.stop()

    def on_mouse_scroll_up(self) -> None:
        self.scroll_rows(-1 - self.outer_size.height // 12)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_rows(1 + self.outer_size.height // 12)

    def clicked(self, tag: str) -> None:
        if not self.scroll_for(tag):
            super().clicked(tag)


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


def scroll_bar(top: int, height: int, total: int) -> list[Part]:
    if total <= height:
        return [" "] * height
    size = max(1, height * height // total)
    start = round(top * (height - size) / (total - height))
    above, below = ("│", "line @pageup"), ("│", "line @pagedown")
    return [above if y < start else below if y >= start + size else ("█", "muted") for y in range(height)]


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
