"""A few lines of text, which may be people's own."""

from textual import getters
from textual.app import RenderResult
from textual.geometry import Size
from textual.widgets import Static

from paytable.session.words.text import Part, joined, line
from paytable.tui.app import PaytableApp
from paytable.tui.drawing.wrapping import wrap


class Words(Static):
    """A Static that takes text with roles, and never parses it."""

    app = getters.app(PaytableApp)

    def __init__(self, text: Part = "", *, id: str | None = None, classes: str | None = None) -> None:  # noqa: A002
        super().__init__(markup=False, id=id, classes=classes)
        self._words = text

    def show(self, text: Part) -> None:
        if text != self._words:
            self._words = text
            self.refresh(layout=self.styles.auto_dimensions)

    def render(self) -> RenderResult:
        return self.app.styled(self._words)


class Directions(Words):
    """Our own words, which may name a key."""

    def render(self) -> RenderResult:
        return self.app.styled(self.app.for_device(self._words))


class Unbroken(Words):
    """Wrapped by the app's own rule, which keeps words joined by a no-break space together, as Textual's does not."""

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(wrap(line(self._words), width))

    def render(self) -> RenderResult:
        return self.app.styled(joined(wrap(line(self._words), self.size.width), "\n"))
