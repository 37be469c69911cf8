"""A table's seats: where people gather before a game, and sort out absences during one."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widget import Widget

from paytable.core.errors import PaytableError
from paytable.core.text.checks import NAME_CELLS
from paytable.core.text.words import sentence
from paytable.server.accounts import link_wording
from paytable.server.player import Player
from paytable.server.screens.answering import Answering
from paytable.server.screens.chat import ChatField
from paytable.server.screens.latest_chat import LatestChat
from paytable.server.screens.link import LinkPage
from paytable.server.screens.seat_list import SeatList
from paytable.server.screens.sitting_down import offer_orders
from paytable.server.screens.terms import TermsPage
from paytable.server.screens.whole_chat import WholeChat
from paytable.server.screens.with_preview import WithPreview
from paytable.server.tables import invitations, seat_changes, seating, wording
from paytable.server.tables.awaiting import is_needed_elsewhere
from paytable.server.tables.room import Room
from paytable.server.tables.seat_changes import ASK, GIVE_UP, SIT, SeatChange
from paytable.session.games import narrator_for
from paytable.session.picture import glance
from paytable.session.words import text
from paytable.tui.screens.ask import Ask
from paytable.tui.screens.dialog import Dialog, notice
from paytable.tui.screens.page import Page
from paytable.tui.widgets.menu import Item
from paytable.tui.widgets.preview import Preview
from paytable.tui.widgets.text import Directions, Words


@dataclass(frozen=True)
class Onward:
    """Where this page leads, when there is no game under it to go back to."""

    game_page: Callable[[], Page]
    next_table: Callable[[Page, Callable[[str], None]], Awaitable[None]]
    """Replaces the page, or tells why not."""


def leave_closed_table(page: Page, room: Room, account: int) -> None:
    if account == room.hosting.creator and not room.closed_by_host:
        page.close()
    else:
        who = "The host" if room.closed_by_host else room.creator_name
        page.replace_with(notice(room.title, f"{who} has closed this table."))


class RoomPage(Page):
    AUTO_FOCUS = "SeatList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a", "answer", "Answer"),
        Binding("s", "start", "Start"),
        Binding("w", "watch", "Watch"),
        Binding("i", "invite", "Invite"),
        Binding("l", "invite_by_link", "Link"),
        Binding("e", "terms", "Terms"),
        Binding("t", "chat", "Chat"),
        Binding("x", "close_table", "Close"),
        Binding("g", "give_up", "Give up"),
        Binding("f", "next_table", "Next table"),
        Binding("c", "whole_chat", "All chat"),
    ]

    def __init__(self, player: Player, room: Room, onward: Onward | None, *, just_sat: bool = False) -> None:
        """Without `onward`, it was opened from the game, and goes back there."""
        super().__init__()
        self.table_id = room.id
        self._player = player
        self._room = room
        self._onward = onward
        self._just_sat = just_sat
        self._was_started = room.hosting.started
        self._was_seated = bool(room.seats_of(player.id))
        self._answering = Answering(self, room, player.id, self._answered)
        if onward is None:
            self._answering.pass_over_news()  # the game has told it
        self._seats = SeatList(room, player.id, self._change_seat)
        self._talk = LatestChat()
        self._about = Words(id="about-table")
        self._prompt = Directions(id="next-step")
        self._notice = Directions(id="room-notice")
        self._preview = Preview()
        self._chat = ChatField(room, player.id, self._notice.show)

    @property
    def _mine(self) -> bool:
        return self._room.hosting.creator == self._player.id

    def content(self) -> Iterable[Widget]:
        table = Vertical(self._about, self._prompt, self._seats, self._talk, self._notice, id="table-details")
        yield from (WithPreview(table, self._preview), self._chat)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        room, me = self._room, self._player.id
        started, over = room.hosting.started, room.history.game.over
        offered = {
            "answer": any(matter.answers for matter in self._answering.matters),
            "start": self._mine and not started,
            "watch": started and self._onward is not None,
            "invite": bool(seat_changes.seats_to_offer(room, me)),
            "invite_by_link": bool(self._player.web_address and seat_changes.seats_to_offer(room, me)),
            "terms": self._mine,
            "chat": room.may_talk(me),
            "close_table": self._mine,
            "give_up": bool(room.seats_of(me)) and not over and (started or not self._mine),
            "next_table": action == "next_table" and self._onward is not None and is_needed_elsewhere(room, me),
        }
        return offered.get(action, True)

    def on_mount(self) -> None:
        room = self._room
        room.listeners.add(self._room_changed)
        kept = [each.seat for each in room.hosting.invitations if each.account == self._player.id]
        self._seats.show(range(len(room.setup.seats)), next(iter(kept or room.open_seats), 0))
        if self._just_sat:
            self.call_after_refresh(self._sat_down)

    def on_unmount(self) -> None:
        self._room.listeners.discard(self._room_changed)

    def on_screen_resume(self) -> None:
        self._show()

    def on_descendant_blur(self) -> None:
        if self.focused is None:
            self._seats.focus()

    def _room_changed(self) -> None:
        self.call_later(self._show)

    def _show(self) -> None:
        room = self._room
        if room.closed and self._onward:
            leave_closed_table(self, room, self._player.id)
        elif room.closed:
            self.close()  # the game underneath will say so
        elif room.hosting.started and not self._was_started:
            self.action_watch()
        elif room.seats_of(self._player.id) and not self._was_seated and self.app.screen is self:
            self._sat_down()
        elif not self._chat.has_focus:
            self.call_after_refresh(self._answering.raise_next)
        progress = room.history.game.progress() if room.hosting.started else ""
        self.title_bar.show(text.heading(room.title), progress)
        self._about.show(wording.description(room, self._player.id))
        self._prompt.show(text.strong(wording.next_step(room, self._player.id)))
        self._seats.show(range(len(room.setup.seats)))
        self._talk.show_chat(room.chat_for(self._player.id))
        self.call_after_refresh(self._note_chat_read)
        self._preview.show(glance(narrator_for(room.history, ascii_only=self.app.ascii_only)))
        self.refresh_bindings()

    def _note_chat_read(self) -> None:
        room, me = self._room, self._player.id
        if self.app.screen is self and (unread := room.unread_chat(me)):
            if self._talk.has_room_for(unread[0], room.chat_for(me)):
                room.mark_chat_read(me)
            else:
                self._notice.show(text.notice("There is more chat than fits here. Press c to read it all."))

    def _sat_down(self) -> None:
        """By their own choice, by accepting an invitation, or by the creator's yes."""
        room, me = self._room, self._player.id
        self._was_seated = True
        if room.hosting.by_post:
            self._notice.show(text.quiet(wording.BEING_TOLD))
        offer_orders(self, room, me, room.seats_of(me), self.action_watch if room.hosting.started else None)

    def _answered(self) -> None:
        if self._onward and not self._room.hosting.concerns(self._player.id):
            self.close()  # they have declined

    async def _change_seat(self, seat: int) -> None:
        room, me = self._room, self._player.id
        hosting, changes = room.hosting, seat_changes.changes_to(room, me, seat)
        items = [Item(change.label, partial(self._make, change, seat)) for change in changes]
        if seat in seat_changes.seats_to_offer(room, me):
            items.append(Item("Invite someone to it", partial(self._ask_whom, seat), "i"))
            if self._player.web_address and seat in room.open_seats:
                items.append(Item("Make an invitation link", self.action_invite_by_link, "l"))
        if hosting.invited_to(seat) == me or (self._mine and any(each.seat == seat for each in hosting.requests)):
            self.action_answer()
        elif changes in ([SIT], [ASK]) and not room.belongs_to(me):
            await self._make(changes[0], seat)
        elif changes == [GIVE_UP]:
            self._ask_to_give_up(seat)
        elif items:
            self.open(Dialog(room.setup.seats[seat].name, "", [Item("Leave it as it is"), *items]))
        elif room.history.game.over:
            self._notice.show(text.notice("The game is over, so its seats stay as they are."))
        else:
            self._notice.show(text.notice("Only its holder, or whoever runs the table, can change that seat."))

    async def _make(self, change: SeatChange, seat: int) -> None:
        await self._try(partial(change.make, self._room, self._player.id, seat))
        self._was_seated &= bool(self._room.seats_of(self._player.id))

    async def _try(self, change: Callable[[], Awaitable[object]]) -> None:
        try:
            self._notice.show("")
            await change()
        except PaytableError as error:
            self._notice.show(text.warning(sentence(error)))

    def _ask_to_give_up(self, seat: int) -> None:
        items = [Item("Keep my seat", key="n"), Item(GIVE_UP.label, partial(self._make, GIVE_UP, seat), "y")]
        means = seat_changes.giving_up_means(self._room, self._player.id)
        self.open(Dialog(f"Give up {self._room.setup.seats[seat].name}'s seat?", means, items))

    def _ask_whom(self, seat: int) -> None:
        async def invite(page: Ask, name: str) -> None:
            await invitations.invite(self._room, self._player.id, seat, name)
            page.close()

        question = wording.whom_to_invite(self._room, seat)
        self.open(Ask("Invite a player", question, "", invite, most=4 * NAME_CELLS))

    def _highlighted_or_first(self, seats: Sequence[int]) -> int:
        return next((seat for seat in seats if seat == self._seats.selected), seats[0])

    def action_answer(self) -> None:
        self._answering.raise_again()

    def action_invite(self) -> None:
        self._ask_whom(self._highlighted_or_first(seat_changes.seats_to_offer(self._room, self._player.id)))

    async def action_invite_by_link(self) -> None:
        async def show() -> None:
            link = await self._player.links.invitation(self._player.account, self._room)
            self.open(LinkPage("An invitation link", link, link_wording.INVITATION))

        await self._try(show)

    def action_give_up(self) -> None:
        self._ask_to_give_up(self._highlighted_or_first(sorted(self._room.seats_of(self._player.id))))

    def action_terms(self) -> None:
        self.open(TermsPage(self._room, self._player.id))

    async def action_next_table(self) -> None:
        if self._onward:
            await self._onward.next_table(self, self._notice.show)

    async def action_start(self) -> None:
        start = partial(self._try, partial(seating.start, self._room, self._player.id))
        if missing := wording.who_is_missing(self._room):
            items = [Item("Start, with an AI in each", start, "s"), Item("Wait for people to sit down", key="n")]
            self.open(Dialog("Start now?", missing, items))
        else:
            await start()

    def action_close_table(self) -> None:
        close = partial(self._try, partial(seating.close, self._room, self._player.id))
        items = [Item("Keep it", key="n"), Item("Close it", close, "y")]
        warning = "It leaves the lobby, for every player. Only whoever runs the server can bring its game back."
        self.open(Dialog("Close this table?", warning, items))

    def action_chat(self) -> None:
        self._chat.begin()

    def action_whole_chat(self) -> None:
        self._notice.show("")
        self._room.mark_chat_read(self._player.id)
        self.open(WholeChat(self._room.chat_for(self._player.id)))

    def action_watch(self) -> None:
        if self._onward is None:
            self.close()
        elif self.app.screen is self:
            self.replace_with(self._onward.game_page())
