"""An entry of a list that is laid out for whatever width it is given."""

from collections.abc import Callable, Sequence

from rich.segment import Segment
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widget import Widget

from paytable.session.words.text import Line
from paytable.tui.drawing.roles import style_of
from paytable.tui.drawing.rows import fit, width_of


class DrawnOption(Visual):
    def __init__(self, owner: Widget, rows: Callable[[int], Sequence[Line]], height: int | None = None) -> None:
        """With a `height`, it is put into words only once it shows, so that a list of thousands opens at once."""
        self._owner = owner
        self._rows = rows
        self._height = height

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width if self._height else max(map(width_of, self._rows(container_width)))

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self._height or len(self._rows(width))

    def render_strips(self, width: int, height: int | None, style: Style, options: RenderOptions) -> list[Strip]:
        return [strip_of(fit(row, width), self._owner.app.theme, style) for row in self._rows(width)]


def strip_of(row: Line, theme: str, style: Style) -> Strip:
    base = style.rich_style
    return Strip([Segment(text, base + style_of(theme, roles)) for text, roles in row])
