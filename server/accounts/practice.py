"""An account's finished games, and its progress with practice."""

from paytable.core.records.history import History
from paytable.saves.accounts import Account
from paytable.saves.practice import Change, Progress, change_account, read_account
from paytable.saves.table_summary import TableSummary
from paytable.server.tables.lobby import Lobby
from paytable.session.practice.store import Finished


class AccountPracticeStore:
    """A `PracticeStore`."""

    def __init__(self, lobby: Lobby, account: Account) -> None:
        self._directory, self._storage = lobby.directory, lobby.storage
        self._account = account

    async def finished(self) -> list[Finished]:
        mine = [(table, names) for table in self._directory if table.over and (names := self._names_at(table))]
        mine.sort(key=lambda each: (each[0].played_at, each[0].id), reverse=True)
        return [Finished(table.id, table.leader, names=names) for table, names in mine]

    async def load(self, game_id: int) -> History:
        return await self._storage.do(self._storage.tables.load, game_id)

    async def progress(self) -> Progress:
        return await self._storage.do(read_account, self._storage.database, self._account.id)

    async def change(self, change: Change) -> None:
        await self._storage.do(change_account, self._storage.database, self._account.id, change)

    def _names_at(self, table: TableSummary) -> set[str]:
        """The seats of a game that began at a keyboard keep their own names."""
        hosting, account = table.hosting, self._account
        held = {table.names[seat] for seat in hosting.seats_of(account.id)}
        return held | {account.name} if account.id in hosting.former else held
