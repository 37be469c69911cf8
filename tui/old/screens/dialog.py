"""A small box over another page: a menu, a warning, or a question."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult

from paytable.core.text.words import sentence
from paytable.tui.old.ink import Line, Part
from paytable.tui.old.layout import framed
from paytable.tui.old.screens.page import Page
from paytable.tui.old.widgets.menu import Item, Menu
from paytable.tui.old.widgets.too_small import TooSmall
from paytable.tui.old.wrapping import paragraph

_WIDTH = 64
_MOST_ROWS = 12


class DialogBox(Menu):
    def __init__(self, title: str, text: Part, items: Sequence[Item]) -> None:
        super().__init__(items)
        self._title = title
        self._words: list[Line] = [*paragraph(text, _WIDTH - 4, _MOST_ROWS), []] if text else []
        self.styles.width, self.styles.height = _WIDTH, len(self._words) + len(items) + 4

    def paint(self, width: int, height: int) -> list[Line]:
        rows = [[], *self._words, *self.rows(width - 4), []]
        return framed(rows, width, (self._title, "bold accent"), "accent", ("esc Back", "muted @key:escape"))


class Dialog(Page):
    """Closes itself before the picked item acts."""

    def __init__(self, title: str, text: Part, items: Sequence[Item]) -> None:
        super().__init__()
        closing = [replace(item, action=partial(self.close_then, item.action)) for item in items]
        self._box = DialogBox(title, text, closing)

    def compose(self) -> ComposeResult:
        yield from (self._box, TooSmall())


def nothing() -> None:
    """The action of an item that only closes its dialog."""


def notice(title: str, text: Part) -> Dialog:
    return Dialog(title, text, [Item("OK", nothing)])


def trouble(title: str, error: Exception, retry: Callable[[], object] | None = None) -> Dialog:
    if retry is None:
        return notice(title, sentence(error))
    return Dialog(title, sentence(error), [Item("Try again", retry, "r"), Item("Back", nothing)])
