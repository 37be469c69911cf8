"""Someone who has signed in, for as long as they stay connected."""

from dataclasses import dataclass, field

from paytable.saves.accounts import Account
from paytable.saves.table_summary import TableSummary
from paytable.server.accounts.admission import Admission
from paytable.server.accounts.links import Links
from paytable.server.limits import Refused
from paytable.server.tables.lobby import Lobby
from paytable.server.tables.room import Room


@dataclass
class Player:
    account: Account
    lobby: Lobby
    admission: Admission
    unlocked: set[int] = field(default_factory=set)
    """The private tables whose codes they have given."""
    asked_for: int | None = None
    """The table that the address they opened names."""
    by_browser: bool = False

    @property
    def id(self) -> int:
        return self.account.id

    @property
    def links(self) -> Links:
        return Links(self.admission, self.lobby)

    @property
    def web_address(self) -> str:
        """Empty if the server serves no browsers."""
        return self.lobby.storage.web_address

    def tables(self) -> list[TableSummary]:
        """Those that they may know of."""
        return [
            table
            for table in self.lobby.directory
            if not table.hosting.private or table.hosting.concerns(self.id) or table.id in self.unlocked
        ]

    def waiting_tables(self) -> list[TableSummary]:
        """Those where it is their turn, the longest wait first."""
        waiting = (table for table in self.lobby.directory if table.awaited_account == self.id)
        return sorted(waiting, key=lambda table: (table.awaited_since or 0, table.id))

    def table_to_land_at(self) -> TableSummary | None:
        """The one that they came for, or else that has waited longest for them: over SSH, only a table by post."""
        waiting = (table for table in self.waiting_tables() if table.hosting.by_post or self.by_browser)
        return next((table for table in self.tables() if table.id == self.asked_for), None) or next(waiting, None)

    def next_table(self, after: int | None = None) -> TableSummary | None:
        """The next that waits for them, other than the one that they are at. Asked in turn, it goes round them all."""
        waiting = self.waiting_tables()
        start = next((index + 1 for index, table in enumerate(waiting) if table.id == after), 0)
        return next((table for table in waiting[start:] + waiting[:start] if table.id != after), None)

    def unread(self, table_id: int) -> int:
        """Lines of chat, without loading the table."""
        return self.lobby.unread.of(self.id, table_id)

    async def unlock(self, code: str) -> Room:
        guesser = ("tables", self.id)
        self.admission.guess(guesser)
        if self.lobby.directory.with_code(code) is None:
            await self.lobby.catch_up()  # the host may have shared it this very second
        table = self.lobby.directory.with_code(code)
        if table is None:
            raise Refused("no table has that code")
        self.admission.guessed_right(guesser)
        self.unlocked.add(table.id)
        return await self.lobby.open(table.id)
