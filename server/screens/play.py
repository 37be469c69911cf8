"""The page of a game at one of the server's tables."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.timer import Timer
from textual.widget import Widget

from paytable.core.errors import PaytableError
from paytable.core.text.words import sentence
from paytable.server.player import Player
from paytable.server.screens.answering import Answering
from paytable.server.screens.chat_pane import ChatPane
from paytable.server.screens.room import Onward, RoomPage, leave_closed_table
from paytable.server.tables import nudges
from paytable.server.tables.awaiting import is_needed_elsewhere
from paytable.server.tables.room import Room
from paytable.server.tables.rounds import next_stop
from paytable.server.tables.venue import HostedGame
from paytable.server.tables.wording import Listed
from paytable.session.play.length import outcome_in_words
from paytable.session.play.playing import PlaySession
from paytable.session.words.text import notice
from paytable.tui.play.extras import ActionTab, Extras
from paytable.tui.play.play_area import PlayArea
from paytable.tui.play.results import Results
from paytable.tui.screens.dialog import trouble
from paytable.tui.screens.page import Page


class RemotePlay(Page, inherit_bindings=False):
    AUTO_FOCUS = "PlayArea"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("t", "chat", "Chat", tooltip="talk to the table"),
        Binding("k", "table", "Table", show=False, tooltip="its seats, terms and code"),
        Binding("f", "next_table", "Next table", show=False, tooltip="another that waits for you"),
        Binding("n", "nudge", show=False),
    ]

    def __init__(self, player: Player, room: Room) -> None:
        super().__init__()
        self._player = player
        self._room = room
        self.table_id = room.id
        self._game = HostedGame(room, player.id)
        self.session = PlaySession(self._game, self.app)
        self._proposal = room.hosting.proposal
        self._proposal_to_put = True
        self._news = room.hosting.news
        self._on_arrival: Answering | None = Answering(self, room, player.id)
        self._countdown: Timer | None = None
        self._around: object = None
        self._area = PlayArea(self.session, self.title_bar, self._extras)

    def content(self) -> Iterable[Widget]:
        yield self._area

    def on_mount(self) -> None:
        self._room.listeners.add(self._room_changed)
        self.action_take_over()

    def on_unmount(self) -> None:
        self._room.listeners.discard(self._room_changed)
        self._player.lobby.directory.listeners.discard(self._lobby_changed)
        self._room.depart(self._game.viewer)

    def on_screen_resume(self) -> None:
        if self._on_arrival:
            self.call_after_refresh(self._raise_matters)
        self._room_changed()

    def on_descendant_blur(self) -> None:
        if self.focused is None:
            self.set_focus(self._area)

    def on_key(self) -> None:
        if self._game.viewer.seats:
            self._room.reclaim_seats(self._player.id)

    def on_click(self) -> None:
        self.on_key()

    async def action_chat(self) -> None:
        await ChatPane.open(self._room, self._player.id, self._area, self._chat_read)

    def action_table(self) -> None:
        self.open(RoomPage(self._player, self._room, None))

    async def action_next_table(self) -> None:
        await go_to_next_table(self._player, self._room, self, self.session.tell)

    async def action_nudge(self) -> None:
        try:
            self.session.tell(notice(f"You have nudged {await nudges.nudge(self._room, self._player.id)}."))
        except PaytableError as error:
            self.session.tell(sentence(error))

    def action_take_over(self) -> None:
        self._room.arrive(self._player.id, self._game.viewer)

    def action_ring(self) -> None:
        self.app.bell()

    def action_leave(self) -> None:
        self.close()

    async def action_rematch(self) -> None:
        try:
            self.replace_with(page_for(self._player, await self._player.lobby.rematch(self._room, self._player.id)))
        except PaytableError as error:
            self.open(trouble("The rematch could not start", error))

    def _extras(self) -> Extras:
        return Extras((ActionTab("Chat", "chat", len(self._room.unread_chat(self._player.id))),))

    def _chat_read(self) -> None:
        if self._game.mark_chat_read():
            self.session.refresh()

    def _room_changed(self) -> None:
        """Through the page's own queue, which closes before its widgets go, and keeps its faults from the caller."""
        self.call_later(self._show_room)

    def _raise_matters(self) -> None:
        """Only on arriving. Later, a dialog would take keys that were meant for the game."""
        if self.app.screen is not self:
            return  # they are still catching up
        if self._proposal_to_put and (proposal := self._game.proposal()) and not proposal.accepted:
            self._proposal_to_put = False
            self._area.action_length()
        elif self._on_arrival and not self._on_arrival.raise_next():
            self._on_arrival = None

    def _follow_terms(self) -> None:
        """Live, a timer counts down. By post nothing ticks, but the prompt tells of other tables and of holidays."""
        hosting, listeners = self._room.hosting, self._player.lobby.directory.listeners
        if hosting.by_post:
            listeners.add(self._lobby_changed)
            self._show_lobby_news()
        else:
            listeners.discard(self._lobby_changed)
        if hosting.timer and not hosting.by_post:
            self._countdown = self._countdown or self.set_interval(1, self.session.refresh)
        elif self._countdown:
            self._countdown.stop()
            self._countdown = None

    def _lobby_changed(self) -> None:
        self.call_later(self._show_lobby_news)

    def _show_lobby_news(self) -> None:
        room, lobby = self._room, self._player.lobby
        if table := lobby.directory.get(room.id):
            was = self._around
            self._around = is_needed_elsewhere(room, self._player.id), Listed.of(table, 0, lobby.clock)
            if was not in (None, self._around):
                self.session.refresh()

    def _show_room(self) -> None:
        if self._room.closed:
            leave_closed_table(self, self._room, self._player.id)
        elif isinstance(self.app.screen, Results):
            self.app.screen.show_news()
        elif self.is_active:
            if self._game.hear_chat(self.session.moment.moves):
                self.session.tell("")  # in place of the recap, which would hide it
            self._tell_of_proposal()
            self._tell_news()
            self._follow_terms()
            self.session.refresh()

    def _tell_news(self) -> None:
        was, self._news = self._news, self._room.hosting.news
        if self._news not in (was, "") and self._room.hosting.creator == self._player.id:
            self.session.tell(notice(self._news))

    def _tell_of_proposal(self) -> None:
        """No dialog opens in the middle of play, where it would take keys that were meant for the game."""
        was, self._proposal = self._proposal, self._room.hosting.proposal
        if was == self._proposal:
            return
        if was and not self._proposal:
            self.session.tell(outcome_in_words(self._room.history.game, was.months))
        else:
            self.session.tell(self._game.proposal_news())


def page_for(player: Player, room: Room, *, just_sat: bool = False) -> Page:
    """The game itself, unless there is a seat to be taken or a start to be waited for."""
    hosting = room.hosting
    could_sit = hosting.is_invited(player.id) or (room.open_seats and not room.belongs_to(player.id))
    if hosting.started and not could_sit:
        return RemotePlay(player, room)
    onward = Onward(partial(RemotePlay, player, room), partial(go_to_next_table, player, room))
    return RoomPage(player, room, onward, just_sat=just_sat)


async def go_to_next_table(player: Player, room: Room, page: Page, tell: Callable[[str], None]) -> None:
    if (table := next_stop(player, room.id)) is None:
        tell("No other table is waiting for you.")
        return
    try:
        page.replace_with(page_for(player, await player.lobby.open(table.id)))
    except PaytableError as error:
        tell(sentence(error))
