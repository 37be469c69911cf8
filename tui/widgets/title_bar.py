"""The row at the top of every page."""

from textual.app import RenderResult

from paytable.session.words.text import Part, heading, line
from paytable.tui.drawing.rows import fit, spread, width_of
from paytable.tui.widgets.text import Words


class TitleBar(Words):
    def __init__(self, title: Part = "") -> None:
        super().__init__()
        self._parts: tuple[Part, Part, Part] = (heading(title), "", "")

    def show(self, text: Part, middle: Part = "", right: Part = "") -> None:
        if (text, middle, right) != self._parts:
            self._parts = (text, middle, right)
            self.refresh()

    def render(self) -> RenderResult:
        """The middle part is centered if it can be. The left one gives way."""
        (left, middle, right), width = self._parts, self.size.width
        half = (width - width_of(middle)) // 2
        start = min(max(half, width_of(left) + 2), width - width_of(middle) - width_of(right) - 2)
        return self.app.styled(spread(line(fit(left, start - 1), " ", middle), right, width))
