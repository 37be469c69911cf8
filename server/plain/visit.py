"""One signed-in player's time in the plain mode: what all of its menus share."""

from dataclasses import dataclass

from paytable.core.errors import PaytableError
from paytable.saves.accounts import Account
from paytable.server.limits import Refused
from paytable.server.plain.asking import SHOWN
from paytable.server.plain.console import RemoteConsole
from paytable.server.plain.preferences import Preferences
from paytable.server.player import Player
from paytable.server.tables.room import Room
from paytable.server.tables.rounds import next_stop
from paytable.server.tables.wording import who_is_online
from paytable.tui.plain.talk import Talk


@dataclass(frozen=True)
class Visit:
    talk: Talk
    console: RemoteConsole
    player: Player
    preferences: Preferences
    piped: bool
    """It has no terminal that the server can control, so a password shows as it is typed."""

    async def next_table(self, after: int | None = None) -> Room:
        """Raises PaytableError."""
        if (table := next_stop(self.player, after)) is None:
            raise Refused(f"no {'other ' if after else ''}table is waiting for you")
        return await self.player.lobby.open(table.id)

    async def say_who_is_online(self, _rest: str = "") -> None:
        self.talk.say(who_is_online(self.player.lobby.presence))

    async def confirmed(self, intro: str = "") -> Account | None:
        """Their account, once they have given its password. None if they go back."""
        self.talk.say(intro, SHOWN if self.piped else "")
        while password := await self.talk.ask("Your password (Enter to go back)", secret=True):
            try:
                return await self.player.admission.confirm(self.player.account, password)
            except PaytableError as error:
                self.talk.refuse(error)
        return None
