"""A widget that draws one part of a picture, row by row."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import ClassVar, Generic, TypeVar

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from paytable.session.words.text import Line, marked
from paytable.tui.drawing.cells import Frame
from paytable.tui.drawing.layout import to_height
from paytable.tui.drawing.roles import style_of
from paytable.tui.drawing.rows import fit, overlaid
from paytable.tui.drawing.spots import find

T = TypeVar("T")

_COIN = marked("flying-coin", "◉")


class Canvas(Widget, Generic[T]):
    """It fills its whole box, so stylesheets give it a size and margins, but no border or padding."""

    BASE: ClassVar[str] = "page"
    """The roles beneath all that it draws."""
    SCROLLS: ClassVar[bool] = False
    """Whether its rows move up when it changes."""

    def __init__(self, part: T, *, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self.auto_links = False
        self.part = part
        self._rows: Sequence[Line] = ()
        self._rows_size = Size()
        self._bare: Sequence[Line] | None = None  # the rows under any coins

    @property
    def pictured(self) -> bool:
        """Whether the terminal can show pixel art."""
        with suppress(RuntimeError):  # a canvas can paint with no app
            return getattr(self.app, "shows_pictures", False)
        return False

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
        self._bare = None
        self._change_to(to_height(self.paint(*size), size.height), frame)

    def locate(self, role: str) -> tuple[int, int] | None:
        """Where on the screen it has drawn some text with a role."""
        if not (place := find(self._bare or self._rows, role)):
            return None
        left, top, _, _ = self.region
        return left + place[0], top + place[1]

    def scatter(self, coins: Sequence[tuple[int, int]], frame: Frame | None) -> None:
        """Put coins on these cells of the screen, in place of the last ones. Without a frame it only takes them off."""
        if not (coins or self._bare):
            return
        if frame is None or self.outer_size != self._rows_size:
            if self._bare:
                self.repaint()
            return
        bare, (left, top, width, _) = self._bare or self._rows, self.region
        rows = list(bare)
        for x, y in coins:
            if 0 <= y - top < len(rows) and 0 <= x - left < width:
                rows[y - top] = overlaid(fit(rows[y - top], width), x - left, _COIN)
        self._bare = bare if coins else None
        self._change_to(rows, frame)

    def _change_to(self, rows: Sequence[Line], frame: Frame) -> None:
        old, self._rows = self._rows, rows
        if old != rows:
            left, top, width, _ = self.region
            change = frame.replace_row if self.SCROLLS else frame.change_row
            for y, (before, after) in enumerate(zip(old, rows, strict=True), top):
                if before is not after and before != after:
                    change(left, y, width, self.BASE, before, after)

    def render_lines(self, crop: Region) -> list[Strip]:
        size = self.outer_size
        if size != self._rows_size:
            self._bare = None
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
