"""A list with a game's board beside it."""

from textual.containers import Horizontal
from textual.widget import Widget

from paytable.tui.widgets.preview import Preview

_WIDTH_FOR_BOTH = 120


class WithPreview(Horizontal):
    """Tells the stylesheet whether both fit, which takes more columns than a page's -wide."""

    def __init__(self, main: Widget, preview: Preview) -> None:
        super().__init__(main, preview, classes="split")
        self.on_resize()

    def on_resize(self) -> None:
        self.set_class(self.app.size.width >= _WIDTH_FOR_BOTH, "-both-fit")
