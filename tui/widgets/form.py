"""A group of fields. Up and Down move between them, and Enter accepts the form from anywhere."""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import ClassVar

from textual import events
from textual.app import RenderResult
from textual.binding import Binding, BindingType
from textual.containers import Center, HorizontalGroup, VerticalGroup
from textual.widget import Widget
from textual.widgets import Button

from paytable.core.errors import PaytableError
from paytable.core.text.words import sentence
from paytable.session.words.text import Part, quiet, warning
from paytable.tui.widgets.scroller import Scroller
from paytable.tui.widgets.text import Words
from paytable.tui.widgets.text_field import TextField

Accept = Callable[[], Awaitable[None]]
"""Raises PaytableError to keep the form open with a message."""


class Form(VerticalGroup):
    """Under its parts, it shows the `advice` of the focused field, or what was wrong."""

    fits_over_keyboard = True
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", "Previous", priority=True),
        Binding("down", "move(1)", "Next", priority=True),
    ]

    def __init__(self, *parts: Widget, accept: Accept, verb: str = "Done") -> None:
        """The key bar shows `verb` beside Enter. Parts of the class "form-foot" stay in view as the rest scroll."""
        self._advice = Words(id="advice")
        fixed = [part for part in parts if part.has_class("form-foot")]
        super().__init__(Scroller(*(part for part in parts if part not in fixed)), *fixed, self._advice)
        self._bindings.bind("enter", "accept", verb, priority=True)
        self._accept = accept
        self._blamed: Widget | None = None
        self._several_fields = False

    def on_mount(self) -> None:
        self._several_fields = sum(each.can_focus for each in self.walk_children(Widget)) > 1

    def complain(self, error: Exception) -> None:
        self._advice.show(warning(sentence(error)))

    @contextmanager
    def blaming(self, field: TextField, fault: type[PaytableError] = PaytableError) -> Iterator[None]:
        """Such a fault leaves the cursor in this field, ready to type over it."""
        try:
            yield
        except fault:
            self._blamed = None if field.has_focus else field
            self.screen.set_focus(field)
            field.select_all()
            raise

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "move" or self._several_fields

    def action_move(self, step: int) -> None:
        (self.screen.focus_next if step > 0 else self.screen.focus_previous)()

    def action_accept(self) -> None:
        self.call_later(self._try_to_accept)  # in the form's own queue, so that keys typed ahead wait for it

    def on_button_pressed(self) -> None:
        self.action_accept()

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if event.widget is not self._blamed:  # or its advice would replace the complaint
            self.advise()
        self._blamed = None

    def advise(self) -> None:
        self._advice.show(quiet(getattr(self.screen.focused, "advice", "")))

    def on_text_field_cut(self, event: TextField.Cut) -> None:
        self._advice.show(warning(event.notice))

    async def _try_to_accept(self) -> None:
        if not (self.is_attached and self.app.screen is self.screen):
            return  # a second Enter, after the first was accepted
        try:
            await self._accept()
        except PaytableError as error:
            self.complain(error)


class AcceptButton(Button, inherit_bindings=False):
    """Marked with ▸ while it has the focus. Enter belongs to the form."""

    def __init__(self, label: str, advice: str = "") -> None:
        super().__init__(f"  {label}  ", compact=True)
        self._words = label
        self.advice = advice
        self.active_effect_duration = 0

    def render(self) -> RenderResult:
        return f"{'▸' if self.has_focus else ' '} {self._words}  "


def labelled(label: str, field: Widget) -> HorizontalGroup:
    return HorizontalGroup(Words(label, classes="field-label"), field, classes="field-row")


def foot(button: AcceptButton) -> Widget:
    return Center(button, classes="form-foot form-button")


def column(rows: Iterable[Widget], button: str, intro: Part = "") -> list[Widget]:
    """The parts of the usual form: a few words, labelled fields, and the button."""
    words = [Words(intro, classes="form-intro")] if intro else []
    return [*words, VerticalGroup(*rows, classes="field-column"), foot(AcceptButton(button))]
