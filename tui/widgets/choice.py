"""The field for one of several values."""

from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.app import RenderResult
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widget import Widget

from paytable.session.fields import Field
from paytable.session.words.text import line, quiet
from paytable.tui.drawing.rows import fit
from paytable.tui.screens.dialog import Dialog
from paytable.tui.widgets.form import labelled
from paytable.tui.widgets.menu import Item, Menu
from paytable.tui.widgets.text import Words

STEP_KEYS: list[BindingType] = [Binding("right,space", "step(1)", "Change"), Binding("left", "step(-1)")]
# Around whatever Left and Right would change. In ASCII, only the brackets tell these arrows from the others.
FOCUS_LEFT, FOCUS_RIGHT = "[◂", "▸]"
_ARROW_CELLS = len(FOCUS_LEFT)


class Choice(Words, can_focus=True):
    """A value between two arrows. Left and Right change it, a number can be typed, and a click lists all.

    Textual's Select is five widgets even while it is closed, which a form of twenty fields cannot afford.
    """

    BINDINGS: ClassVar[list[BindingType]] = STEP_KEYS

    class Picked(Message):
        """The player changed it."""

        def __init__(self, choice: "Choice") -> None:
            super().__init__()
            self.choice = choice

    def __init__(self, field: Field) -> None:
        super().__init__()
        self.field = field
        self.picked = _start(field)
        self._typed = ""

    @property
    def advice(self) -> str:
        return self.field.advice

    def row(self) -> Widget:
        return labelled(self.field.title, self)

    def offer(self, field: Field) -> None:
        """Show other values, or another one of them, without posting `Picked`."""
        if (field.labels, _start(field)) != (self.field.labels, self.picked):
            self.refresh()
        self.field, self.picked = field, _start(field)

    def pick(self, value: Any) -> None:
        if value != self.picked:
            self.picked = value
            self.refresh()
            self.post_message(self.Picked(self))

    def action_step(self, step: int) -> None:
        values = list(self.field.labels)
        self._typed = ""
        self.pick(values[(values.index(self.picked) + step) % len(values)])

    def on_key(self, event: events.Key) -> None:
        if event.key.isdigit():
            numbers = {label: value for value, label in self.field.labels.items()}
            self._typed = next((text for text in (self._typed + event.key, event.key) if text in numbers), "")
            self.pick(numbers.get(self._typed, self.picked))

    def on_blur(self) -> None:
        self._typed = ""

    def on_click(self, event: events.Click) -> None:
        if event.x < _ARROW_CELLS:
            self.action_step(-1)
        elif event.x >= self.size.width - _ARROW_CELLS:
            self.action_step(1)
        else:
            self.call_next(self._list_values)

    def render(self) -> RenderResult:
        left, right = (FOCUS_LEFT, FOCUS_RIGHT) if self.has_focus else (quiet("‹ "), quiet(" ›"))
        value = fit(self.field.labels[self.picked], self.size.width - 2 * _ARROW_CELLS, "center")
        return self.app.styled(line(left, value, right))

    async def _list_values(self) -> None:
        labels = self.field.labels
        dialog = Dialog(self.field.title, "", [Item(label, partial(self.pick, each)) for each, label in labels.items()])
        dialog.add_class("value-list")
        await self.app.push_screen(dialog)
        dialog.query_one(Menu).highlighted = list(labels).index(self.picked)


def _start(field: Field) -> Any:
    """A remembered value may no longer be on offer."""
    return next((value for value in field.labels if value == field.value), next(iter(field.labels)))
