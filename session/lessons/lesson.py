"""A lesson, and the course of them that a game has."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from paytable.core.engine.game import Event, Game
from paytable.core.records.setup import Setup
from paytable.session.words.text import Line, heading, line

_SECONDS_TO_LOOK = 1.5
_WORDS_A_SECOND = 2.3  # aloud, to a child


class Lesson(Struct, frozen=True):
    key: str
    """Stored in the settings once it has been given, so it never changes."""
    topic: str
    text: str

    @property
    def words(self) -> Line:
        return line(heading(f"{self.topic}: "), self.text)

    @property
    def seconds(self) -> float:
        """How long it takes to read out."""
        return _SECONDS_TO_LOOK + len(f"{self.topic} {self.text}".split()) / _WORDS_A_SECOND


class Course(Struct, frozen=True):
    syllabus: Callable[[Setup], set[str]]
    """The keys of all the lessons that a game with this set-up could give."""
    opening: Callable[[Game], Iterable[Lesson]]
    """Those that come before anything happens."""
    about: Callable[[Event, Game], Iterable[Lesson]]
    """Those that an event calls for, given the position that it leaves."""
