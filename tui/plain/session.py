"""The play session, as the plain mode needs it: with no waits, and a pause where nobody has a decision to stop at."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from paytable.core.engine.game import ROLL
from paytable.core.table.viewer import Prompt
from paytable.saves.settings import Settings
from paytable.session.frontend import Frontend
from paytable.session.play.playing import PlaySession
from paytable.session.play.venue import Venue
from paytable.session.practice.shelf import Shelf
from paytable.session.scene import Question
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

    def practice_shelf(self) -> Shelf:
        return self._frontend.practice_shelf()


class PlainSession(PlaySession):
    def __init__(self, venue: Venue, frontend: Frontend) -> None:
        super().__init__(venue, _Instant(frontend))
        self.stirred = asyncio.Event()
        """Set whenever there may be something new to say."""
        self.skipping = False
        """Whether a game that nobody has a decision in runs on to its end."""
        self._beats = 0

    @property
    def held(self) -> bool:
        """Whether it has stopped to let the listener catch up, until `go_on`."""
        return not self._watching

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
        self._beats = 0
        self.watch(True)

    def publish(self) -> None:
        self.stirred.set()

    async def _stop_for(self, sheet: Sheet) -> None:
        """Its figures are told with the rest of the move."""

    async def _show_next_move(self) -> None:
        await super()._show_next_move()
        if self.table.seats_with_a_person or self.skipping:
            self._beats = 0
            return
        self._beats += sum(bool(beat and beat.logged) for beat in self.narrator.beats(self.moment.moves - 1))
        if self._beats >= _BEATS_AT_A_TIME and ROLL in self.moment.game.choices:
            self.watch(False)
            self.publish()
