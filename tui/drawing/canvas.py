"""A widget that draws one part of a picture, row by row."""

from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar, Generic, TypeVar

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from paytable.session.words.text import Line
from paytable.tui.drawing.cells import Frame
from paytable.tui.drawing.layout import to_height
from paytable.tui.drawing.roles import style_of
from paytable.tui.drawing.rows import fit

T = TypeVar("T")


class Canvas(Widget, Generic[T]):
    """It fills its whole box, so stylesheets give it a size and margins, but no border or padding."""

    BASE: ClassVar[str] = "page"
    """The roles beneath all that it draws."""

    def __init__(self, part: T, *, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.auto_links = False
        self.part = part
        self._rows: Sequence[Line] = ()
        self._rows_size = Size()

    def paint(self, width: int, height: int) -> Sequence[Line]:
        """The rows for `part`. It must start no work, and change nothing outside the widget."""
        raise NotImplementedError

    def clicked(self, tag: str) -> None:
        """Something that was made `clickable` has been clicked."""

    def show(self, part: T, frame: Frame | None = None) -> None:
        """Given a frame, it adds its changes to that. Otherwise it leaves them to Textual."""
        if part != self.part:
            self.part = part
            self.repaint(frame)

    def repaint(self, frame: Frame | None = None) -> None:
        size = self.outer_size
        if frame is None or size != self._rows_size or not size.area:
            self._rows_size = Size()
            self.refresh()
            return
        old, self._rows = self._rows, to_height(self.paint(*size), size.height)
        left, top, width, _ = self.region
        for y, (before, after) in enumerate(zip(old, self._rows, strict=True), top):
            if before is not after and before != after:
                frame.change_row(left, y, width, self.BASE, before, after)

    def render_lines(self, crop: Region) -> list[Strip]:
        size = self.outer_size
        if size != self._rows_size:
            self._rows, self._rows_size = to_height(self.paint(*size) if size.area else (), size.height), size
        rows = to_height(self._rows[crop.y : crop.bottom], crop.height)
        strips = [_strip(row, size.width, self.BASE, self.app.theme) for row in rows]
        return strips if crop.width == size.width else [strip.crop(crop.x, crop.right) for strip in strips]

    def tag_at(self, x: int, y: int) -> str | None:
        for text, roles in self._rows[y] if 0 <= y < len(self._rows) else ():
            x -= cell_len(text)
            if x < 0:
                return next((word[1:] for word in reversed(roles.split()) if word.startswith("@")), None)
        return None

    def on_click(self, event: events.Click) -> None:
        if tag := self.tag_at(event.x, event.y):
            self.clicked(tag)


@lru_cache(maxsize=256)
def _strip(row: Line, width: int, base: str, theme: str) -> Strip:
    """Shared, because everyone at a table sees the same rows, and a strip remembers its own escape codes."""
    segments = (Segment(text, style_of(theme, f"{base} {roles}")) for text, roles in fit(row, width))
    return Strip(Segment.simplify(segments), width)
