"""Someone who has signed in, for as long as they stay connected."""

from dataclasses import dataclass, field

from paytable.saves.accounts import Account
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

    def rooms(self) -> list[Room]:
        """The tables that they may know of."""
        rooms = self.lobby.rooms.values()
        return [
            room for room in rooms if not room.hosting.private or room.belongs_to(self.id) or room.id in self.unlocked
        ]

    async def unlock(self, code: str) -> Room:
        guesser = ("tables", self.id)
        self.admission.guess(guesser)
        if self.lobby.with_code(code) is None:
            await self.lobby.catch_up()  # the host may have shared it this very second
        room = self.lobby.with_code(code)
        if room is None:
            raise Refused("no table has that code")
        self.admission.guessed_right(guesser)
        self.unlocked.add(room.id)
        return room
