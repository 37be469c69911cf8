"""The page of a game at one of the server's tables."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget

from paytable.core.errors import PaytableError
from paytable.server.player import Player
from paytable.server.screens.chat_pane import ChatPane
from paytable.server.screens.room import RoomPage, leave_closed_table
from paytable.server.tables.room import Room
from paytable.server.tables.venue import HostedGame
from paytable.session.play.length import outcome_in_words
from paytable.session.play.playing import PlaySession
from paytable.tui.play.play_area import PlayArea
from paytable.tui.play.results import Results
from paytable.tui.screens.dialog import trouble
from paytable.tui.screens.page import Page


class RemotePlay(Page, inherit_bindings=False):
    AUTO_FOCUS = "PlayArea"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("t", "chat", "Chat", tooltip="talk to the table"),
        Binding("k", "table", "Table", show=False, tooltip="its code, and who holds which seat"),
    ]

    def __init__(self, player: Player, room: Room) -> None:
        super().__init__()
        self._player = player
        self._room = room
        self._game = HostedGame(room, player.id)
        self.session = PlaySession(self._game, self.app)
        self._proposal = room.hosting.proposal
        self._area = PlayArea(self.session, self.title_bar)

    def content(self) -> Iterable[Widget]:
        yield self._area

    def on_mount(self) -> None:
        self._room.listeners.add(self._room_changed)
        self.action_take_over()
        if (proposal := self._game.proposal()) and not proposal.accepted:
            self.call_after_refresh(self._area.action_length)
        if self._room.hosting.timer:
            self.set_interval(1, self.session.refresh)

    def on_unmount(self) -> None:
        self._room.listeners.discard(self._room_changed)
        self._room.depart(self._game.viewer)

    def on_screen_resume(self) -> None:
        self._room_changed()

    def on_descendant_blur(self) -> None:
        if self.focused is None:
            self.set_focus(self._area)

    def on_key(self) -> None:
        if self._game.viewer.seats:
            self._room.reclaim_seats(self._player.id)

    async def action_chat(self) -> None:
        await ChatPane.open(self._room, self._player.id, self._area, self._chat_read)

    def action_table(self) -> None:
        self.open(RoomPage(self._player, self._room, None))

    def action_take_over(self) -> None:
        self._room.arrive(self._player.id, self._game.viewer)

    def action_ring(self) -> None:
        self.app.bell()

    def action_leave(self) -> None:
        self.close()

    async def action_rematch(self) -> None:
        try:
            again = await self._player.lobby.rematch(self._room, self._player.id)
            game_page = partial(RemotePlay, self._player, again)
            self.replace_with(game_page() if again.hosting.started else RoomPage(self._player, again, game_page))
        except PaytableError as error:
            self.open(trouble("The rematch could not start", error))

    def _chat_read(self) -> None:
        if self._game.mark_chat_read():
            self.session.refresh()

    def _room_changed(self) -> None:
        self.call_later(self._show_room)

    def _show_room(self) -> None:
        if self._room.closed:
            leave_closed_table(self, self._room, self._player.id)
        elif isinstance(self.app.screen, Results):
            self.app.screen.show_news()
        elif self.is_active:
            if self._game.hear_chat(self.session.moment.moves):
                self.session.tell("")  # in place of the recap, which would hide it
            self._tell_of_proposal()
            self.session.refresh()

    def _tell_of_proposal(self) -> None:
        """No dialog opens in the middle of play, where it would take keys that were meant for the game."""
        was, self._proposal = self._proposal, self._room.hosting.proposal
        if was == self._proposal:
            return
        if was and not self._proposal:
            self.session.tell(outcome_in_words(self._room.history.game, was.months))
        else:
            self.session.tell(self._game.proposal_news())
