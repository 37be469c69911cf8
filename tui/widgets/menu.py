"""Lists to pick from, by arrows, Enter or the mouse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rich.segment import Segment
from textual import events, getters
from textual.binding import Binding
from textual.strip import Strip
from textual.widgets import OptionList

from paytable.session.words.text import Part, heading, line, plain, quiet
from paytable.tui.app import PaytableApp
from paytable.tui.drawing.rows import fit, width_of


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


@dataclass(frozen=True)
class Item:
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
        widest = max((width_of(item.label) for item in items), default=0)
        self._rows = [self._row(item, widest) for item in items]
        self._plain: int | None = None
        self.set_options(map(self.app.styled, self._rows))
        self.highlighted = 0 if items else None

    def watch_highlighted(self, highlighted: int | None) -> None:
        """The highlighted row gives up its own colors, which could not be read on the highlight."""
        super().watch_highlighted(highlighted)
        if self._plain is not None:
            self.replace_option_prompt_at_index(self._plain, self.app.styled(self._rows[self._plain]))
        if highlighted is not None:
            self.replace_option_prompt_at_index(highlighted, self.app.styled(plain(self._rows[highlighted])))
        self._plain = highlighted

    def on_key(self, event: events.Key) -> None:
        for index, item in enumerate(self.items):
            if event.key == item.key:
                event.stop()
                self.highlighted = index
                self.action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if action := self.items[event.option_index].action:
            self.call_next(action)

    def _row(self, item: Item, widest: int) -> Part:
        key = self.app.get_key_display(Binding(item.key, "")) if item.key else " "
        return line(fit(item.label, widest + 3), heading(key), "  ", quiet(item.note), " ")
