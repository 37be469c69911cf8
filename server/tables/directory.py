"""A summary of every table on the server, whether or not its game is in memory."""

from collections.abc import Callable, Iterator

from paytable.saves.secrets import code_matches
from paytable.saves.table_summary import TableSummary
from paytable.server.limits import Refused


class Directory:
    def __init__(self, tables_per_player: int) -> None:
        self.listeners: set[Callable[[], object]] = set()
        """Told when anything that a lobby shows has changed."""
        self._tables_per_player = tables_per_player
        self._tables: dict[int, TableSummary] = {}

    def __iter__(self) -> Iterator[TableSummary]:
        return iter(list(self._tables.values()))

    def get(self, table_id: int | None) -> TableSummary | None:
        return self._tables.get(table_id or 0)

    def with_code(self, code: str) -> TableSummary | None:
        return next((table for table in self if code_matches(code, table.hosting.code)), None)

    def is_at_limit(self, account: int) -> bool:
        """An invitation does not count, so nobody can fill another's lobby to keep them from playing."""
        return self._unfinished(account) >= self._tables_per_player

    def check_limit(self, account: int) -> None:
        """Raises Refused unless they may join one more table."""
        if self.is_at_limit(account):
            playing = self._unfinished(account)
            raise Refused(f"you are at {playing} unfinished tables, which is the limit; finish, leave or close one")

    def put(self, table: TableSummary) -> None:
        if table != self._tables.get(table.id):
            self._tables[table.id] = table
            self.announce()

    def remove(self, table_id: int) -> None:
        self._tables.pop(table_id, None)
        self.announce()

    def announce(self) -> None:
        for listener in list(self.listeners):
            listener()

    def _unfinished(self, account: int) -> int:
        return sum(table.hosting.belongs_to(account) and not table.over for table in self)
