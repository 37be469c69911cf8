"""The field for a line of people's own text."""

from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widgets import Input

from paytable.core.text.checks import strip_unsafe


class TextField(Input):
    """Control characters never get in, whether typed or pasted."""

    fits_over_keyboard = True

    class Cut(Message):
        """Only a part of what was pasted or typed got in. `notice` says so, for the page to show."""

        def __init__(self, notice: str) -> None:
            super().__init__()
            self.notice = notice

    def __init__(
        self, value: str = "", *, most: int, advice: str = "", classes: str = "", secret: bool = False
    ) -> None:
        """A form shows the `advice` while this field has the focus."""
        super().__init__(value, classes=classes, password=secret)
        self._most = most
        self.advice = advice
        self.cursor_blink = False  # an idle screen sends nothing

    def render_lines(self, crop: Region) -> list[Strip]:
        """With ▸ in its left padding while it has the focus, for terminals without color."""
        strips = super().render_lines(crop)
        if not self.has_focus or crop.x:
            return strips
        return [Strip.join([Strip([Segment("▸", self.rich_style)], 1), strip.crop(1)]) for strip in strips]

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        event.prevent_default()
        lines = [text for text in event.text.splitlines() if text.strip()]
        if len(lines) > 1:
            self.post_message(self.Cut("Only the first line was pasted."))
        if lines:
            self.replace(lines[0], *self.selection)

    def replace(self, text: str, start: int, end: int) -> None:
        text = strip_unsafe(text)
        start, end = sorted((max(0, start), max(0, end)))
        room = max(0, self._most - len(self.value[:start] + self.value[end:]))
        if len(text) > room:
            self.post_message(self.Cut(f"Only {self._most} characters fit here. The rest was left out."))
        super().replace(text[:room], start, end)
