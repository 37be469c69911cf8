"""A few lines of text."""

from paytable.tui.old.ink import Line, Part, fit, line
from paytable.tui.old.widgets.canvas import Canvas
from paytable.tui.old.wrapping import paragraph


class Caption(Canvas):
    """A few lines of text."""

    def __init__(self, text: Part = "", *, center: bool = False, **naming: str) -> None:
        super().__init__(**naming)
        self._text = line(text)
        self._center = center

    def show(self, text: Part) -> None:
        self._text = line(text)
        self.repaint()

    def paint(self, width: int, height: int) -> list[Line]:
        rows = paragraph(self._text, width, height)
        return [fit(row, width, "center") for row in rows] if self._center else rows
