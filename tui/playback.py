"""Moves a view's frame through a game's history, beat by beat or at a jump."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from time import monotonic

from paytable.core.engine.game import ROLL
from paytable.core.records.history import Step
from paytable.saves.settings import Pace, Settings
from paytable.tui.old.art import Art, dice
from paytable.tui.old.ink import line, say
from paytable.tui.old.scene import Beat, Scene
from paytable.tui.old.view import GameView

BEAT_SECONDS: dict[Pace, float] = {"slow": 1.7, "normal": 0.95, "fast": 0.35, "instant": 0}

_TUMBLE = (3, 6, 2)
_MOTION_BEATS = 0.1
_SHORTEST_FRAME = 0.07  # seconds
_LATE_SECONDS = 0.03
_FAR_BEHIND = 60  # moves; past this, a slow viewer catches up instead of watching


class Playback:
    def __init__(
        self, view: GameView, settings: Callable[[], Settings], draw: Callable[[Scene], Awaitable[None]]
    ) -> None:
        self._view = view
        self._history = view.history
        self._settings = settings
        self._draw = draw
        self._hurry = asyncio.Event()
        self._late = False
        self._fresh: set[int] = set()  # the seats whose change of score belongs to this turn
        self.jump(len(self._history.steps))

    @property
    def behind(self) -> int:
        return len(self._history.steps) - self._view.frame.told[0]

    @property
    def far_behind(self) -> bool:
        return self.behind > _FAR_BEHIND

    @property
    def hurried(self) -> bool:
        return self._hurry.is_set()

    def hurry(self) -> None:
        """Drop the waits until `relax`."""
        self._hurry.set()

    def relax(self) -> None:
        self._hurry.clear()

    def jump(self, at: int) -> None:
        frame = self._view.frame
        frame.game, frame.at, frame.told = self._history.game_at(at), at, (at, 0)
        frame.changes = [0] * len(self._history.setup.seats)
        frame.walking.clear()

    def step(self) -> None:
        """Show the next move at once."""
        frame = self._view.frame
        if frame.at == frame.told[0]:
            self._settle(self._history.steps[frame.at])
        frame.told = (frame.at, 0)
        frame.walking.clear()

    async def play(self) -> None:
        """Show the next move at the player's pace."""
        frame = self._view.frame
        number = frame.told[0]
        step = self._history.steps[number]
        beats = self._view.beats(step) if self._seconds() else []
        frame.walking = {beat.seat: beat.walk[0] for beat in reversed(beats) if beat.walk and beat.seat is not None}
        for told, beat in enumerate(beats, 1):
            await self._lead_in(beat)
            if beat.settles and frame.at == number:
                self._settle(step)
            frame.told = (number, told)
            await self._show(self.scene(beat), beat.length)
        self.step()

    def scene(self, beat: Beat, art: Art | None = None) -> Scene:
        cast = self._view.cast
        if beat.seat is None:
            return Scene(line((beat.heading, "bold")), beat.text, art or beat.art)
        return Scene(say("{} · {}", cast.badge(beat.seat), beat.heading), beat.text, art or beat.art)

    async def _lead_in(self, beat: Beat) -> None:
        if beat.tumbling:
            unseen = Beat(beat.seat, beat.heading, [])
            for face in self._moving(_TUMBLE):
                tumbling = self.scene(unseen, dice(*(face, 7 - face)[: beat.tumbling]))
                await self._show(tumbling, _MOTION_BEATS)
        if beat.walk and beat.seat is not None:
            scene = self.scene(beat)
            for space in self._moving(beat.walk[1:-1]):
                self._view.frame.walking[beat.seat] = space
                await self._show(scene, _MOTION_BEATS)
            self._view.frame.walking[beat.seat] = beat.walk[-1]

    def _moving(self, frames: Sequence[int]) -> Iterator[int]:
        """The frames of a motion that are worth drawing: fewer at a fast pace, and none on a machine that is busy."""
        stride = 1 if self._seconds() * _MOTION_BEATS > _SHORTEST_FRAME else 3
        return (frame for frame in frames[stride // 2 :: stride] if self._settings().motion and not self._late)

    async def _show(self, scene: Scene, beats: float) -> None:
        if seconds := beats * self._seconds():
            due = monotonic() + max(seconds, _SHORTEST_FRAME)
            await self._draw(scene)
            self._late = monotonic() + max(seconds, _SHORTEST_FRAME) - due > _LATE_SECONDS
            await self.wait(due - monotonic())

    async def wait(self, seconds: float | None) -> None:
        """Until the time is up, if there is one, or the player hurries."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._hurry.wait()

    def _seconds(self) -> float:
        return 0 if self.hurried or self.far_behind else BEAT_SECONDS[self._settings().pace]

    def _settle(self, step: Step) -> None:
        frame = self._view.frame
        if step.move == ROLL and step.seat is not None:
            self._fresh.clear()
            frame.changes[step.seat] = 0
        before = frame.game.scores()
        frame.game.play(step.move)
        frame.at += 1
        for seat, score in enumerate(frame.game.scores()):
            if score != before[seat]:
                frame.changes[seat] = score - before[seat] + (frame.changes[seat] if seat in self._fresh else 0)
                self._fresh.add(seat)
