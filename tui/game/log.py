"""The log: the end of the story so far, or any part of it that has been scrolled to."""

from collections.abc import Iterator
from itertools import islice

from textual import getters

from paytable.session.picture import Aside
from paytable.session.story import OPENING, Story
from paytable.session.words.text import Line, line, marked, quiet
from paytable.tui.app import PaytableApp
from paytable.tui.drawing.canvas import Canvas
from paytable.tui.drawing.layout import to_height
from paytable.tui.drawing.rows import clickable, fit, rule
from paytable.tui.drawing.wrapping import paragraph, wrap

_INDENT = 2
_MARGIN = line(" ")

_Place = tuple[int, int, int]
"""A row of the story: its move, which sentence of that, and which row of that."""


class Log(Canvas[tuple[Story, Aside]]):
    """Only the rows on show are ever told and wrapped."""

    SCROLLS = True

    app = getters.app(PaytableApp)

    def __init__(self, story: Story, aside: Aside | None = None, *, classes: str | None = None) -> None:
        super().__init__((story, aside or Aside()), classes=classes)
        self._bottom: _Place | None = None  # None follows the game

    def scroll_by(self, rows: int) -> None:
        """Positive is down."""
        if rows > 0:
            self._bottom = self._bottom and self._below(self._bottom, rows)
        else:
            places = [place for place, _ in islice(self._upwards(), self._room - rows)]
            self._bottom = places[-self._room] if len(places) > self._room else self._bottom
        self.repaint()

    def scroll_by_pages(self, pages: int) -> None:
        self.scroll_by(pages * max(1, self._room - 1))

    def scroll_to_start(self) -> None:
        self._bottom = self._below((OPENING, 0, 0), self._room - 1)
        self.repaint()

    def scroll_to_end(self) -> None:
        self._bottom = None
        self.repaint()

    def on_mouse_scroll_up(self) -> None:
        self.scroll_by(-1 - self._room // 12)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_by(1 + self._room // 12)

    def clicked(self, tag: str) -> None:
        if tag == "end":
            self.scroll_to_end()
        else:
            self.scroll_by_pages(int(tag))

    def paint(self, width: int, height: int) -> list[Line]:
        story, aside = self.part
        if self._bottom and self._bottom[0] > story.moves:
            self._bottom = None  # those moves have been undone
        room = self._room
        note = paragraph(aside.text, width - 2, room if aside.fresh else room - 1)
        told = [_MARGIN + row for _, row in islice(self._upwards(), room - len(note))][::-1]
        rows = to_height(told, room - len(note)) + [marked("raised", fit(line(" ", row), width)) for row in note]
        if room == height:
            return rows
        return [line(" ", rule("Log", width - 2, self._ways_to_scroll())), *rows]

    def _ways_to_scroll(self) -> Line:
        """A phone has no wheel, and may send nothing for a swipe."""
        newer = quiet("▾ newer" if self._bottom else "")
        if self.app.is_phone:
            return line(clickable("1", newer), "   " * bool(newer), clickable("-1", quiet("▴ older")))
        return clickable("end", newer)

    @property
    def _room(self) -> int:
        """Rows for the story. A log of more than three gives one to its heading."""
        height = self.outer_size.height
        return height - 1 if height > 3 else height

    def _wrapped(self, sentence: Line) -> tuple[Line, ...]:
        return wrap(sentence, self.outer_size.width - 2, _INDENT)

    def _upwards(self) -> Iterator[tuple[_Place, Line]]:
        story, bottom = self.part[0], self._bottom
        for move in range(bottom[0] if bottom else story.moves, OPENING - 1, -1):
            sentences = story.sentences(move)
            for number in reversed(range(len(sentences))):
                if bottom is None or (move, number) <= bottom[:2]:
                    for index, row in reversed(list(enumerate(self._wrapped(sentences[number])))):
                        if bottom is None or (move, number, index) <= bottom:
                            yield (move, number, index), row

    def _below(self, start: _Place, rows: int) -> _Place | None:
        """None if that is the last row, or past it."""
        story = self.part[0]
        places = (
            (move, number, index)
            for move in range(start[0], story.moves + 1)
            for number, sentence in enumerate(story.sentences(move))
            if (move, number) >= start[:2]
            for index in range(len(self._wrapped(sentence)))
        )
        found = list(islice((place for place in places if place >= start), rows, rows + 2))
        return found[0] if len(found) == 2 else None
