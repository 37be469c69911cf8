"""A small box over another page: a menu, a warning, or a question."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult

from paytable.core.words import sentence
from paytable.tui.ink import Line, Part, line
from paytable.tui.layout import framed
from paytable.tui.screens.page import Page
from paytable.tui.widgets.menu import Item, Menu
from paytable.tui.widgets.too_small import TooSmall
from paytable.tui.wrapping import wrap

_WIDTH = 64


class DialogBox(Menu):
    def __init__(self, title: str, text: Part, items: Sequence[Item]) -> None:
        super().__init__(items)
        self._title = title
        self.explain(text)

    def explain(self, text: Part) -> None:
        self._words: list[Line] = [*wrap(text, _WIDTH - 4)[:12], []] if line(text)[0][0] else []
        self.styles.height = len(self._words) + len(self.items) + 4
        self.repaint()

    def paint(self, width: int, height: int) -> list[Line]:
        rows = [[], *self._words, *self.rows(width - 4), []]
        return framed(rows, width, (self._title, "bold accent"), "accent", ("esc Back", "muted @key:escape"))


class Dialog(Page):
    """Closes itself before the picked item acts."""

    def __init__(self, title: str, text: Part, items: Sequence[Item]) -> None:
        super().__init__()
        self.box = DialogBox(title, text, [replace(item, action=partial(self._pick, item.action)) for item in items])

    def compose(self) -> ComposeResult:
        yield self.box
        yield TooSmall()

    def _pick(self, action: Callable[[], object]) -> None:
        if self.app.screen is self:
            self.close()
            self.app.screen.call_next(action)


def nothing() -> None:
    """The action of an item that only closes its dialog."""


def trouble(title: str, error: Exception, retry: Callable[[], object] | None = None) -> Dialog:
    items = [Item("Try again", retry, "r"), Item("Back", nothing)] if retry else [Item("OK", nothing)]
    return Dialog(title, sentence(error), items)
