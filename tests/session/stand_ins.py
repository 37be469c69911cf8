"""What a session needs around it, with no app: a clock, a frontend and a store."""

import asyncio
from contextlib import asynccontextmanager

from msgspec.structs import replace

from paytable.core.table.autoplay import bot_move
from paytable.core.table.table import Table
from paytable.saves.settings import Settings
from paytable.session.frontend import Clock
from paytable.session.play.playing import PlaySession
from paytable.session.play.prompting import GUARD_SECONDS
from paytable.session.play.venue import Venue
from paytable.session.words.text import plain
from tests.terminal import PATIENCE


class StoppedClock(Clock):
    """Its time changes only when a test changes it."""

    time = 100.0

    def now(self):
        return self.time


class FakeClock(StoppedClock):
    """Every wait is over at once, and moves the time on."""

    async def sleep(self, seconds, unless):
        self.time += 0 if unless.is_set() else max(0, seconds)
        await asyncio.sleep(0)


class Frontend:
    ascii_only = False

    def __init__(self, **settings):
        self.clock = FakeClock()
        self.settings = Settings(**{"lessons": False} | settings)

    async def change_settings(self, **changes):
        self.settings = replace(self.settings, **changes)

    async def compute(self, work, *args):
        return work(*args)


class NoStore:
    async def save(self, keep, moves, summary, setup):
        pass


class Player:
    """Holds a session, and keeps every picture that it publishes."""

    def __init__(self, table, seats, **settings):
        self.frontend = Frontend(**settings)
        self.session = PlaySession(Venue(table, frozenset(seats)), self.frontend)
        self.pictures, self.requests = [], []
        self.session.on_picture, self.session.on_request = self.pictures.append, self.requests.append

    @property
    def picture(self):
        return self.pictures[-1]

    @property
    def prompt(self):
        return words_of(self.picture.scene)

    async def settle(self):
        """Wait until the session has shown all that it is going to, and will take a choice."""
        session = self.session
        async with asyncio.timeout(PATIENCE):
            await asyncio.sleep(0)
            while not (self.pictures and session.idle and (session.stopped or not session.table.busy)):  # noqa: ASYNC110
                await asyncio.sleep(0)
        self.frontend.clock.time += GUARD_SECONDS

    async def do(self, command, *args):
        getattr(self.session, command)(*args)
        await self.settle()

    async def play_to_the_end(self):
        while "results" not in self.requests:
            await self.do("accept")


async def think_at_once(level, seed, game):
    return bot_move(level, seed, game)


def words_of(scene):
    return " ".join([plain(scene.title), plain(scene.text), *(choice.label for choice in scene.choices)])


@asynccontextmanager
async def session_at(history, seats=None, **settings):
    """A player at a running table, holding these seats or else all of them."""
    table = Table(history, NoStore(), think=think_at_once)
    player = Player(table, range(len(history.setup.seats)) if seats is None else seats, **settings)
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(table.run()), group.create_task(player.session.run())]
        await player.settle()
        yield player
        for task in tasks:
            task.cancel()
