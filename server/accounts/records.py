"""The records and statements of the games that a player has played in, for them to keep."""

from dataclasses import dataclass, field

from paytable.core.records.record import format_record
from paytable.saves.host_orders import with_undo_restored
from paytable.saves.table_summary import TableSummary
from paytable.server.limits import Allowance, Refused, TooOften
from paytable.server.tables.lobby import Lobby
from paytable.session.reports.spreadsheet import has_statements, statements_csv

_IN_A_MINUTE = 30  # each one replays a game


@dataclass(frozen=True)
class Record:
    filename: str
    """ASCII, and none of it a player's text."""
    content: bytes = field(repr=False)


class Records:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._downloads = Allowance(_IN_A_MINUTE, 60)

    def tables_of(self, account: int) -> list[TableSummary]:
        """The games in which they hold a seat, or have held one. The latest is first."""
        tables = (table for table in self._lobby.directory if _played_in(table, account))
        return sorted(tables, key=lambda table: -table.played_at)

    async def of(self, account: int, table_id: int) -> Record:
        """Raises Refused or StoreError."""
        table = self._to_download(account, table_id)
        return Record(f"{table.game}-{table.id}.json", await self._lobby.storage.do(self._written, table_id))

    async def statements_of(self, account: int, table_id: int) -> Record:
        """Raises Refused or StoreError."""
        table, storage = self._to_download(account, table_id), self._lobby.storage
        if not has_statements(table.game):
            raise Refused("only a game of Pay Day has monthly statements")
        content = await storage.do(lambda: statements_csv(storage.tables.load(table_id)))
        return Record(f"{table.game}-{table.id}-statements.csv", content)

    def _to_download(self, account: int, table_id: int) -> TableSummary:
        """Raises Refused, in the same words whether or not there is such a table."""
        table = self._lobby.directory.get(table_id)
        if table is None or not _played_in(table, account):
            raise Refused("you have played in no such game")
        if not self._downloads.take(account):
            raise TooOften("too many downloads; try again in a minute")
        return table

    def _written(self, table_id: int) -> bytes:
        storage = self._lobby.storage
        history = with_undo_restored(storage.database, table_id, storage.tables.load(table_id))
        return format_record(history, with_seed=history.game.over).encode()


def _played_in(table: TableSummary, account: int) -> bool:
    hosting = table.hosting
    return hosting.started and (account in hosting.holders or account in hosting.former)
