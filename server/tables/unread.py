"""How many lines of chat each connected player has yet to read at each of their tables."""

from collections.abc import Iterable

from paytable.server.storage import Storage
from paytable.server.tables.directory import Directory
from paytable.server.tables.presence import Presence


class Unread:
    def __init__(self, storage: Storage, presence: Presence, directory: Directory) -> None:
        self._storage = storage
        self._presence = presence
        self._directory = directory
        self._counts: dict[tuple[int, int], int] = {}

    def of(self, account: int, table_id: int) -> int:
        table = self._directory.get(table_id)
        return self._counts.get((account, table_id), 0) if table and table.hosting.belongs_to(account) else 0

    async def count_for(self, accounts: Iterable[int], table_id: int | None = None) -> None:
        """Count afresh from the database, at one table or at all of theirs."""
        tables = list(self._directory if table_id is None else filter(None, [self._directory.get(table_id)]))
        readable_from = {
            (account, table.id): table.hosting.chat_from.get(account, 0)
            for account in filter(self._presence.is_online, accounts)
            for table in tables
            if table.hosting.belongs_to(account)
        }
        counts = await self._storage.do(self._storage.visits.unread, readable_from) if readable_from else {}
        if changed := {key: count for key, count in counts.items() if count != self._counts.get(key, 0)}:
            self._counts |= changed
            self._directory.announce()
