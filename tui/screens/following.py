"""A page that follows a table: it shows each move at the player's pace, and tells the table how far it has got."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from textual.timer import Timer
from textual.widget import Widget

from paytable.core.engine.game import ROLL
from paytable.core.errors import PaytableError
from paytable.core.table.table import Table
from paytable.core.table.viewer import Viewer
from paytable.tui.old.ink import Part
from paytable.tui.old.scene import Scene
from paytable.tui.old.widgets.band import Band
from paytable.tui.playback import BEAT_SECONDS
from paytable.tui.screens.board_page import BoardPage

_FRAME_SECONDS = 1 / 20  # the most often that a table which is still moving is drawn
_STATEMENT_BEATS = 5


class FollowingPage(BoardPage):
    def __init__(self, table: Table, seats: frozenset[int]) -> None:
        super().__init__(table.history)
        self.table = table
        self.viewer = Viewer(seats, self._table_changed, seen=len(table.history.steps))
        self.band = Band(self.cast)
        self._news = asyncio.Event()
        self._rewinds = table.rewinds
        self._showing = False
        self._late_draw: Timer | None = None
        self.sidebar.steady = len(self.people) != 1

    def present(self) -> None:
        """Draw the table as it now stands. Called whenever the page has caught up with it."""
        raise NotImplementedError

    def rewound(self) -> None:
        """Moves have been undone."""

    def present_again(self) -> None:
        self._news.set()

    @property
    def people(self) -> frozenset[int]:
        """The seats held here that belong to people."""
        return self.viewer.seats & self.history.setup.people

    @property
    def caught_up(self) -> bool:
        """Whether the page has drawn all that it is going to, until the table or the player does something."""
        return self.band.display or not (self._showing or self._news.is_set() or self._late_draw)

    def content(self) -> Iterable[Widget]:
        yield from (*super().content(), self.band)

    def on_mount(self) -> None:
        self.table.sit(self.viewer)
        self._start_following()

    def on_unmount(self) -> None:
        if self.viewer in self.table.viewers:
            self.table.leave(self.viewer)

    def on_screen_resume(self) -> None:
        if self.table.prompt and not (self.playback.behind or self._showing):
            self.present()  # now, so that the first frame has the prompt
        self._news.set()

    def on_screen_suspend(self) -> None:
        self._news.set()

    def beat_foot(self) -> Part:
        return f"{self.app.settings.pace} pace (+/-) · space skips ahead"

    async def change_pace(self, faster: int) -> None:
        paces = list(BEAT_SECONDS)
        pace = paces[max(0, min(paces.index(self.app.settings.pace) + faster, len(paces) - 1))]
        with suppress(PaytableError):  # it holds for now, even if it cannot be remembered
            await self.app.change_settings(pace=pace)
        if self._showing and not self.band.display:
            self.prompt.show(replace(self.prompt.scene, foot=self.beat_foot()))

    def _table_changed(self) -> None:
        if self._rewinds != self.table.rewinds:
            self._rewinds = self.table.rewinds
            self.playback.jump(len(self.history.steps))
            self.story.forget()
            self.band.show(None)
            self.rewound()
            self._start_following()
        self._news.set()

    def _start_following(self) -> None:
        self._news.set()
        self.start(self._follow, group="follow")

    async def _follow(self) -> None:
        while True:
            await self._news.wait()
            self._news.clear()
            self._showing = True
            while self.playback.behind and self.is_active:
                await self._show_next_move()
            self.table.report(self.viewer, self.frame.told[0], watching=self.is_active)
            if not self.table.busy:
                await self.app.turn_to_draw()
            self._showing = False
            if self.is_active and not self.playback.behind:
                self._present_soon()

    async def _show_next_move(self) -> None:
        step = self.history.steps[self.frame.told[0]]
        if step.move == ROLL and not (self.table.seats_with_a_person or self._people_are_out()):
            self.playback.relax()  # with no prompt to skip to, and no end to wait for, a skip lasts for one turn
        if step.move == ROLL and step.seat is not None and not self.people:
            self.frame.viewed = step.seat
        chapter = self.frame.game.chapter
        await self.playback.play()
        if (self.frame.game.chapter > chapter or self.frame.game.over) and not self.playback.far_behind:
            await self._show_statement(chapter)

    def _people_are_out(self) -> bool:
        return bool(self.people) and all(map(self.history.game.is_out, self.people))

    async def _show_statement(self, chapter: int) -> None:
        """People who roll for themselves read it in their own time."""
        waits = bool(self.table.rolling & self.people)  # nobody is, once the game is over
        seconds = None if waits else _STATEMENT_BEATS * BEAT_SECONDS[self.app.settings.pace]
        if seconds == 0 or not (sheet := self.view.statement(chapter)):
            return
        self.playback.relax()
        self.table.report(self.viewer, self.frame.at, watching=not waits)  # the others need not wait for a reader
        self.band.show(sheet)
        self.draw(Scene([]))
        await self.playback.wait(seconds)
        self.band.show(None)
        self.playback.relax()

    def _present_soon(self) -> None:
        """Draw now if the table is waiting. While it is still moving, draw no more often than the eye needs."""
        if not self.table.busy:
            self._come_to_rest()
        elif self._late_draw is None:
            self._late_draw = self.set_timer(_FRAME_SECONDS, self._present_late)

    def _present_late(self) -> None:
        self._late_draw = None
        if self.is_active and not (self.playback.behind or self._showing):
            self._come_to_rest()

    def _come_to_rest(self) -> None:
        if self._late_draw:
            self._late_draw.stop()
            self._late_draw = None
        if self.table.prompt or self.table.paused:
            self.playback.relax()
        self.present()
