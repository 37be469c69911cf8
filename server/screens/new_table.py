"""Setting up a table."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from textual.widget import Widget

from paytable.core.records.setup import HUMAN, Seat
from paytable.core.text.words import duration
from paytable.saves.editions import AvailableEditions
from paytable.saves.hosted import Hosting
from paytable.saves.settings import LastSetup
from paytable.server.player import Player
from paytable.server.screens.play import RemotePlay
from paytable.server.screens.room import RoomPage
from paytable.server.tables.seating import open_seat_name
from paytable.tui.old.cast import AI_PLAYERS
from paytable.tui.old.widgets.fields import Spinner, labelled, switch
from paytable.tui.screens.setup_form import SetupForm, in_playing_order

_OPEN = "open"
_TIMERS = (0, 30, 60, 120, 300, 3600)


class NewTable(SetupForm):
    ACCEPT = "Create"
    PLAYERS: ClassVar[dict[str, str]] = {HUMAN: "Me", _OPEN: "Open seat", **AI_PLAYERS}

    def __init__(self, player: Player, shelf: AvailableEditions) -> None:
        me = player.account.name
        first = LastSetup("payday", (Seat(me), Seat("Someone", _OPEN), Seat("Robot", "normal")))
        super().__init__("New table", self.app.settings.last_setup or first, shelf)
        self._player = player
        self._private = switch(False, "Only people with its code can join or watch a private table.")
        self._hints = switch(True, "Whether players may ask the coach.")
        advice = "When it runs out, an AI decides until the player is back. It runs only while someone is waiting."
        self._timer = Spinner(_TIMERS, 0, lambda seconds: duration(seconds) if seconds else "None", advice)

    def more_rules(self) -> Iterable[Widget]:
        for title, field in (("Private", self._private), ("Hints", self._hints), ("Timer", self._timer)):
            yield labelled(title, field, "")

    async def accept(self) -> None:
        form, me = self.filled_in(), self._player.id
        chosen = in_playing_order(form)
        seats = [Seat(open_seat_name(number)) if seat.player == _OPEN else seat for number, seat in enumerate(chosen)]
        hosting = Hosting(
            creator=me,
            holders=tuple(me if seat.player == HUMAN else None for seat in chosen),
            private=self._private.value,
            hints=self._hints.value,
            timer=self._timer.value,
        )
        room = await self._player.lobby.create(self.setup_of(form, seats), hosting)
        await self.remember(form)
        game_page = partial(RemotePlay, self._player, room)
        self.replace_with(RoomPage(self._player, room, game_page, just_sat=me in hosting.holders))
