"""A long list with a few lines for each entry."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from textual import events
from textual.message import Message
from textual.strip import Strip
from textual.widgets import OptionList

from paytable.session.words.text import Line, Part, line, quiet
from paytable.tui.drawing.layout import to_height
from paytable.tui.drawing.rows import fit
from paytable.tui.drawing.wrapping import wrap
from paytable.tui.widgets.drawn_option import DrawnOption, strip_of
from paytable.tui.widgets.menu import Picker

T = TypeVar("T")


class CardList(Picker, Generic[T]):
    """Only the entries on show are put into words. A click selects an entry, and a second click opens it."""

    card_height = 2
    empty = ""
    """Shown while there are no entries."""

    class Moved(Message):
        """The selection, or what it stands for, may have changed."""

    def __init__(self, opened: Callable[[T], object], *, id: str | None = None, classes: str | None = None) -> None:  # noqa: A002
        """`opened` may be a coroutine function."""
        super().__init__(id=id, classes=classes, markup=False)
        self.entries: Sequence[T] = ()
        self._opened = opened
        self._height: int | None = self.card_height

    def card(self, entry: T, width: int) -> Sequence[Part]:
        """Up to `card_height` rows. `drawing.rows.spread` puts a part at each end of one."""
        raise NotImplementedError

    def height_of_cards(self) -> int | None:
        """None wraps each card, and gives it the rows that it needs, at the cost of putting them all into words."""
        return None if self.app.is_narrow else self.card_height

    @property
    def selected(self) -> T | None:
        return None if self.highlighted is None else self.entries[self.highlighted]

    def show(self, entries: Sequence[T], index: int | None = None) -> None:
        """Without an `index`, the highlight stays where it is."""
        index, top = (self.highlighted or 0) if index is None else index, self.scroll_y
        self.entries, self._height = entries, self.height_of_cards()
        cards = (DrawnOption(self, partial(self._rows, entry), self._height) for entry in entries)
        self.set_options(option for card in cards for option in (card, None))  # None draws a line between them
        self.scroll_y = top
        self.highlighted = index
        self.refresh()
        if not entries:
            self.post_message(self.Moved())

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        if highlighted is not None:
            self.post_message(self.Moved())

    def on_resize(self) -> None:
        if self._height != self.height_of_cards():
            self.show(self.entries)
        self.scroll_to_highlight()

    def on_click(self, event: events.Click) -> None:
        if (index := event.style.meta.get("option")) not in (None, self.highlighted):
            event.prevent_default()
            self.highlighted = index

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option in self.options:  # the list may have changed since the key was pressed
            self.call_next(self._opened, self.entries[event.option_index])

    def render_line(self, y: int) -> Strip:
        if self.entries:
            return super().render_line(y)
        width, height = self.size
        row = to_height(wrap(quiet(self.app.for_device(self.empty)), width - 2), height, middle=True)[y]
        return strip_of(fit(row, width, "center"), self.app.theme, self.visual_style)

    def _rows(self, entry: T, width: int) -> list[Line]:
        room = width - 1  # a space before the edge or the scroll bar
        rows = [line(row) for row in self.card(entry, room)]
        if self._height is None:
            return [part for row in rows if row for part in wrap(row, room)]
        return [fit(row, room) for row in to_height(rows, self._height)]
