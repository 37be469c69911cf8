"""Moves through a game's history, beat by beat or at a jump."""

import asyncio
from collections.abc import Iterator, Sequence
from typing import Protocol, TypeVar

from paytable.core.engine.game import ROLL, Game
from paytable.saves.settings import Pace
from paytable.session.frontend import Frontend
from paytable.session.narrator import Moment, Narrator
from paytable.session.picture import Flight
from paytable.session.scene import Beat, Cue, Scene
from paytable.session.words.art import Dice
from paytable.session.words.pages import Sheet
from paytable.session.words.text import say, strong

T = TypeVar("T")

BEAT_SECONDS: dict[Pace, float] = {"slow": 1.7, "normal": 0.95, "fast": 0.35, "instant": 0}

_TUMBLING_FACES = (3, 6, 2)
_SHARES = (0.15, 0.35, 0.55, 0.75, 0.92)  # how far along their way the coins are, frame by frame
_MOTION_BEATS = 0.1
_COIN_BEATS = 0.08
_SHORTEST_FRAME = 0.07  # seconds
_LATE_SECONDS = 0.03  # a frame this late means that the machine is too busy for motion


class Audience(Protocol):
    """The session that a playback plays to."""

    def _cue(self, cue: Cue) -> bool: ...
    def _show_beat(self, scene: Scene) -> None: ...
    async def _stage(self, cue: Cue, scene: Scene, beat_seconds: float) -> bool: ...
    async def _hold(self, scene: Scene) -> None: ...
    async def _stop_for(self, sheet: Sheet) -> None: ...


class Playback:
    def __init__(self, narrator: Narrator, frontend: Frontend, audience: Audience) -> None:
        self.narrator = narrator
        self.pace: Pace | None = None
        """In place of the player's own."""
        self._history = narrator.history
        self._frontend = frontend
        self._audience = audience
        self._hurry = asyncio.Event()
        self._late = False
        self._changed_this_turn: set[int] = set()
        self.jump(len(self._history.steps))

    @property
    def behind(self) -> int:
        return len(self._history.steps) - self.moment.moves

    @property
    def hurried(self) -> bool:
        """Whether beats go by unseen."""
        return not self._beat_seconds()

    def hurry(self) -> None:
        """Drop the waits until `relax`."""
        self._hurry.set()

    def relax(self) -> None:
        self._hurry.clear()

    def jump(self, moves: int) -> None:
        self.moment = Moment.after(self._history, moves)
        self.scores = self.moment.game.scores()
        self.logged = moves, 0
        """How many moves the log tells, and events of the next. The beat on show is left to the prompt."""
        self.changes = [0] * len(self._history.setup.seats)
        """Each seat's latest change of score."""
        self.holdings = self.narrator.holdings(self.moment.game)
        self.bought: frozenset[int] = frozenset()
        """The seats whose latest change includes the price of a deal."""
        self.acting: int | None = None
        """The seat that the beat on show is about."""
        self.walking: int | None = None
        """The space that its pawn is crossing."""
        self.flight: Flight | None = None
        self.counted: list[int] | None = None
        """The scores as far as they have counted up."""

    def step(self) -> None:
        """Take in the next move at once."""
        move = self._begin_move()
        self._finish_move(self.moment.game.after(move))
        self.log_all()

    async def play(self) -> None:
        """Show the next move at the player's pace. Every beat has the position that its own event leaves."""
        number = self.moment.moves
        beats, events = self.narrator.beats(number), self._history.steps[number].events
        if not any(beats):
            self._finish_move(self.moment.game.after(self._begin_move()))
            return
        *positions, end = self.moment.game.unfold(self._begin_move())
        for told, (beat, position) in enumerate(zip(beats, positions, strict=True), 1):
            if beat:
                self.acting = position.turn if beat.seat is None else beat.seat
                await self._lead_in(beat)
            before = self.scores
            self._reach(Moment(position, number, told))
            if beat:
                await self._play_beat(Cue(beat, events[told - 1], number, position), before)
                self.logged = (number, told) if beat.logged else self.logged
        self._finish_move(end)

    def log_all(self) -> None:
        self.logged = self.moment.moves, self.moment.events

    def scene_of(self, beat: Beat, move: int) -> Scene:
        if beat.seat is None:
            return Scene(strong(beat.heading), beat.text, beat.art)
        title = say("{} · {}", self.narrator.name.at(move).with_pawn(beat.seat), beat.heading)
        return Scene(title, beat.text, beat.art, caption=beat.caption)

    async def wait(self, seconds: float | None) -> None:
        """Until the time is up, if there is one, or the player hurries."""
        await (self._hurry.wait() if seconds is None else self._frontend.clock.sleep(seconds, self._hurry))

    async def _play_beat(self, cue: Cue, scores_before: list[int]) -> None:
        beat, audience = cue.beat, self._audience
        held = audience._cue(cue)
        if not (held or beat.sheet or self._beat_seconds()):
            return
        scene = self.scene_of(beat, cue.move)
        length = beat.length - (0 if beat.sheet else await self._move_money(beat, scene, scores_before))
        if beat.big and (seconds := self._beat_seconds()):
            length = 0 if await audience._stage(cue, scene, seconds) else length
        if beat.sheet:
            self.log_all()
            await audience._stop_for(beat.sheet())
        elif held:
            await audience._hold(scene)
        else:
            await self._frame(scene, max(0, length))

    async def _lead_in(self, beat: Beat) -> None:
        if not ((beat.tumbling or beat.walk) and self._beat_seconds()):
            return
        scene = self.scene_of(beat, self.moment.moves)
        for face in self._worth_drawing(_TUMBLING_FACES if beat.tumbling else ()):
            await self._frame(Scene(scene.title, art=Dice((face, 7 - face)[: beat.tumbling])), _MOTION_BEATS)
        for space in self._worth_drawing(beat.walk[1:-1]):
            self.walking = space
            await self._frame(scene, _MOTION_BEATS)
        self.walking = None

    async def _move_money(self, beat: Beat, scene: Scene, before: list[int]) -> float:
        """Coins cross the board, and gains count up. This is part of the beat, and returns how much of it."""
        after, taken = self.scores, 0.0
        if not (beat.length and (self._unhurried or beat.big)):
            return taken  # a fast beat is over before the eye could follow
        counts = any(now > then for then, now in zip(before, after, strict=True))
        if not (beat.transfer or counts):
            return taken
        for share in self._worth_drawing(_SHARES):
            if beat.transfer:
                self.flight = Flight(self._role_of(beat.transfer.source), self._role_of(beat.transfer.target), share)
            if counts:
                self.counted = [then + round((now - then) * share) for then, now in zip(before, after, strict=True)]
            taken += max(_COIN_BEATS, _SHORTEST_FRAME / self._beat_seconds())
            await self._frame(scene, _COIN_BEATS)
        self.flight = self.counted = None
        return min(taken, beat.length - _MOTION_BEATS)

    def _role_of(self, end: int | str) -> str:
        return f"#{end}" if isinstance(end, str) else f"pawn-{self.narrator.name.color(end)}"

    @property
    def _unhurried(self) -> bool:
        return self._beat_seconds() * _MOTION_BEATS > _SHORTEST_FRAME

    def _worth_drawing(self, frames: Sequence[T]) -> Iterator[T]:
        """Of a motion's frames: fewer at a fast pace, and none on a machine that is busy."""
        for frame in frames if self._unhurried else frames[1::3]:
            if self._frontend.settings.motion and self._beat_seconds() and not self._late:
                yield frame

    async def _frame(self, scene: Scene, beats: float) -> None:
        if seconds := beats * self._beat_seconds():
            clock = self._frontend.clock
            due = clock.now() + max(seconds, _SHORTEST_FRAME)
            self._audience._show_beat(scene)
            await self.wait(due - clock.now())
            self._late = clock.now() - due > _LATE_SECONDS

    def _beat_seconds(self) -> float:
        return 0 if self._hurry.is_set() else BEAT_SECONDS[self.pace or self._frontend.settings.pace]

    def _begin_move(self) -> str:
        step = self._history.steps[self.moment.moves]
        if step.move == ROLL and step.seat is not None:
            self._changed_this_turn.clear()
            self.changes[step.seat] = 0
            self.bought -= {step.seat}
        return step.move

    def _finish_move(self, end: Game) -> None:
        self._reach(Moment(end, self.moment.moves + 1))
        self.acting = None

    def _reach(self, moment: Moment) -> None:
        scores, self.scores = self.scores, moment.game.scores()
        for seat, (then, now) in enumerate(zip(scores, self.scores, strict=True) if scores != self.scores else ()):
            if now != then:
                if seat not in self._changed_this_turn:
                    self._changed_this_turn.add(seat)
                    self.changes[seat] = 0
                    self.bought -= {seat}
                self.changes[seat] += now - then
        before, self.holdings = self.holdings, self.narrator.holdings(moment.game)
        if before != self.holdings:
            self.bought = self.bought.union(seat for seat, held in enumerate(self.holdings) if held > before[seat])
        self.moment = moment
