"""The field for one of several values."""

from typing import Any, ClassVar

from rich.text import Text
from textual import events, getters
from textual.app import RenderResult
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Select

from paytable.session.fields import Field
from paytable.tui.app import PaytableApp
from paytable.tui.drawing.rows import spread
from paytable.tui.widgets.form import labelled

STEP_KEYS: list[BindingType] = [Binding("right,space", "step(1)", "Change"), Binding("left", "step(-1)")]


class Choice(Select[Any], inherit_bindings=False):
    """◂ value ▸. Left and Right step through the values, a number can be typed, and a click lists them all."""

    app = getters.app(PaytableApp)
    BINDINGS: ClassVar[list[BindingType]] = STEP_KEYS

    class Picked(Message):
        """The player changed it. `Select.Changed` also comes when it is first shown."""

        def __init__(self, choice: "Choice") -> None:
            super().__init__()
            self.choice = choice

    def __init__(self, field: Field) -> None:
        super().__init__(self._prompts(field), value=_start(field), allow_blank=False, compact=True)
        self.field = field
        self.advice = field.advice
        self._typed = ""

    @property
    def picked(self) -> Any:
        """Unlike `value`, it is right before the field is first shown."""
        return _start(self.field) if self.is_blank() else self.value

    def row(self) -> Widget:
        return labelled(self.field.title, self)

    def offer(self, field: Field) -> None:
        with self.prevent(self.Picked):
            if field.labels != self.field.labels:
                self.set_options(self._prompts(field))
            self.field = field
            self.value = _start(field)
            # The same value may have new words.
            self.mutate_reactive(Select.value)  # type: ignore[misc]

    def watch_value(self, old: object, _new: object) -> None:
        if old is not self.NULL:
            self.post_message(self.Picked(self))

    def action_step(self, step: int) -> None:
        values = list(self.field.labels)
        self._typed = ""
        self.value = values[(values.index(self.picked) + step) % len(values)]

    def on_key(self, event: events.Key) -> None:
        if event.key.isdigit():
            values = {label: value for value, label in self.field.labels.items()}
            self._typed = next((text for text in (self._typed + event.key, event.key) if text in values), "")
            self.value = values.get(self._typed, self.value)

    def on_blur(self) -> None:
        self._typed = ""

    def on_click(self, event: events.Click) -> None:
        if not self.expanded:  # on an arrow: the value keeps its own clicks, to open the list
            self.action_step(-1 if event.screen_x < self.region.center[0] else 1)

    def render(self) -> RenderResult:
        """The arrows, which show on either side of the value."""
        left, right = "◂▸" if self.has_focus else "‹›"
        return self.app.styled(spread(left, right, self.size.width))

    def _prompts(self, field: Field) -> list[tuple[Text, Any]]:
        return [(self.app.styled(label), value) for value, label in field.labels.items()]


def _start(field: Field) -> Any:
    """A remembered value may no longer be on offer."""
    return next((value for value in field.labels if value == field.value), next(iter(field.labels)))
