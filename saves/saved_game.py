"""One saved game as a table's store, with the right to play it.

The right is a token in the game's row, which every save checks, so two terminals can never interleave moves.
A token counts only while its process holds an operating-system lock, so a crash leaves nothing to clean up.
"""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from paytable.core.records.history import History, MadeMove
from paytable.core.records.setup import Setup
from paytable.core.table.store import StoreError, Summary
from paytable.saves.errors import NoSuchGame
from paytable.saves.library import HOLDER, Library


class SavedGame:
    def __init__(self, library: Library, game_id: int) -> None:
        self.id = game_id
        self.library = library
        self._token = secrets.token_hex(8)
        self._lock = FileLock(self._lock_path(self._token), thread_local=False)

    def open(self, *, take_over: bool = False) -> tuple[History, bool]:
        """Load the game, and say whether it may be played here: not while another terminal has it."""
        self.library.listing(self.id)
        mine = self._claim(take_over)  # before loading, so that no move can land in between
        try:
            return self.library.load(self.id), mine
        except StoreError:
            self.close()
            raise

    async def save(self, keep: int, moves: Sequence[MadeMove], summary: Summary, setup: Setup | None) -> None:
        await self.library.database.off_loop(self.library.save, self.id, self._token, keep, moves, summary, setup)

    def taken_over(self) -> bool:
        return any(row != (self._token,) for row in self.library.database.rows(HOLDER, self.id))

    def close(self) -> None:
        self._lock.release(force=True)
        with suppress(OSError):
            self._lock_path(self._token).unlink()

    def _claim(self, take_over: bool) -> bool:
        with self.library.database.writing() as db:
            row = db.execute(HOLDER, (self.id,)).fetchone()
            if row is None:
                raise NoSuchGame(self.id)
            if row[0] != self._token and self._alive(row[0]) and not take_over:
                return False
            self._lock.acquire(blocking=False)
            db.execute("UPDATE games SET holder = ? WHERE id = ?", (self._token, self.id))
        return True

    def _alive(self, token: object) -> bool:
        if not isinstance(token, str) or not token.isalnum() or not self._lock_path(token).exists():
            return False
        try:
            with FileLock(self._lock_path(token), blocking=False):
                pass
        except Timeout:
            return True
        self._lock_path(token).unlink(missing_ok=True)
        return False

    def _lock_path(self, token: str) -> Path:
        return self.library.database.path.parent / "locks" / f"{token}.lock"
