"""Time to read: play slows down for a lesson, and waits for a slow reader's key. Neither keeps other people waiting."""

from collections.abc import Callable

from msgspec.structs import replace

from paytable.core.engine.game import ROLL, Game
from paytable.session.frontend import Frontend
from paytable.session.lessons.lesson import Lesson
from paytable.session.payday.own_pace import envelope, reader_of
from paytable.session.play.playback import Playback
from paytable.session.play.prompting import Prompting
from paytable.session.play.teaching import Teacher
from paytable.session.play.venue import Venue
from paytable.session.scene import Cue, Scene
from paytable.session.words.text import Line, line

_OPEN, _GO_ON = "space to open it", "space to go on"


class Reading:
    def __init__(
        self, venue: Venue, frontend: Frontend, playback: Playback, prompting: Prompting, show: Callable[[Scene], None]
    ) -> None:
        self.teacher = Teacher(venue, frontend, prompting.in_turn)
        self.stepping = False
        """Whether play is waiting for a slow reader's key."""
        self.lingering = False
        """Whether play has slowed down for a lesson."""
        self._venue, self._table, self._frontend = venue, venue.table, frontend
        self._playback, self._prompting, self._show = playback, prompting, show
        self._due: tuple[list[Lesson], bool] = ([], False)  # this beat's lessons, and whether it waits for a key
        self._lesson: Lesson | None = None
        self._was_read = False
        self._turn_began = 0

    @property
    def lesson(self) -> Line:
        """For under the log."""
        return self._lesson.words if self._lesson and self._frontend.settings.lessons else ()

    @property
    def holding(self) -> bool:
        return self.stepping or self.lingering

    def steps_for(self, seat: int | None) -> bool:
        """Whether this seat's mail and pay slip wait for a key here."""
        if not self._frontend.settings.slow_reader or self.on_the_clock:
            return False
        return seat in self._venue.viewer.seats and seat in self._table.seats_with_a_person

    @property
    def on_the_clock(self) -> bool:
        return self._is_asked and self._venue.timing

    def stops_for(self, cue: Cue, *, on_screen: bool) -> bool:
        """Whether a beat needs `hold`."""
        step = self._frontend.settings.slow_reader and self.steps_for(reader_of(cue.event))
        lessons = self.teacher.meet(cue) if self.teacher.at_work else []
        if lessons and not step and (self._playback.hurried or self._others_wait or not on_screen):
            lessons = []
        self._due = lessons, step
        return step or bool(lessons)

    async def before_move(self, *, begins_turn: bool) -> None:
        playback = self._playback
        if begins_turn:
            self._turn_began = playback.moment.moves
            self._lesson = None if self._was_read else self._lesson
        game = playback.moment.game
        if self.steps_for(game.turn) and (sealed := envelope(game, playback.narrator.name)):
            await self._wait(playback.scene_of(sealed, playback.moment.moves), _OPEN, None)

    async def hold(self, scene: Scene) -> None:
        lessons, step = self._due
        for lesson in lessons:
            if self.on_the_clock if step else self._others_wait:
                return
            self._give(lesson)
            await self._wait(scene, _GO_ON, None if step else lesson.seconds)
            self._was_read = not self._others_wait
        if not lessons:
            await self._wait(scene, _GO_ON, None)

    def review(self) -> None:
        """Something has changed at the table."""
        if (self.stepping and self.on_the_clock) or (self.lingering and self._others_wait):
            self._playback.hurry()

    def at_prompt(self, game: Game, *, has_room: bool) -> None:
        """A lesson that play had no time for goes beside a prompt. Beside a decision, it must be about that turn."""
        if self._lesson and not self._was_read:
            return
        teacher, to_roll = self.teacher, game.to_move is not None and ROLL in game.choices
        if to_roll or not has_room:
            self._lesson = None
        if has_room and not self._lesson and teacher.at_work:
            lessons = [*teacher.opening(game), *teacher.put_off()] if to_roll else teacher.put_off(self._turn_began)
            if lessons:
                self._give(lessons[0])

    def put_lesson_away(self) -> None:
        self._lesson = None

    @property
    def _is_asked(self) -> bool:
        return self._table.prompt is not None and self._table.prompt.seat in self._venue.viewer.seats

    @property
    def _others_wait(self) -> bool:
        return self._is_asked and (self._venue.timing or not self._table.present <= self._venue.viewer.seats)

    def _give(self, lesson: Lesson) -> None:
        self._lesson, self._was_read = lesson, False
        self.teacher.give(lesson)

    async def _wait(self, scene: Scene, foot: str, seconds: float | None) -> None:
        """For a key, or until the time is up. A table with other people at it plays on meanwhile."""
        playback, viewer = self._playback, self._venue.viewer
        playback.relax()
        self._table.report(viewer, playback.moment.moves, watching=self._table.setup.people <= viewer.seats)
        self.stepping, self.lingering = seconds is None, seconds is not None
        try:
            self._show(replace(scene, foot=line(foot)))
            await playback.wait(seconds)
        finally:
            self.stepping = self.lingering = False
        playback.relax()
        self._prompting.be_wary(until_quiet=seconds is None)
