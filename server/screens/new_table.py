"""Setting up a table."""

from collections.abc import Iterable
from functools import partial

from textual.widget import Widget

from paytable.core.records.setup import HUMAN, Seat
from paytable.core.text.words import duration
from paytable.saves.editions import AvailableEditions
from paytable.saves.hosted import Hosting
from paytable.saves.settings import LastSetup
from paytable.server.player import Player
from paytable.server.screens.play import RemotePlay
from paytable.server.screens.room import RoomPage
from paytable.server.tables.seats import open_seat_name
from paytable.session.fields import ON_OFF, Field
from paytable.session.setting_up import in_playing_order, setup_of
from paytable.session.words.names import AI_PLAYERS
from paytable.tui.screens.page import Page
from paytable.tui.widgets.choice import Choice
from paytable.tui.widgets.setup_form import SetupForm

_OPEN = "open"
_PLAYERS = {HUMAN: "Me", _OPEN: "Open seat", **AI_PLAYERS}
_PRIVATE = Field("Private", ON_OFF, value=False, advice="Only people with its code can join or watch a private table.")
_HINTS = Field("Hints", ON_OFF, value=True, advice="Whether players may ask the coach.")
_TIMER = Field(
    "Timer",
    {seconds: duration(seconds) if seconds else "None" for seconds in (0, 30, 60, 120, 300, 3600)},
    value=0,
    advice="When it runs out, an AI decides until the player is back. It runs only while someone is waiting.",
)


class NewTable(Page):
    AUTO_FOCUS = "AcceptButton"

    def __init__(self, player: Player, available: AvailableEditions) -> None:
        super().__init__("New table")
        me = player.account.name
        first = LastSetup("payday", (Seat(me), Seat("Someone", _OPEN), Seat("Robot", "normal")))
        self._player = player
        self._available = available
        self._private, self._hints, self._timer = Choice(_PRIVATE), Choice(_HINTS), Choice(_TIMER)
        self._form = SetupForm(
            self.app.settings.last_setup or first,
            available,
            players=_PLAYERS,
            more_rules=[self._private, self._hints, self._timer],
            accept=self._create,
            verb="Create",
        )

    def content(self) -> Iterable[Widget]:
        yield self._form

    async def _create(self) -> None:
        form, me = self._form.filled_in(), self._player.id
        chosen = in_playing_order(form)
        seats = [
            Seat(open_seat_name(number), color=seat.color) if seat.player == _OPEN else seat
            for number, seat in enumerate(chosen)
        ]
        hosting = Hosting(
            creator=me,
            holders=tuple(me if seat.player == HUMAN else None for seat in chosen),
            private=self._private.picked,
            hints=self._hints.picked,
            timer=self._timer.picked,
        )
        room = await self._player.lobby.create(setup_of(form, seats, self._available), hosting)
        await self._form.remember(form)
        game_page = partial(RemotePlay, self._player, room)
        self.replace_with(RoomPage(self._player, room, game_page, just_sat=me in hosting.holders))
