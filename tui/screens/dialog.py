"""A small box over another screen: a menu, a warning, or a question."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.screen import ModalScreen

from paytable.core.text.words import sentence
from paytable.session.words.text import Part
from paytable.tui.app import PaytableApp
from paytable.tui.widgets.menu import Item, Menu
from paytable.tui.widgets.text import Words
from paytable.tui.widgets.too_small import cover_if_too_small


class Dialog(ModalScreen[None]):
    """Closes itself before the picked item acts."""

    app = getters.app(PaytableApp)
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close")]

    def __init__(self, title: Part, text: Part, items: Sequence[Item]) -> None:
        super().__init__(classes=" ".join(self.app.size_classes))
        self._heading = title
        self._text = text
        self._items = [replace(item, action=partial(self._close_then, item.action)) for item in items]

    def compose(self) -> ComposeResult:
        box = VerticalGroup(*([Words(self._text)] if self._text else []), Menu(self._items), id="dialog")
        box.border_title = self.app.styled(self._heading)
        box.border_subtitle = "[@click=screen.close]esc Back[/]"
        yield box

    def on_resize(self) -> None:
        self.set_class(self.app.is_phone, "-phone")
        cover_if_too_small(self)

    def action_close(self) -> None:
        self._close_then(None)

    def _close_then(self, action: Callable[[], object] | None) -> None:
        if self.app.screen is self:
            self.app.pop_screen()
            if action:
                self.app.screen.call_next(action)


def notice(title: Part, text: Part) -> Dialog:
    return Dialog(title, text, [Item("OK")])


def trouble(title: str, error: Exception, retry: Callable[[], object] | None = None) -> Dialog:
    if retry is None:
        return notice(title, sentence(error))
    return Dialog(title, sentence(error), [Item("Try again", retry, "r"), Item("Back")])
