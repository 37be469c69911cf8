"""Watching what one has missed: a session that plays from an earlier move up to the latest."""

from msgspec.structs import replace

from paytable.core.engine.game import ROLL
from paytable.core.records.history import History
from paytable.saves.settings import Pace
from paytable.session.frontend import Frontend
from paytable.session.play.pace import shifted
from paytable.session.play.playback import BEAT_SECONDS
from paytable.session.play.session import Session
from paytable.session.scene import Scene
from paytable.session.words.pages import Sheet
from paytable.session.words.text import Line, heading, line, quiet

_PACES: tuple[Pace, ...] = ("slow", "normal", "fast")
_SHEET_BEATS = 8


class WatchSession(Session):
    """It has a pace of its own, which starts a step faster than the player's, but is never too fast to see."""

    def __init__(self, history: History, frontend: Frontend, since: int) -> None:
        super().__init__(history, frontend)
        self._since = since
        self._pace: Pace = "normal" if frontend.settings.pace == "slow" else "fast"
        self._playback.pace = self._pace
        self._playback.jump(since)

    async def play(self) -> None:
        """To the end. If it is cancelled, another call goes on from the move that was being shown."""
        playback, self._sheet = self._playback, None
        playback.jump(self.moment.moves)
        while playback.behind > 0:
            step = self.history.steps[self.moment.moves]
            if step.move == ROLL and step.seat is not None:
                playback.relax()
                self.viewed = step.seat
            await playback.play()

    def skip(self) -> None:
        """To the next turn."""
        self._playback.hurry()

    def change_pace(self, faster: int) -> None:
        self._playback.pace = self._pace = shifted(self._pace, faster, _PACES)
        self.publish()

    def _show_beat(self, scene: Scene) -> None:
        progress = self.moment.moves - self._since, len(self.history.steps) - self._since
        self._show_frame(replace(scene, progress=progress))

    async def _stop_for(self, sheet: Sheet) -> None:
        await self._show_sheet(sheet, _SHEET_BEATS * BEAT_SECONDS[self._pace])

    def _status(self) -> Line:
        return line(heading("Catching up"), quiet(f" {self._pace} (+/-)"))
