"""Where practice finds a person's games, and keeps their progress."""

import asyncio
from collections.abc import Set
from typing import NamedTuple, Protocol

from paytable.core.records.history import History
from paytable.saves.library import Library
from paytable.saves.paths import practice_path
from paytable.saves.practice import Change, Progress, change_file, read_file


class Finished(NamedTuple):
    id: int
    leader: str
    """The winner and their score, as a listing gives them."""
    version: int = 0
    """Changes if the game's ending is undone and played again."""
    names: Set[str] | None = None
    """Those that the person played under. None where every person's seat is theirs."""


class PracticeStore(Protocol):
    """Every method raises PaytableError."""

    async def finished(self) -> list[Finished]:
        """Latest first."""

    async def load(self, game_id: int) -> History:
        """A copy of the caller's own."""

    async def progress(self) -> Progress: ...

    async def change(self, change: Change) -> None: ...


class LocalPracticeStore:
    """Shared by everyone at this keyboard."""

    def __init__(self, library: Library) -> None:
        self._library = library

    async def finished(self) -> list[Finished]:
        games = await self._library.database.off_loop(self._library.listings)
        return [Finished(game.id, game.leader, game.moves) for game in games if game.over and not game.fault]

    async def load(self, game_id: int) -> History:
        return await self._library.database.off_loop(self._library.load, game_id)

    async def progress(self) -> Progress:
        return await asyncio.to_thread(read_file, practice_path())

    async def change(self, change: Change) -> None:
        await asyncio.to_thread(change_file, practice_path(), change)
