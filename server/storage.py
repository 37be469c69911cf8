"""The server's database, as the event loop uses it."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from paytable.core.records.history import MadeMove
from paytable.core.records.setup import Setup
from paytable.core.table.store import StoreError, Summary
from paytable.saves.accounts import Accounts
from paytable.saves.clocks import Clocks
from paytable.saves.database import Database
from paytable.saves.errors import DamagedDatabase
from paytable.saves.fame import Fame
from paytable.saves.hosted import HostedTables
from paytable.saves.recovery import advice
from paytable.saves.tokens import Tokens
from paytable.saves.visits import Visits

T = TypeVar("T")

log = logging.getLogger(__name__)


class Storage:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.accounts = Accounts(database)
        self.tables = HostedTables(database)
        self.fame = Fame(database)
        self.visits = Visits(database)
        self.clocks = Clocks(database)
        self.tokens = Tokens(database)
        self.web_address = ""
        """Where browsers reach this server, if they do. The database has a copy, for the host's commands."""

    async def do(self, work: Callable[..., T], *args: Any) -> T:
        """Off the loop. A failure names a path on the host, so it goes to the log, and players get plainer words."""
        try:
            return await self.database.off_loop(work, *args)
        except StoreError as error:
            damaged = isinstance(error, DamagedDatabase)
            log.error("%s", await asyncio.to_thread(advice, self.database.path, error) if damaged else error)
            raise StoreError("the server cannot use its disk just now; nothing that you have seen is lost") from None


class GameStore:
    """A table's store. One server at a time runs on a database, so no game needs a holder."""

    def __init__(self, storage: Storage, game_id: int) -> None:
        self._storage = storage
        self._id = game_id

    async def save(self, keep: int, moves: Sequence[MadeMove], summary: Summary, setup: Setup | None) -> None:
        await self._storage.do(self._storage.tables.save, self._id, None, keep, moves, summary, setup)
