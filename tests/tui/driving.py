"""Drives the local app with Textual's Pilot."""

import asyncio
import time
from contextlib import asynccontextmanager
from itertools import count

from msgspec.structs import replace
from textual import events

from paytable.saves.library import Library
from paytable.saves.paths import games_path
from paytable.saves.saved_game import SavedGame
from paytable.session.play.local import LocalGame
from paytable.session.play.prompting import GUARD_SECONDS
from paytable.tui.local.app import LocalApp
from paytable.tui.local.play import LocalPlay
from tests.session.stand_ins import FakeClock
from tests.terminal import PATIENCE

_EAGER_TURNS = 30  # of the event loop, after which the page must be waiting for a thread or a timer


class Player:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app
        self._fake_time = isinstance(self.app.clock, FakeClock)

    @property
    def page(self):
        return self.app.screen

    @property
    def rows(self):
        return [strip.text for strip in self.page._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def working(self):
        """Whether any page, open or closed, still has work running."""
        return any(worker.node is not self.app for worker in self.app.workers)

    def text_of(self, widget):
        """What one widget shows, which may be given by a selector."""
        region = (self.page.query_one(widget) if isinstance(widget, str) else widget).region
        strips = self.page._compositor.render_strips()[region.y : region.bottom]
        return "\n".join(strip.crop(region.x, region.right).text for strip in strips)

    async def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert self.app.crash is None, "the app crashed"
            assert time.monotonic() < deadline, f"gave up waiting, at:\n{self.text}"
            await asyncio.sleep(0.005)
            await self._drain()

    async def sees(self, text):
        await self.until(lambda: text in self.text)

    async def press(self, *keys):
        """Press keys, and after each wait for the table and the screen to catch up."""
        for key in keys:
            self.tap(key)
            await self.settle()

    def tap(self, key):
        self.app.post_message(events.Key(key, key if len(key) == 1 else None))

    async def type(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def click(self, text):
        y, row = next((y, row) for y, row in enumerate(self.rows) if text in row)
        await self.pilot.click(offset=(row.index(text), y))
        await self.settle()

    async def settle(self):
        for _ in range(2):  # a key becomes a choice, and the choice a move
            await self._drain()
            await self._drain()
            await self.until(self._at_rest)
        if self._fake_time:
            self.app.clock.time += GUARD_SECONDS

    async def play_to_the_end(self):
        await self.until(self._at_rest)
        for _ in range(1000):
            if "Final board" in self.text:
                return
            await self.press("enter")
        raise AssertionError(f"the game did not end:\n{self.text}")

    async def _drain(self):
        """Let the page's messages be handled, and draw. `Pilot.pause` sends one to every widget, which costs more."""
        deadline = time.monotonic() + PATIENCE
        for turn in count():
            await asyncio.sleep(0 if turn < _EAGER_TURNS else 0.001)
            if not self.app.is_running or self.app.crash:
                return
            if not any(map(_has_work, (self.app, *self.page.walk_children(with_self=True)))):
                break
            assert time.monotonic() < deadline, f"the page is still busy:\n{self.text}"
        self.page._on_timer_update()

    def _at_rest(self):
        page = self.page
        if self.app.type_ahead.busy:
            return False
        if not isinstance(page, LocalPlay) or not (self._fake_time or self.app.settings.pace == "instant"):
            return True
        return page.is_mounted and not page.session.table.busy and page.session.idle


def _has_work(node):
    """Unless it is waiting for its next message."""
    queue = node._message_queue
    return node.is_running and not (queue.empty() and queue.ready_event._waiters)


@asynccontextmanager
async def playing(history=None, *, game_id=None, size=(80, 24), pace="instant", recap=True, clock=None, lessons=False):
    """The app, opened on a new game, on a saved one, or with neither on the home screen."""
    library = Library.at(games_path())
    first = None
    if history or game_id:
        saved = SavedGame(library, game_id or library.add(history))
        opened = saved.open()

        def first():
            return LocalPlay(LocalGame(saved, *opened))

    try:
        app = LocalApp(library, first, pace)
        app.clock, app.settings = clock or app.clock, replace(app.settings, lessons=lessons)
        async with app.run_test(size=size) as pilot:
            player = Player(pilot)
            await player.until(lambda: not first or len(app.screen_stack) > 1)
            await player.settle()
            await player.until(lambda: player.text.strip())
            if not recap:
                player.page.session.tell("")
            yield player
    finally:
        library.database.close()
