"""Someone who has signed in, for as long as they stay connected."""

from dataclasses import dataclass, field

from paytable.saves.accounts import Account
from paytable.saves.table_summary import TableSummary
from paytable.server.accounts.admission import Admission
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

    @property
    def id(self) -> int:
        return self.account.id

    def tables(self) -> list[TableSummary]:
        """Those that they may know of."""
        return [
            table
            for table in self.lobby.directory
            if not table.hosting.private or table.hosting.belongs_to(self.id) or table.id in self.unlocked
        ]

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
