"""The base of nearly every widget: it paints lines, and sends the terminal only the rows that changed."""

from functools import lru_cache
from itertools import takewhile
from typing import ClassVar

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events, getters
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from paytable.styles.palettes import Palette
from paytable.tui.app import PaytableApp
from paytable.tui.old.ink import Line, Span, fit, width_of
from paytable.tui.old.layout import to_height

_ATTRIBUTES = ("bold", "italic", "underline")


@lru_cache(maxsize=4096)
def _style(palette: Palette, words: str) -> Style:
    color, ground, attributes = "text", "ground", []
    for word in words.split():
        if word in _ATTRIBUTES:
            attributes.append(word)
        elif word.startswith("on:"):
            ground = word[3:]
        elif not word.startswith("@"):
            color = word
    return Style.parse(f"{' '.join(attributes)} {palette.colors[color]} on {palette.colors[ground]}")


@lru_cache(maxsize=512)
def _strip_of(spans: tuple[Span, ...], base: str, width: int, palette: Palette) -> Strip:
    """Shared, because everyone at a table sees the same rows, and a strip remembers its own escape codes."""
    segments = (Segment(text, _style(palette, f"{base} {words}")) for text, words in fit(list(spans), width) if text)
    return Strip(Segment.simplify(segments), width)


class Canvas(Widget):
    """Draws its whole box itself, so stylesheets give it a size and margins, but no border or padding."""

    app = getters.app(PaytableApp)
    BASE: ClassVar[str] = ""
    """Style words beneath everything painted."""

    class Clicked(Message):
        """A span with an @TAG was clicked, and its widget has no use for the tag."""

        def __init__(self, tag: str) -> None:
            super().__init__()
            self.tag = tag

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:  # noqa: A002
        super().__init__(id=id, classes=classes)
        self.auto_links = False
        self._lines: list[Line] = []
        self._strips: list[Strip | None] = []
        self._painted_for: tuple[Size, Palette, bool] | None = None

    def paint(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def clicked(self, tag: str) -> None:
        self.post_message(self.Clicked(tag))

    def repaint(self) -> None:
        size = self.outer_size
        if self._painted_for != (size, self.app.palette, self.app.ascii_only):
            self.refresh()
            return
        changed: list[Region] = []
        for y, new in enumerate(self._painted(size)):
            if new != self._lines[y]:
                changed.append(Region(0, y, min(size.width, _last_change(self._lines[y], new)), 1))
                self._lines[y], self._strips[y] = new, None
        if changed:
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        size = self.outer_size
        wanted = (size, self.app.palette, self.app.ascii_only)
        if self._painted_for != wanted:
            self._painted_for = wanted
            self._lines = self._painted(size)
            self._strips = [None] * size.height
        strips = [self._strip(y, size.width) for y in crop.line_range]
        return strips if crop.width == size.width else [strip.crop(crop.x, crop.right) for strip in strips]

    def tag_at(self, x: int, y: int) -> str | None:
        for text, style in self._lines[y] if 0 <= y < len(self._lines) else ():
            x -= cell_len(text)
            if x < 0:
                return next((word[1:] for word in reversed(style.split()) if word.startswith("@")), None)
        return None

    def on_click(self, event: events.Click) -> None:
        if tag := self.tag_at(event.x, event.y):
            self.clicked(tag)

    def _painted(self, size: Size) -> list[Line]:
        return to_height(self.paint(size.width, size.height) if size.area else [], size.height)

    def _strip(self, y: int, width: int) -> Strip:
        if y >= len(self._strips):
            return Strip.blank(width)
        strip = self._strips[y]
        if strip is None:
            strip = self._strips[y] = _strip_of(tuple(self._lines[y]), self.BASE, width, self.app.palette)
        return strip


def _last_change(old: Line, new: Line) -> int:
    """The column past which two versions of a row are the same. Textual always redraws from a row's start."""
    old_width, new_width = width_of(old), width_of(new)
    if old_width != new_width:
        return max(old_width, new_width)
    shared = takewhile(lambda pair: pair[0] == pair[1], zip(reversed(old), reversed(new), strict=False))
    return max(1, new_width - width_of([span for span, _ in shared]))
