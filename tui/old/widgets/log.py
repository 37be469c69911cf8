"""The story of the game so far. It keeps no text: the rows on show are told afresh from the game's history."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from paytable.tui.old.ink import Line, Span, fit, line, rule, under
from paytable.tui.old.layout import to_height
from paytable.tui.old.scene import Remark
from paytable.tui.old.view import GameView
from paytable.tui.old.widgets.scroller import Scrolling
from paytable.tui.old.wrapping import paragraph, wrap

_UNDONE = line(("↑ Undo was used here: play went back to this choice.", "italic accent"))
_REMEMBERED_MOVES = 256

Place = tuple[int, int, int]
"""A move's number; 0 for its own story, or which of the remarks after it; and how many rows of that."""


@lru_cache(maxsize=512)
def _wrapped(remark: tuple[Span, ...], width: int) -> list[Line]:
    """Shared, because everyone at a table sees the same chat."""
    return wrap(list(remark), width, 2)


class Log(Scrolling):
    def __init__(self, view: GameView, remarks: Callable[[], Sequence[Remark]]) -> None:
        super().__init__()
        self._view = view
        self._remarks = remarks
        self._aside: Line = []
        self._aside_at = view.frame.told
        self._bottom: Place | None = None  # None follows the game
        self._told: dict[int, list[Line]] = {}
        self._told_width = 0

    def show_aside(self, aside: Line) -> None:
        """Put something that is not history, such as what a space does, over the last rows."""
        if aside != self._aside:
            self._aside, self._aside_at = aside, self._view.frame.told
            if said := next((remark for remark in self._remarks() if remark.text is aside), None):
                self._aside_at = said.at, 0  # a reminder is as old as what it repeats

    def forget(self) -> None:
        """History was rewritten, or is now shown from another point."""
        self._told.clear()
        self._bottom = None

    def scroll_rows(self, rows: int) -> None:
        room = self._room(self.outer_size.height)
        if abs(rows) > 10_000:
            self._bottom = None if rows > 0 else self._below((-1, 0, 0), room)
        elif rows > 0:
            self._bottom = self._bottom and self._below(self._bottom, rows)
        else:
            places = [place for place, _ in islice(self._upwards(self._bottom), room - rows)]
            self._bottom = places[len(places) - room] if len(places) > room else self._bottom
        self.repaint()

    def paint(self, width: int, height: int) -> list[Line]:
        if width - 2 != self._told_width or len(self._told) > _REMEMBERED_MOVES:
            self._told.clear()
            self._told_width = width - 2
        room = self._room(height)
        moved_on = self._aside_at != self._view.frame.told  # and then the story keeps at least one row
        aside = paragraph(self._aside, width - 2, room - 1 if moved_on else room)
        story = [row for _, row in islice(self._upwards(self._bottom), room - len(aside))][::-1]
        rows = [line(" ", row) for row in to_height(story, room - len(aside))]
        rows += [under("on:raised", fit(line(" ", row), width)) for row in aside]
        if room == height:
            return rows
        return [line(" ", rule("Log", width - 2, ("▾ newer", "muted @end") if self._bottom else "")), *rows]

    @staticmethod
    def _room(height: int) -> int:
        """Rows for the story. A log of more than three gives one to its heading."""
        return height - 1 if height > 3 else height

    def _upwards(self, bottom: Place | None) -> Iterator[tuple[Place, Line]]:
        """Only the remarks that are reached get wrapped, so a long chat costs no more to show than a short one."""
        last = self._view.frame.told[0]
        for number in range(min(bottom[0], last) if bottom else last, -2, -1):
            after = self._remarks_after(number)
            lowest = min(bottom[1], len(after)) if bottom and bottom[0] == number else len(after)
            for entry in range(lowest, -1, -1):
                rows = self._rows(number, entry, after)
                for count in range(len(rows), 0, -1):
                    if bottom is None or (number, entry, count) <= bottom:
                        yield (number, entry, count), rows[count - 1]

    def _downwards(self, top: Place) -> Iterator[Place]:
        """The places after `top`, to the end of the last whole move."""
        for number in range(top[0], self._view.frame.told[0]):
            after = self._remarks_after(number)
            for entry in range(top[1] if number == top[0] else 0, len(after) + 1):
                for count in range(1, len(self._rows(number, entry, after)) + 1):
                    if (number, entry, count) > top:
                        yield number, entry, count

    def _below(self, place: Place, rows: int) -> Place | None:
        """None if that is the last row, or past it."""
        places = [place, *islice(self._downwards(place), rows + 1)]
        return places[rows] if len(places) > rows + 1 else None

    def _remarks_after(self, number: int) -> list[Line]:
        if number == self._view.frame.told[0]:
            return []
        undone = [_UNDONE] if number + 1 in self._view.history.setup.undos else []
        return undone + [remark.text for remark in self._remarks() if remark.at == number + 1]

    def _rows(self, number: int, entry: int, after: Sequence[Line]) -> list[Line]:
        """What move `number` adds, or one of the remarks after it. Moves count from 0, and -1 is the opening."""
        if entry:
            return _wrapped(tuple(after[entry - 1]), self._told_width)
        whole, beats = self._view.frame.told
        if number == whole:
            return self._tell(number, beats) if beats else []
        if number not in self._told:
            self._told[number] = self._tell(number, None)
        return self._told[number]

    def _tell(self, number: int, beats: int | None) -> list[Line]:
        view = self._view
        if number < 0:
            sentences = [line(("The game begins. ", "muted"), view.cast.name(0), (" goes first.", "muted"))]
        else:
            sentences = [beat.text for beat in view.beats(view.history.steps[number])[:beats] if beat.logged]
        return [row for text in sentences for row in wrap(text, self._told_width, 2)]
