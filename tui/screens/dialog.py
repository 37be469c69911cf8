"""A small box over another screen: a menu, a warning, or a question."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from msgspec.structs import replace
from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.screen import ModalScreen

from paytable.core.text.words import sentence
from paytable.session.words.text import Part, heading, line
from paytable.tui.app import PaytableApp
from paytable.tui.drawing.rows import width_of
from paytable.tui.widgets.menu import Item, Menu
from paytable.tui.widgets.text import Words
from paytable.tui.widgets.too_small import cover_if_too_small

_WIDEST = 64
_WALLS = 2
_TITLE_MARGINS = 6
_FEWEST_TEXT_ROWS = 3


class Dialog(ModalScreen[None]):
    """Closes itself before the picked item acts."""

    app = getters.app(PaytableApp)
    fits_over_keyboard = True
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "close"),
        Binding("pagedown", "read(1)", priority=True),
        Binding("pageup", "read(-1)", priority=True),
    ]

    def __init__(self, title: Part, text: Part, items: Sequence[Item]) -> None:
        super().__init__(classes=" ".join(self.app.size_classes))
        self._heading = title
        if width_of(line(title)) > min(self.app.size.width, _WIDEST) - _TITLE_MARGINS:  # the frame would cut it
            self._heading, text = "", line(heading(title), "\n" if text else "", text)
        self._text = VerticalGroup(Words(text), id="dialog-text") if text else None
        self._menu = Menu([replace(item, action=partial(self._close_then, item.action)) for item in items])

    def compose(self) -> ComposeResult:
        self._share_rows()
        box = VerticalGroup(*([self._text] if self._text else []), self._menu, id="dialog")
        box.border_title = self.app.styled(self._heading)
        box.border_subtitle = "[@click=screen.close]esc Back[/]"
        yield box

    def on_resize(self) -> None:
        self.app.restyle_for_size(self)
        cover_if_too_small(self.app, self)
        self._share_rows()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self and self.app.is_phone:  # a finger outside the box
            self.action_close()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "read" or bool(self._text and self._text.max_scroll_y)

    def action_read(self, pages: int) -> None:
        if self._text:
            self._text.scroll_relative(y=pages * self._text.size.height, animate=False)

    def _share_rows(self) -> None:
        """On a phone the items come first, and the text scrolls in what they leave."""
        width, height = self.app.size
        items = text = None
        if self.app.is_phone:
            room = height - _WALLS
            items = room - (min(_FEWEST_TEXT_ROWS + 1, room // 2) if self._text else 0)
            box = width if self.has_class("-slim") else min(width, _WIDEST)
            needed = self._menu.height_at(box - _WALLS)
            text = room - min(items, needed) - 1
        self._menu.styles.max_height = items
        if self._text:
            self._text.styles.max_height = text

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
