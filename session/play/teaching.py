"""Which lessons a player has still to hear, and which of those have come up."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import cached_property

from paytable.core.engine.game import Game
from paytable.core.errors import PaytableError
from paytable.session.frontend import Frontend
from paytable.session.lessons.lesson import Course, Lesson
from paytable.session.play.venue import Venue
from paytable.session.scene import Cue

InTurn = Callable[[Callable[[], Awaitable[None]]], None]

_UNREAD = object()


def _course_of(game: str) -> Course:
    from paytable.session.lessons.courses import COURSES  # not before the first frame

    return COURSES[game]


class Teacher:
    """Finishing a game counts as hearing all its lessons, so a later game teaches only what is new in it."""

    def __init__(self, venue: Venue, frontend: Frontend, in_turn: InTurn) -> None:
        """`in_turn` has the settings stored without holding up play."""
        self._venue, self._frontend, self._in_turn = venue, frontend, in_turn
        self._was_over = venue.table.history.game.over
        self._taught: object = _UNREAD
        self._to_give: set[str] = set()
        self._unstored: set[str] = set()
        self._put_off: dict[str, tuple[Lesson, int]] = {}  # with the move that called for each, latest last

    @property
    def at_work(self) -> bool:
        settings = self._frontend.settings
        if not settings.lessons or self._was_over:
            return False
        if settings.taught is not self._taught:
            self._taught = settings.taught
            self._to_give = self._syllabus.difference(settings.taught or (), self._unstored)
        return bool(self._to_give and self._venue.viewer.seats & self._venue.table.setup.people)

    async def look_back(self) -> None:
        """Once for each player: the games that they finished before there were lessons count too."""
        if self._frontend.settings.taught is None and self.at_work:
            with suppress(PaytableError):
                setups = await self._venue.finished_before()
                self._note(key for setup in setups for key in _course_of(setup.game).syllabus(setup))

    def meet(self, cue: Cue) -> list[Lesson]:
        """The lessons that a beat calls for. Any that is not given now is offered again at a prompt."""
        called_for = self._new(self._course.about(cue.event, cue.game))
        for lesson in called_for:
            self._put_off.pop(lesson.key, None)
            self._put_off[lesson.key] = lesson, cue.move
        return [*self.opening(cue.game), *called_for]

    def opening(self, game: Game) -> list[Lesson]:
        return self._new(self._course.opening(game))

    def put_off(self, since: int = 0) -> list[Lesson]:
        """Those that came up from this move on, and have not been given. Latest first."""
        return self._new(lesson for lesson, move in reversed(self._put_off.values()) if move >= since)

    def give(self, lesson: Lesson) -> None:
        self._put_off.pop(lesson.key, None)
        self._note([lesson.key])

    def finish(self) -> None:
        if self.at_work:
            self._note(self._syllabus)

    @cached_property
    def _course(self) -> Course:
        return _course_of(self._venue.table.setup.game)

    @cached_property
    def _syllabus(self) -> set[str]:
        return self._course.syllabus(self._venue.table.setup)

    def _new(self, lessons: Iterable[Lesson]) -> list[Lesson]:
        return [lesson for lesson in lessons if lesson.key in self._to_give]

    def _note(self, keys: Iterable[str]) -> None:
        self._unstored.update(keys)
        self._to_give -= self._unstored
        self._in_turn(self._store)

    async def _store(self) -> None:
        before = self._frontend.settings.taught
        taught, self._unstored = tuple(sorted(self._unstored.union(before or ()))), set()
        if taught != before:
            with suppress(PaytableError):  # they hold for this visit, even if they cannot be remembered
                await self._frontend.change_settings(taught=taught)
