"""Rows that scroll by key, wheel or click."""

from textual import events

from paytable.tui.old.ink import Part
from paytable.tui.old.widgets.canvas import Canvas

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


def scroll_bar(top: int, height: int, total: int) -> list[Part]:
    if total <= height:
        return [" "] * height
    size = max(1, height * height // total)
    start = round(top * (height - size) / (total - height))
    above, below = ("│", "line @pageup"), ("│", "line @pagedown")
    return [above if y < start else below if y >= start + size else ("█", "muted") for y in range(height)]
