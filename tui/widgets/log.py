"""The story of the game so far. It keeps no text: the rows on show are told afresh from the game's history."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from paytable.tui.ink import Line, fit, line, rule, under
from paytable.tui.layout import to_height
from paytable.tui.scene import Remark
from paytable.tui.view import GameView
from paytable.tui.widgets.scroller import Scrolling
from paytable.tui.wrapping import paragraph, wrap

_UNDONE = line(("↑ Undo was used here: play went back to this choice.", "italic accent"))
_REMEMBERED_MOVES = 256

Place = tuple[int, int]
"""A move's number, and how many of its rows."""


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
            self._bottom = None if rows > 0 else self._below((-1, 0), room)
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
        last = self._view.frame.told[0]
        for number in range(min(bottom[0], last) if bottom else last, -2, -1):
            rows = self._rows(number)
            shown = bottom[1] if bottom and bottom[0] == number else len(rows)
            for count in range(min(shown, len(rows)), 0, -1):
                yield (number, count), rows[count - 1]

    def _below(self, place: Place, rows: int) -> Place | None:
        count = place[1] + rows
        for number in range(place[0], self._view.frame.told[0]):
            if count < len(self._rows(number)):
                return number, count
            count -= len(self._rows(number))
        return None

    def _rows(self, number: int) -> list[Line]:
        """What move `number` adds, counting from 0; -1 is the opening."""
        whole, beats = self._view.frame.told
        if number == whole:
            return self._tell(number, beats) if beats else []
        if number not in self._told:
            self._told[number] = self._tell(number, None)
        after = [_UNDONE] if number + 1 in self._view.history.setup.undos else []
        after += [remark.text for remark in self._remarks() if remark.at == number + 1]
        return self._told[number] + [row for text in after for row in wrap(text, self._told_width, 2)]

    def _tell(self, number: int, beats: int | None) -> list[Line]:
        view = self._view
        if number < 0:
            sentences = [line(("The game begins. ", "muted"), view.cast.name(0), (" goes first.", "muted"))]
        else:
            sentences = [beat.text for beat in view.beats(view.history.steps[number])[:beats] if beat.logged]
        return [row for text in sentences for row in wrap(text, self._told_width, 2)]
