"""A page that asks for one line of text."""

from collections.abc import Awaitable, Callable, Iterable

from textual.containers import Vertical
from textual.widget import Widget

from paytable.tui.old.ink import Part
from paytable.tui.old.screens.page import Command
from paytable.tui.old.widgets.caption import Caption
from paytable.tui.old.widgets.fields import TextField
from paytable.tui.screens.form import FormPage


class Ask(FormPage):
    def __init__(
        self, title: str, question: Part, value: str, then: Callable[["Ask", str], Awaitable[None]], *, most: int
    ) -> None:
        """`then` closes the page when it is done, or raises PaytableError to keep it open."""
        super().__init__(title)
        self._question = question
        self._then = then
        self._field = TextField(value, most=most)

    def content(self) -> Iterable[Widget]:
        yield Vertical(Caption(self._question, id="question"), self._field, self.advice, classes="form narrow")

    def commands(self) -> list[Command]:
        return self.ending_commands()

    async def accept(self) -> None:
        await self._then(self, self._field.value.strip())
