"""A long list with a few lines for each entry."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from rich.segment import Segment
from textual import events
from textual.css.styles import RulesMap
from textual.message import Message
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList

from paytable.session.words.text import Line, Part, line, quiet
from paytable.tui.drawing.layout import to_height
from paytable.tui.drawing.roles import style_of
from paytable.tui.drawing.rows import fit
from paytable.tui.drawing.wrapping import wrap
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

    def card(self, entry: T, width: int) -> Sequence[Part]:
        """Up to `card_height` rows. `drawing.rows.spread` puts a part at each end of one."""
        raise NotImplementedError

    @property
    def selected(self) -> T | None:
        return None if self.highlighted is None else self.entries[self.highlighted]

    def show(self, entries: Sequence[T], index: int | None = None) -> None:
        """Without an `index`, the highlight stays where it is."""
        index, top = (self.highlighted or 0) if index is None else index, self.scroll_y
        self.entries = entries
        cards = (_Card(partial(self._draw, entry), self.card_height) for entry in entries)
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
        row = to_height(wrap(quiet(self.empty), width), height, middle=True)[y]
        return self._strip(fit(row, width, "center"), self.visual_style)

    def _draw(self, entry: T, width: int, style: Style) -> list[Strip]:
        room = width - 1  # a space before the edge or the scroll bar
        rows = to_height([line(row) for row in self.card(entry, room)], self.card_height)
        return [self._strip(line(fit(row, room), " "), style) for row in rows]

    def _strip(self, row: Line, style: Style) -> Strip:
        theme, base = self.app.theme, style.rich_style
        return Strip([Segment(text, base + style_of(theme, roles)) for text, roles in row])


class _Card(Visual):
    """An option whose height is known without its words, so that a list of thousands opens at once."""

    def __init__(self, draw: Callable[[int, Style], list[Strip]], height: int) -> None:
        self._draw = draw
        self._height = height

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self._height

    def render_strips(self, width: int, height: int | None, style: Style, options: RenderOptions) -> list[Strip]:
        return self._draw(width, style)
