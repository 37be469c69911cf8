"""A big moment, frame by frame."""

import asyncio
from collections.abc import Callable

from msgspec.structs import replace

from paytable.session.frontend import Clock
from paytable.session.narrator import Narrator
from paytable.session.picture import Stage
from paytable.session.scene import Cue
from paytable.session.words.text import Line

_BEATS = 3.6
_SHORTEST = 1.6  # seconds
_FRAME_SECONDS = 0.08
_COUNTING = 0.4  # the share of its time in which the amount counts up


class Staging:
    """It can be shown beside play that goes on, so it has a wait of its own."""

    def __init__(self, narrator: Narrator, cue: Cue, comment: Line, beat_seconds: float, *, motion: bool) -> None:
        big, name = cue.beat.big, narrator.name.at(cue.move)
        assert big is not None
        self._money, self._amount, self._motion = narrator.money, big.amount, motion
        self._seconds = max(_SHORTEST, _BEATS * beat_seconds)
        self._over = asyncio.Event()
        seat, figure = name.seats[big.seat].name, self._figure(1)
        self._still = Stage(big.kind, big.title, name.color(big.seat), seat, cue.beat.text, comment, figure, figure)
        self.stage: Stage | None = self._frame(0) if motion else self._still
        """What is on show, until it is over."""

    def end(self) -> None:
        self.stage = None
        self._over.set()

    async def perform(self, clock: Clock, show: Callable[[], None]) -> None:
        """From the second frame on. A busy machine leaves frames out, and takes no longer."""
        frames = round(self._seconds / _FRAME_SECONDS) if self._motion else 1
        start, each, number = clock.now(), self._seconds / frames, 0
        try:
            while True:
                await clock.sleep(each, self._over)
                number = max(number + 1, int((clock.now() - start) / each))
                if number >= frames or self._over.is_set():
                    break
                self.stage = self._frame(number)
                show()
        finally:
            self.end()

    def _frame(self, number: int) -> Stage:
        share = min(1, number * _FRAME_SECONDS / (self._seconds * _COUNTING))
        return replace(self._still, counted=self._figure(1 - (1 - share) ** 2), frame=number)

    def _figure(self, share: float) -> str:
        amount = self._amount if share == 1 else round(self._amount * share)
        return self._money(amount, 10) if self._amount else ""
