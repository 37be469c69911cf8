"""A large library takes a while to back up, and nobody at a game should notice."""

import asyncio
import threading

from paytable.saves import backups
from paytable.session.play import local
from tests.saves.damage import game, play_on
from tests.terminal import PATIENCE


async def test_moves_are_saved_while_a_backup_is_under_way(library, monkeypatch):
    begun, may_end, released = threading.Event(), threading.Event(), []

    def slow_check(db, path):
        begun.set()
        released.append(may_end.wait(PATIENCE))

    monkeypatch.setattr(backups, "check_pages", slow_check)
    monkeypatch.setattr(local, "_TAKEOVER_CHECK_SECONDS", 0.01)
    other = library.add(game(1))
    playing = await local.LocalGame.begin(library, game(2, moves=0))
    running = asyncio.create_task(playing.run())
    try:
        assert await asyncio.to_thread(begun.wait, PATIENCE)
        await library.database.off_loop(play_on, library, other, 2)
        assert (library.listing(other).moves, released) == (22, [])
    finally:
        may_end.set()
        running.cancel()
        await asyncio.wait([running])
        playing.saved.close()
