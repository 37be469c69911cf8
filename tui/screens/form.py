"""A page of fields. Arrows move between them, and Enter accepts the form from anywhere."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.containers import Center, Vertical
from textual.widget import Widget

from paytable.core.errors import PaytableError
from paytable.core.text.words import sentence
from paytable.tui.old.ink import Part
from paytable.tui.old.screens.page import Command, Page
from paytable.tui.old.widgets.caption import Caption
from paytable.tui.old.widgets.fields import Action, TextField


class FormPage(Page):
    ACCEPT = "Done"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,shift+tab", "app.focus_previous", priority=True),
        Binding("down,tab", "app.focus_next", priority=True),
    ]

    def __init__(self, title: Part) -> None:
        super().__init__(title)
        self.advice = Caption(center=True, id="advice")
        self._blamed: Widget | None = None

    async def accept(self) -> None:
        """Raises PaytableError to keep the form open with a message."""
        raise NotImplementedError

    def sheet(self, rows: Iterable[Widget], button: str, intro: Part = "") -> Widget:
        """The usual layout: a few words, a column of labelled fields, the button, and the advice."""
        words = [Caption(intro, center=True, id="intro")] if intro else []
        return Center(Vertical(*words, Vertical(*rows, classes="fields"), Action(button), self.advice, classes="form"))

    def commands(self) -> list[Command]:
        return [Command("up", "Previous"), Command("down", "Next"), Command("right", "Change"), *self.ending_commands()]

    def ending_commands(self) -> list[Command]:
        return [Command("enter", self.ACCEPT, self._try_to_accept), *super().commands()]

    def complain(self, error: Exception) -> None:
        self.advice.show((sentence(error), "bold loss"))

    @contextmanager
    def blaming(self, field: TextField, fault: type[PaytableError] = PaytableError) -> Iterator[None]:
        """Such a fault leaves the cursor in this field, ready to type over it."""
        try:
            yield
        except fault:
            self._blamed = None if field.has_focus else field
            self.set_focus(field)
            field.select_all()
            raise

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if event.widget is not self._blamed:  # or its advice would replace the complaint
            self.advice.show((getattr(event.widget, "advice", ""), "muted"))
        self._blamed = None

    def on_text_field_cut(self, event: TextField.Cut) -> None:
        self.advice.show((event.notice, "bold loss"))

    async def _try_to_accept(self) -> None:
        if self.app.screen is not self:
            return  # a second Enter, after the first was accepted
        try:
            await self.accept()
        except PaytableError as error:
            self.complain(error)
