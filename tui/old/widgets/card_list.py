"""A long list with a few lines for each entry."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from textual.message import Message

from paytable.tui.old.ink import Line, fit, line, under
from paytable.tui.old.layout import to_height
from paytable.tui.old.widgets.menu import Picker
from paytable.tui.old.widgets.scroller import scroll_bar
from paytable.tui.old.wrapping import wrap

T = TypeVar("T")


class CardList(Picker, Generic[T]):
    """Only the entries on show are built. A click selects an entry, and a second click opens it."""

    card_height = 2
    empty = ""
    """Shown while there are no entries."""

    class Moved(Message):
        """The selection, or what it stands for, may have changed."""

    def __init__(self, opened: Callable[[T], object], **naming: str) -> None:
        super().__init__(**naming)
        self.entries: Sequence[T] = ()
        self._opened = opened
        self._top = 0

    def card(self, entry: T, width: int) -> Sequence[Line]:
        raise NotImplementedError

    @property
    def count(self) -> int:
        return len(self.entries)

    @property
    def selected(self) -> T | None:
        return self.entries[self.index] if self.entries else None

    def show(self, entries: Sequence[T], index: int | None = None) -> None:
        self.entries = entries
        self.scroll_rows(0 if index is None else index - self.index)

    def scroll_rows(self, rows: int) -> None:
        super().scroll_rows(rows)
        self.post_message(self.Moved())

    def pick(self) -> None:
        self.call_next(self._opened, self.entries[self.index])

    def clicked(self, tag: str) -> None:
        if tag.startswith("row:") and int(tag[4:]) != self.index:
            self.scroll_rows(int(tag[4:]) - self.index)
        else:
            super().clicked(tag)

    def paint(self, width: int, height: int) -> list[Line]:
        if not self.entries:
            return to_height(
                [fit(row, width, "center") for row in wrap((self.empty, "muted"), width)], height, middle=True
            )
        tall = self.card_height
        spaced = height >= (tall + 1) * self.count or height > 30
        each = tall + 1 if spaced else tall
        room = max(1, height // each)
        self._top = max(0, self.index - room + 1, min(self._top, self.index, self.count - room))
        rows: list[Line] = []
        for index in range(self._top, min(self.count, self._top + room)):
            on = index == self.index
            ground = "raised" if on else "panel" if spaced or index % 2 else "ground"
            for part, row in enumerate(to_height(self.card(self.entries[index], width - 6), tall)):
                marker = (" ▸ " if on and not part else "   ", "bold accent")
                rows.append(under(f"on:{ground} @row:{index}", line(marker, fit(row, width - 6), " ")))
            rows += [[]] * (each - tall)
        bar = scroll_bar(self._top * each, height, self.count * each if self.count > room else 0)
        return [line(fit(row, width - 1), mark) for row, mark in zip(to_height(rows, height), bar, strict=True)]
