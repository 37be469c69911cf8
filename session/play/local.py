"""A game at this keyboard: the session holds every seat, and the table runs beside it."""

import asyncio
from contextlib import suppress
from functools import partial

from paytable.core.records.history import History
from paytable.core.records.setup import Setup
from paytable.core.table.store import OpenElsewhere, StoreError
from paytable.core.table.table import Table
from paytable.saves.backups import back_up
from paytable.saves.errors import DamagedDatabase
from paytable.saves.experience import finished_setups
from paytable.saves.library import Library
from paytable.saves.saved_game import SavedGame
from paytable.session.play.venue import REMATCH, RETRY, Venue, offer
from paytable.session.scene import Choice, Question
from paytable.session.words.text import Line, heading

_TAKEOVER_CHECK_SECONDS = 1
_BACKUP_SECONDS = 600
_HANDED_OVER_REST = 0.05  # even at `instant`, a person who hands over the last seat has time to take it back


class LocalGame(Venue):
    exit_label = "Home"

    def __init__(self, saved: SavedGame, history: History, mine: bool) -> None:
        """Unless it is `mine`, another terminal is playing it."""
        table = Table(history, saved, rest=_HANDED_OVER_REST if history.setup.people else 0)
        super().__init__(table, frozenset(range(len(history.setup.seats))))
        self.saved = saved
        if not mine:
            table.halt(OpenElsewhere())

    @classmethod
    async def open(cls, library: Library, game_id: int, *, take_over: bool = False) -> "LocalGame":
        """Raises StoreError."""
        saved = SavedGame(library, game_id)
        return cls(saved, *await library.database.off_loop(partial(saved.open, take_over=take_over)))

    @classmethod
    async def begin(cls, library: Library, history: History) -> "LocalGame":
        """Raises StoreError."""
        return await cls.open(library, await library.database.off_loop(library.add, history))

    async def take_over(self) -> "LocalGame":
        """This game, opened afresh and taken from whichever terminal has it. Raises StoreError."""
        return await self.open(self.saved.library, self.saved.id, take_over=True)

    async def rematch(self) -> "LocalGame":
        """Raises StoreError."""
        history = self.table.history
        return await self.begin(self.saved.library, History(history.setup.rematch(history.game.winners())))

    async def carry_over(self) -> "LocalGame":
        """After a recovery. This knows more of its game than any backup does, so all of it goes back in."""
        library = self.saved.library
        game_id = await library.database.off_loop(library.put_back, self.saved.id, self.table.history)
        return await self.open(library, game_id, take_over=True)

    async def run(self) -> None:
        await asyncio.gather(self.table.run(), self._watch_for_takeover(), self._keep_backups())

    async def finished_before(self) -> list[Setup]:
        database = self.saved.library.database
        return await database.off_loop(finished_setups, database)

    def status(self) -> Line:
        return heading("Read-only") if isinstance(self.table.trouble, OpenElsewhere) else super().status()

    def trouble(self) -> Question:
        if not isinstance(self.table.trouble, OpenElsewhere):
            return super().trouble()
        text = "This game is open in another terminal. If you continue here, that one becomes read-only."
        return offer(heading("Open elsewhere"), text, [Choice("c", "Continue here", "take_over"), self.way_out])

    def remedies(self) -> list[Choice]:
        damaged = isinstance(self.table.trouble, DamagedDatabase)
        return [Choice("r", "Recover", "recover") if damaged else RETRY, Choice("e", "Export a copy", "export")]

    def endgame_choices(self) -> list[Choice]:
        return [REMATCH]

    async def personal_bests(self) -> list[Line]:
        from paytable.saves.fame import Fame
        from paytable.session.reports.fame import bests_set_in

        return await bests_set_in(Fame(self.saved.library.database), self.saved.id)

    async def _watch_for_takeover(self) -> None:
        """Saving would find out too, but only after the player had pressed a key for nothing."""
        while not isinstance(self.table.trouble, OpenElsewhere):
            await asyncio.sleep(_TAKEOVER_CHECK_SECONDS)
            with suppress(StoreError):
                if not self.table.trouble and await self.saved.library.database.off_loop(self.saved.taken_over):
                    self.table.halt(OpenElsewhere())

    async def _keep_backups(self) -> None:
        backed_up = None
        while True:
            await asyncio.sleep(_BACKUP_SECONDS if backed_up is not None else _TAKEOVER_CHECK_SECONDS)
            if backed_up != len(self.table.history.steps):
                backed_up = len(self.table.history.steps)
                try:
                    await asyncio.to_thread(back_up, self.saved.library.database.path)
                except DamagedDatabase as damage:
                    self.table.halt(damage)
                except StoreError:
                    pass  # no room for a backup is no reason to stop a game that is still being saved
