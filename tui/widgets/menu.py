"""Lists to pick from, by arrows, Enter or the mouse."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from rich.segment import Segment
from textual import events, getters
from textual.binding import Binding
from textual.strip import Strip
from textual.widgets import OptionList

from paytable.session.words.text import Line, Part, heading, line, plain, quiet
from paytable.tui.app import PaytableApp
from paytable.tui.drawing.rows import fit, width_of
from paytable.tui.drawing.wrapping import wrap
from paytable.tui.widgets.drawn_option import DrawnOption

_AROUND_KEY = 7  # cells, the key's own included
_MARKER_CELLS = 3
_ROWS_AROUND = 8  # the rows that the rest of a page takes


class Picker(OptionList):
    """An OptionList that also marks its highlight with ▸, for terminals without color. Leave it three cells."""

    app = getters.app(PaytableApp)

    def render_line(self, y: int) -> Strip:
        strip = super().render_line(y)
        if self.highlighted is None or _option_of(strip) != self.highlighted:
            return strip
        if y and _option_of(super().render_line(y - 1)) == self.highlighted:
            return strip
        marker = Strip([Segment(" ▸", next(iter(strip)).style)], 2)
        return Strip.join([marker, strip.crop(2)])


def _option_of(strip: Strip) -> int | None:
    return next((segment.style.meta.get("option") for segment in strip if segment.style), None)


class Item(Struct, frozen=True):
    label: str
    action: Callable[[], object] | None = None
    """May be a coroutine function."""
    key: str = ""
    note: Part = ""


class Menu(Picker):
    """Runs the picked item's action. An item's key picks it at once."""

    def __init__(self, items: Sequence[Item] = (), *, id: str | None = None) -> None:  # noqa: A002
        super().__init__(id=id, markup=False)
        self.show(items)

    def show(self, items: Sequence[Item]) -> None:
        self.items = items
        self._list(0 if items else None)

    def height_at(self, width: int) -> int:
        """Known before the menu is mounted."""
        rows = sum(len(self._rows(index, width - _MARKER_CELLS)) for index in range(len(self.items)))
        return rows + self._wants_lines * (len(self.items) - 1)

    def on_resize(self) -> None:
        if self._lined != self._wants_lines:
            self._list(self.highlighted)
        self.scroll_to_highlight()

    def on_key(self, event: events.Key) -> None:
        for index, item in enumerate(self.items):
            if event.key == item.key:
                event.stop()
                self.highlighted = index
                self.action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if action := self.items[event.option_index].action:
            self.call_next(action)

    @property
    def _wants_lines(self) -> bool:
        """Lines between the items make each large enough for a finger, where there are rows to spare."""
        return self.app.is_narrow and self.app.size.height >= _ROWS_AROUND + 3 * len(self.items)

    def _list(self, highlighted: int | None) -> None:
        self._lined = self._wants_lines
        options = (DrawnOption(self, partial(self._rows, index)) for index in range(len(self.items)))
        self.set_options(each for option in options for each in ((option, None) if self._lined else (option,)))
        self.highlighted = highlighted

    def _rows(self, index: int, width: int) -> list[Line]:
        """A note goes beside its item if all of them fit there, and otherwise under it."""
        item, widest = self.items[index], max(width_of(each.label) for each in self.items)
        key = heading(self.app.get_key_display(Binding(item.key, "")) if item.key else " ")
        rows = [line(fit(item.label, widest + 3), key, "  ", quiet(item.note), " ")]
        if self.app.is_phone and widest + _AROUND_KEY + max(width_of(each.note) for each in self.items) > width:
            room = width - width_of(key) - 2 if item.key else width
            first, *rest = wrap(line(item.label), room)
            note = [line(" ", row) for row in wrap(quiet(item.note), width - 2) if row]
            rows = [line(fit(first, room), " ", key, " ") if item.key else first, *rest, *note]
        # The highlighted item gives up its own colors, which could not be read on the highlight.
        return [line(plain(row)) for row in rows] if index == self.highlighted else rows
