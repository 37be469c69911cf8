"""The play session, as the plain mode needs it: with no waits, and a pause where nobody has a decision to stop at."""

import asyncio
from collections.abc import Callable
from typing import Any, Literal, TypeVar

from msgspec.structs import replace

from paytable.core.engine.game import ROLL
from paytable.core.payday.rules.events import WentHome
from paytable.core.table.viewer import Prompt
from paytable.saves.settings import Settings
from paytable.session.frontend import Frontend
from paytable.session.payday.own_pace import letters_sealed
from paytable.session.play.playing import PlaySession
from paytable.session.play.teaching import Teacher
from paytable.session.play.venue import Venue
from paytable.session.practice.store import PracticeStore
from paytable.session.scene import Cue, Question
from paytable.session.words.pages import Sheet

T = TypeVar("T")

_BEATS_AT_A_TIME = 14


class _Instant:
    """A player's frontend, at the instant pace whatever their own is."""

    ascii_only = False

    def __init__(self, frontend: Frontend) -> None:
        self._frontend, self.clock = frontend, frontend.clock

    @property
    def settings(self) -> Settings:
        return replace(self._frontend.settings, pace="instant", bell=False)

    async def change_settings(self, **changes: Any) -> None:
        await self._frontend.change_settings(**changes)

    async def compute(self, work: Callable[..., T], *args: Any) -> T:
        return await self._frontend.compute(work, *args)

    def practice_store(self) -> PracticeStore:
        return self._frontend.practice_store()


class PlainSession(PlaySession):
    def __init__(self, venue: Venue, frontend: Frontend) -> None:
        super().__init__(venue, _Instant(frontend))
        self.may_have_news = asyncio.Event()
        """Set whenever there may be something new to say."""
        self._prompting.after_errand = self.may_have_news.set
        self.skipping = False
        """Whether a game that nobody has a decision in runs on to its end."""
        self._beats = 0
        self.step: Literal["letter", "slip"] | None = None
        """What it is held at for a slow reader: before a sealed letter, or after a pay slip."""
        self.has_stepped = False
        """Whether the last line typed only went on from such a step."""

    @property
    def teacher(self) -> Teacher:
        return self._reading.teacher

    @property
    def held(self) -> bool:
        """Whether it has stopped to let the listener catch up, until `go_on`."""
        return not self._following.watching

    @property
    def settled(self) -> bool:
        return self.held or (self.idle and not self.table.busy)

    @property
    def question(self) -> Question | None:
        return self._prompting.choosing.question if self._prompting.choosing else None

    @property
    def prompt(self) -> Prompt | None:
        """The table's, if it is put to a seat that is held here."""
        return self._prompting.prompt

    @property
    def has_coach(self) -> bool:
        return self._prompting.has_coach

    def go_on(self) -> None:
        self._beats, self.has_stepped, self.step = 0, self.step is not None, None
        self.watch(True)

    def publish(self) -> None:
        self.may_have_news.set()

    def _review_reading(self) -> None:
        if self.step and self._reading.on_the_clock:
            self.go_on()
            self.publish()

    def _waits_for_key(self, cue: Cue) -> bool:
        """Lessons are told with the rest of the play, and a slow reader is waited for between moves."""
        if self.teacher.at_work:
            self.teacher.meet(cue)
        return False

    async def _before_move(self, *, begins_turn: bool) -> None:
        pass

    def _teach_at_prompt(self, question: Question) -> None:
        pass

    def _step_reached(self) -> Literal["letter", "slip"] | None:
        game, steps_for = self.moment.game, self._reading.steps_for
        if letters_sealed(game) and steps_for(game.turn):
            return "letter"
        happened = self.history.steps[self.moment.moves - 1].events
        paid = any(isinstance(event, WentHome) and steps_for(event.seat) for event in happened)
        return "slip" if paid else None

    async def _stop_for(self, sheet: Sheet) -> None:
        """Its figures are told with the rest of the move."""

    async def _show_next_move(self) -> None:
        await super()._show_next_move()
        if self._frontend.settings.slow_reader and (step := self._step_reached()):
            self.step = step
            self.watch(False)
            self.publish()
        if self.table.seats_with_a_person or self.skipping:
            self._beats = 0
            return
        self._beats += sum(bool(beat and beat.logged) for beat in self.narrator.beats(self.moment.moves - 1))
        if self._beats >= _BEATS_AT_A_TIME and ROLL in self.moment.game.choices:
            self.watch(False)
            self.publish()
