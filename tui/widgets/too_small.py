"""The notice that covers a terminal too small to play in."""

from textual.app import RenderResult
from textual.screen import Screen

from paytable.session.words.text import heading, line
from paytable.tui.app import MIN_HEIGHT, MIN_WIDTH, PaytableApp
from paytable.tui.widgets.text import Words


class TooSmall(Words):
    def render(self) -> RenderResult:
        width, height = self.app.size
        have = f"This terminal is {width}×{height}. Enlarge it to carry on, or press Ctrl+Q to leave."
        return self.app.styled(line(heading(f"Paytable needs {MIN_WIDTH}×{MIN_HEIGHT}.\n"), have))


def cover_if_too_small(app: PaytableApp, screen: Screen[None]) -> None:
    """Most screens never need the notice, so it is added only then."""
    if cover := next((child for child in screen.children if isinstance(child, TooSmall)), None):
        cover.display = app.too_small
    elif app.too_small:
        screen.mount(TooSmall())
