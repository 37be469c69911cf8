"""The rows at the top and bottom of every page, and the notice that covers a terminal too small."""

from collections.abc import Sequence

from paytable.tui.old.art import keycap
from paytable.tui.old.ink import Line, Part, fit, joined, line, spread, under, width_of
from paytable.tui.old.widgets.canvas import Canvas

KEY_NAMES = {"escape": "esc", "question_mark": "?", "left": "←", "right": "→", "up": "↑", "down": "↓", "delete": "del"}


class TitleBar(Canvas):
    BASE = "on:panel"

    def __init__(self, title: Part = "") -> None:
        super().__init__()
        self._parts = (under("bold accent", title), line(), line())

    def show(self, left: Part, middle: Part = "", right: Part = "") -> None:
        self._parts = (line(left), line(middle), line(right))
        self.repaint()

    def paint(self, width: int, height: int) -> list[Line]:
        left, middle, right = self._parts
        half = (width - width_of(middle)) // 2
        start = min(max(half, width_of(left) + 3), width - width_of(middle) - width_of(right) - 4)
        return [spread(line(" ", fit(left, start - 2), " ", middle), line(right, " "), width)]


class KeyBar(Canvas):
    """Keys and what they do; a click presses the key. The last two always show, and the others as they fit."""

    BASE = "muted on:panel"

    def __init__(self) -> None:
        super().__init__()
        self._keys: Sequence[tuple[str, str]] = ()

    def show(self, keys: Sequence[tuple[str, str]]) -> None:
        if keys != self._keys:
            self._keys = keys
            self.repaint()

    def paint(self, width: int, height: int) -> list[Line]:
        caps = [under(f"@key:{key}", keycap(KEY_NAMES.get(key, key), label)) for key, label in self._keys]
        while len(caps) > 2 and width_of(joined(caps, "  ")) > width - 2:
            del caps[-3]
        return [line(" ", joined(caps, "  "))]
