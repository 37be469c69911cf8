"""A page that asks for one line of text."""

from collections.abc import Awaitable, Callable, Iterable

from textual.containers import CenterMiddle
from textual.widget import Widget

from paytable.session.words.text import Part
from paytable.tui.screens.page import Page
from paytable.tui.widgets.form import AcceptButton, Form, foot
from paytable.tui.widgets.text import Words
from paytable.tui.widgets.text_field import TextField


class Ask(Page):
    def __init__(
        self, title: str, question: Part, value: str, then: Callable[["Ask", str], Awaitable[None]], *, most: int
    ) -> None:
        """`then` closes the page when it is done, or raises PaytableError to keep it open."""
        super().__init__(title)
        field = TextField(value, most=most)
        button = AcceptButton("Done")  # for a finger
        button.can_focus = False
        parts = (Words(question, classes="question"), field, foot(button))
        self._form = Form(*parts, accept=lambda: then(self, field.value.strip()))

    def content(self) -> Iterable[Widget]:
        yield CenterMiddle(self._form)

    def complain(self, error: Exception) -> None:
        self._form.complain(error)
