"""One of the server's tables, as the venue of one player's session."""

import math
from functools import partial

from paytable.core.records.setup import Setup
from paytable.core.text.words import listed
from paytable.saves.experience import finished_setups
from paytable.saves.hosted import ChatLine
from paytable.server.tables import proposals
from paytable.server.tables.awaiting import waiting_prompt
from paytable.server.tables.room import Room
from paytable.server.tables.waiting import clock_in_words
from paytable.server.tables.wording import seat_request_news
from paytable.session.chat import spoken, unread_badge
from paytable.session.narrator import Narrator
from paytable.session.play.catching_up import Away
from paytable.session.play.length import change_in_words, months_of
from paytable.session.play.venue import REMATCH, OpenProposal, Venue, offer
from paytable.session.reports.fame import bests_set_in
from paytable.session.scene import Choice, Question, Scene
from paytable.session.story import Remark
from paytable.session.words.levels import stand_in_note
from paytable.session.words.text import Line, gain, joined, line, marked, notice, quiet

_SECONDS_COUNTED = 100  # beyond this, the countdown is in minutes
_HURRY_SECONDS = 10


class HostedGame(Venue):
    exit_label = "Lobby"
    can_be_away = True

    def __init__(self, room: Room, account: int) -> None:
        super().__init__(room.table, room.seats_of(account))
        self.hints = room.hosting.hints
        self._room = room
        self._account = account
        self._answered_at = len(room.history.steps)
        self._last_heard: ChatLine | None = None
        self._heard: tuple[Remark, ...] = ()
        self._unread = 0
        self.hear_chat(self._answered_at)

    @property
    def may_pause(self) -> bool:
        return self._room.belongs_to(self._account)

    @property
    def timing(self) -> bool:
        return self._room.absence.timing

    async def finished_before(self) -> list[Setup]:
        storage = self._room.services.storage
        return await storage.do(finished_setups, storage.database, self._account)

    def hear_chat(self, moves: int) -> bool:
        """Take in new messages, and say whether there were any. A slow viewer hears them at the move it has reached."""
        chat = self._room.chat_for(self._account)
        new = chat[next((n + 1 for n, said in enumerate(chat) if said is self._last_heard), 0) :]
        if new:
            self._heard = (*self._heard, *(Remark(min(said.at, moves), spoken(said)) for said in new))[-len(chat) :]
            self._last_heard = new[-1]
        self._unread = len(self._room.unread_chat(self._account))
        return bool(new)

    def mark_chat_read(self) -> bool:
        """Says whether any of it was counted as unread."""
        self._room.mark_chat_read(self._account)
        counted, self._unread = self._unread, 0
        return bool(counted)

    def away(self) -> Away:
        room, visit = self._room, self._room.visit_of(self._account)
        unread = room.unread_chat(self._account)
        return Away(visit.moves_seen if visit else None, unread, room.services.clock.now(), self.mark_chat_read)

    def status(self) -> Line:
        watching = len(self._room.watchers)
        return line(
            unread_badge(self._unread),
            self._countdown(),
            quiet(f"{watching} watching  " if watching else ""),
            super().status(),
        )

    def seat_note(self, seat: int) -> Line | None:
        if seat in self.table.covered:
            return stand_in_note(self.table.covered[seat])
        if self.table.setup.seats[seat].level:
            return None
        if self._room.hosting.holders[seat] is None and not self.table.history.game.over:
            return notice("open")
        return gain("●") if seat in self.table.present else quiet("○ away")

    def remarks(self) -> tuple[Remark, ...]:
        return self._heard

    def reminder(self, moves: int) -> Line:
        """The log is short on a small screen, so the latest message stays under it until it is read."""
        unread = self._heard[-1].text if self._unread and self._heard[-1].at != moves else ()
        return self._rematch_news() or self._request_news() or unread or self.proposal_news()

    def afterwards(self) -> Line:
        chat = self._room.chat_for(self._account)
        unheard = [spoken(chat[-1])] if chat and chat[-1] is not self._last_heard else []
        return joined(filter(None, [self._rematch_news(), *unheard]), "  ")

    async def personal_bests(self) -> list[Line]:
        return await bests_set_in(self._room.services.storage.fame, self._room.id)

    def waiting(self, narrator: Narrator, seat: int, usual: Scene) -> Question:
        if seat in self._room.seats_of(self._account):
            text = line("It is your turn, but you opened this table in another terminal.")
            return offer(narrator.name.with_pawn(seat), text, [Choice("c", "Continue here", "take_over")])
        return waiting_prompt(self._room, self._account, seat, narrator.name(seat), usual, self.way_out)

    def remedies(self) -> list[Choice]:
        return [self.way_out]  # the room tries again by itself

    def endgame_choices(self) -> list[Choice]:
        return [*([REMATCH] if self._room.belongs_to(self._account) else []), Choice("t", "Chat", "chat")]

    def length_question(self, change: str) -> tuple[str, str]:
        if set(self._room.hosting.holders) <= {self._account, None}:
            return f"Do you want to {change}?", "Yes"
        return f"Propose to {change}? Everyone who holds a seat must accept before the game ends.", "Propose it"

    async def propose_length(self, months: int) -> None:
        await proposals.propose(self._room, self._account, months)

    def proposal(self) -> OpenProposal | None:
        room, game, name_of = self._room, self.table.history.game, self._room.services.presence.name_of
        proposal, awaited = room.hosting.proposal, room.hosting.yet_to_accept
        if not (proposal and awaited and months_of(game) and self._account in room.hosting.holders):
            return None
        who = "You propose" if proposal.by == self._account else f"{name_of(proposal.by)} proposes"
        text = f"{who} to {change_in_words(game, proposal.months)}."
        if accepted := self._account not in awaited:
            text += f" Waiting for {listed([name_of(each) for each in awaited])}."
        return OpenProposal(line(text), accepted, partial(proposals.answer, room, self._account, proposal))

    def proposal_news(self) -> Line:
        proposal = self.proposal()
        return notice(line(proposal.text, "" if proposal.accepted else " Press e to answer.")) if proposal else ()

    def rings_for_turn(self) -> bool:
        since = self.table.history.steps[self._answered_at :]
        return any(step.seat is not None and step.seat not in self.viewer.seats for step in since)

    def answered(self) -> None:
        self._answered_at = len(self.table.history.steps)
        if self._unread == 1:  # it was on show, in the log or under it
            self.mark_chat_read()

    def _countdown(self) -> Line:
        if not self._room.absence.timing:
            return self._own_clock() if self._room.hosting.clock_days else ()
        seconds = self._room.absence.seconds_left
        left = f"{seconds} s" if seconds < _SECONDS_COUNTED else f"{math.ceil(seconds / 60)} min"
        return line(marked("highlight" if seconds <= _HURRY_SECONDS else "heading", f" {left} left "), " ")

    def _own_clock(self) -> Line:
        services = self._room.services
        table = services.directory.get(self._room.id)
        if table is None or table.awaited_account != self._account or services.clock.holiday_until(self._account):
            return ()
        return quiet(f"{clock_in_words(table, services.clock)}  ")

    def _request_news(self) -> Line:
        hosting = self._room.hosting
        is_asked = hosting.requests and hosting.creator == self._account and not self.table.history.game.over
        return notice(seat_request_news(self._room, "k")) if is_asked else ()

    def _rematch_news(self) -> Line:
        room = self._room
        again = room.services.directory.get(room.hosting.rematch)
        if again is None or again.over or not room.belongs_to(self._account):
            return ()
        if not again.hosting.is_invited(self._account):
            return notice("Press r to go to the rematch.") if again.hosting.belongs_to(self._account) else ()
        creator = room.services.presence.name_of(again.hosting.creator)
        return notice(f"{creator} invites you to a rematch. Press r to accept.")
