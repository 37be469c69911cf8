"""A list to pick from, by arrows, Enter, a letter or the mouse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from textual import events

from paytable.tui.old.ink import HIGHLIGHT, Line, Part, fit, line, under, width_of
from paytable.tui.old.layout import centered
from paytable.tui.old.widgets.bars import KEY_NAMES
from paytable.tui.old.widgets.scroller import Scrolling


@dataclass(frozen=True)
class Item:
    label: str
    action: Callable[[], object]
    key: str = ""
    note: Part = ""


class Picker(Scrolling, can_focus=True):
    """A highlight that moves over `count` rows. Rows carry the tag @row:N."""

    def __init__(self, **naming: str) -> None:
        super().__init__(**naming)
        self.index = 0

    @property
    def count(self) -> int:
        raise NotImplementedError

    def pick(self) -> None:
        raise NotImplementedError

    def scroll_rows(self, rows: int) -> None:
        self.index = max(0, min(self.count - 1, self.index + rows))
        self.repaint()

    def on_key(self, event: events.Key) -> None:
        if event.key == "enter" and self.count:
            event.stop()
            self.pick()

    def clicked(self, tag: str) -> None:
        if tag.startswith("row:"):
            self.scroll_rows(int(tag[4:]) - self.index)
            self.pick()
        else:
            super().clicked(tag)


class Menu(Picker):
    def __init__(self, items: Sequence[Item] = (), **naming: str) -> None:
        super().__init__(**naming)
        self.items = items

    @property
    def count(self) -> int:
        return len(self.items)

    def show(self, items: Sequence[Item]) -> None:
        self.items, self.index = items, 0
        self.repaint()

    def pick(self) -> None:
        self.call_next(self.items[self.index].action)

    def scroll_for(self, key: str) -> bool:
        if key not in ("up", "down") or not self.items:
            return super().scroll_for(key)
        self.scroll_rows((self.index + (1 if key == "down" else -1)) % self.count - self.index)
        return True

    def paint(self, width: int, height: int) -> list[Line]:
        rows = self.rows(width)
        return centered(rows, width)

    def rows(self, width: int) -> list[Line]:
        label_width = max((width_of(line(item.label)) for item in self.items), default=0)
        rows = []
        for index, item in enumerate(self.items):
            label = line(" ▸ " if index == self.index else "   ", fit(item.label, label_width + 2))
            key = line(" ", (KEY_NAMES.get(item.key, item.key) or " ", "bold accent"), "  ")
            row = line(under(HIGHLIGHT if index == self.index else "", label), key, under("muted", item.note))
            rows.append(under(f"@row:{index}", fit(row, min(width, width_of(row)))))
        return rows

    def on_key(self, event: events.Key) -> None:
        for index, item in enumerate(self.items):
            if event.key == item.key:
                event.stop()
                self.clicked(f"row:{index}")

    def on_mouse_move(self, event: events.MouseMove) -> None:
        tag = self.tag_at(event.x, event.y)
        if tag and tag.startswith("row:"):
            self.scroll_rows(int(tag[4:]) - self.index)
