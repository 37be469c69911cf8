"""Steps through a game, forwards and backwards, on the normal game screen."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget

from paytable.core.records.history import History
from paytable.session.play.replaying import ReplaySession
from paytable.session.words.text import Line
from paytable.tui.play.extras import ActionTab, Extras
from paytable.tui.play.game_area import GameArea
from paytable.tui.screens.page import Page


class Replay(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,enter", "step(1)", "Move"),
        Binding("left", "step(-1)", show=False),
        Binding("down", "chapter(True)", "Jump"),
        Binding("up", "chapter(False)", show=False),
        Binding("home", "end(False)", show=False),
        Binding("end", "end(True)", show=False),
        Binding("space", "play", "Play"),
        Binding("space", "stop", "Stop"),
    ]

    def __init__(self, history: History, at: int = 0, note: Line = ()) -> None:
        """Opens after `at` moves, with `note` under the log for as long as it stays there."""
        super().__init__()
        self.session = ReplaySession(history, self.app, at, note)
        self._area = GameArea(self.session, self.title_bar, self._extras)
        self._playing = False

    def content(self) -> Iterable[Widget]:
        yield self._area

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self._area.picture.exploring and {"play": not self._playing, "stop": self._playing}.get(action, True)

    def on_screen_suspend(self) -> None:
        self.action_stop()

    def action_step(self, moves: int) -> None:
        self.action_stop()
        self.session.step(moves)

    def action_chapter(self, onward: bool) -> None:
        self.action_stop()
        (self.session.next_chapter if onward else self.session.previous_chapter)()

    def action_end(self, last: bool) -> None:
        self.action_stop()
        self.session.go_to(len(self.session.history.steps) if last else 0)

    def action_play(self) -> None:
        self._set_playing(True)
        self.start(self._play, group="replay")

    def action_stop(self) -> None:
        if self._playing:
            self.workers.cancel_group(self, "replay")
            self._set_playing(False)
            self.session.step(0)

    async def _play(self) -> None:
        await self.session.play()
        self._set_playing(False)

    def _set_playing(self, playing: bool) -> None:
        self._playing = playing
        self.refresh_bindings()
        self.session.publish()

    def _extras(self) -> Extras:
        play = ("Stop" if self._playing else "Play", "space")
        controls = (("«", "up"), ("◂", "left"), play, ("▸", "right"), ("»", "down"))
        legend = f"◂ and ▸ step by move, and « and » by {self.session.narrator.chapter_title.lower()}."
        at_start = not (self._playing or self.session.moment.moves)
        return Extras((ActionTab("Back", "close"),), controls, legend if at_start else "")
