"""The parts of a form."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from textual import events
from textual.binding import Binding
from textual.containers import Horizontal
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input

from paytable.core.text.checks import strip_unsafe
from paytable.tui.old.ink import HIGHLIGHT, Line, fit, line, under
from paytable.tui.old.widgets.canvas import Canvas
from paytable.tui.old.widgets.caption import Caption

T = TypeVar("T")
_EDITING = {each.key: each.action for each in Binding.make_bindings(Input.BINDINGS) if each.key != "enter"}


class Field(Canvas, can_focus=True):
    advice = ""
    """What the form says about this field while it has the focus."""

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.repaint()


class Spinner(Field, Generic[T]):
    """One of several values: ◂ value ▸. Numbers can also be typed."""

    class Changed(Message):
        def __init__(self, spinner: Widget) -> None:
            super().__init__()
            self.spinner = spinner

    def __init__(
        self, values: Sequence[T], value: T, label: Callable[[T], str] = str, advice: str = "", **naming: str
    ) -> None:
        super().__init__(**naming)
        self.advice = advice
        self._label = label
        self._typed = ""
        self._values = values
        self._index = values.index(value) if value in values else 0

    @property
    def value(self) -> T:
        return self._values[self._index]

    def offer(self, values: Sequence[T], value: T) -> None:
        self._values, self._index = values, values.index(value) if value in values else 0
        self.repaint()

    def paint(self, width: int, height: int) -> list[Line]:
        label = fit(self._label(self.value), width - 4, "center")
        if self.has_focus:
            return [under(f"{HIGHLIGHT} @right", line(("◂ ", "@left"), label, " ▸"))]
        return [under("on:panel @right", line(("‹ ", "muted @left"), label, (" ›", "muted")))]

    def clicked(self, tag: str) -> None:
        self.press(tag)

    def on_key(self, event: events.Key) -> None:
        if self.press(event.key):
            event.stop()

    def on_blur(self) -> None:
        self._typed = ""

    def press(self, key: str) -> bool:
        labels = [self._label(value) for value in self._values] if key.isdigit() else []
        typed = next((text for text in (self._typed + key, key) if text in labels), "")
        self._typed = typed
        if typed:
            self._index = labels.index(typed)
        elif key in ("left", "right", "space"):
            self._index = (self._index + (-1 if key == "left" else 1)) % len(self._values)
        else:
            return False
        self.repaint()
        self.post_message(self.Changed(self))
        return True


def switch(value: bool, advice: str = "", **naming: str) -> Spinner[bool]:
    return Spinner([False, True], value, lambda on: "On" if on else "Off", advice, **naming)


class Action(Field):
    """A form's button. Enter does the same from any field."""

    def __init__(self, label: str, advice: str = "") -> None:
        super().__init__()
        self.advice = advice
        self._label = label

    def paint(self, width: int, height: int) -> list[Line]:
        button = (f"  ▸ {self._label}    ", HIGHLIGHT) if self.has_focus else (f"    {self._label}    ", "on:raised")
        return [fit(under("@key:enter", button), width, "center")]


class TextField(Input):
    """A line of people's own text. Control characters never get in, whether typed or pasted."""

    class Cut(Message):
        """Only a part of what was pasted or typed got in. `notice` says so, for the page to show."""

        def __init__(self, notice: str) -> None:
            super().__init__()
            self.notice = notice

    def __init__(
        self, value: str = "", *, most: int, advice: str = "", classes: str = "", secret: bool = False
    ) -> None:
        super().__init__(value, classes=classes, password=secret)
        self._most = most
        self.advice = advice
        self.cursor_blink = False  # an idle screen sends nothing

    async def on_key(self, event: events.Key) -> None:
        """Edit here. A binding would act only if the page had no use for the key."""
        if event.key in _EDITING:
            event.stop()
            await self.run_action(_EDITING[event.key])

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


def labelled(label: str, field: Widget, classes: str = "labelled") -> Horizontal:
    return Horizontal(Caption(label), field, classes=f"row {classes}")
