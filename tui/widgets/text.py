"""A few lines of text, which may be people's own."""

from textual import getters
from textual.app import RenderResult
from textual.widgets import Static

from paytable.session.words.text import Part
from paytable.tui.app import PaytableApp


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
