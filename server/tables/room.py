"""One table on the server: its game, the people at it, and their chat."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from paytable.core.records.history import History
from paytable.core.records.setup import Setup
from paytable.core.table.store import StoreError
from paytable.core.table.table import Table
from paytable.core.table.viewer import Viewer
from paytable.core.text.checks import strip_unsafe
from paytable.saves.hosted import CHAT_KEPT, ChatLine
from paytable.saves.table_summary import TableSummary, title_of
from paytable.saves.visits import Visit
from paytable.server.limits import Refused
from paytable.server.notices.post import Word
from paytable.server.storage import GameStore
from paytable.server.tables.absence import Absence
from paytable.server.tables.read_marks import ReadMarks
from paytable.server.tables.services import Services
from paytable.session.play.length import agreement, months_of

_AI_REST = 0.15  # seconds; an all-AI table watched at `instant` would otherwise take a whole core
_RETRY_SECONDS = 3
_ATTENTION_SECONDS = 600

log = logging.getLogger(__name__)


class Room:
    def __init__(
        self, services: Services, listed: TableSummary, history: History, chat: list[ChatLine], visits: dict[int, Visit]
    ) -> None:
        self.services = services
        self.id = listed.id
        self.hosting = listed.hosting
        self.history = history
        self.table = Table(history, GameStore(services.storage, self.id), think=services.thinkers.think, rest=_AI_REST)
        self.table.by_post = self.hosting.by_post
        self.played_at = listed.played_at
        self.chat = deque(chat, CHAT_KEPT)
        """All of it. Show a person only `chat_for` them."""
        self._read_marks = ReadMarks(services, self.id, self.chat, visits)
        self.absence = Absence(self.table, services)
        self.seating = asyncio.Lock()
        self.listeners: set[Callable[[], object]] = set()
        """Told when the seats, the chat or who is present changes."""
        self.review_due = asyncio.Event()
        """Set until `sittings.attend` has caught up with the table."""
        self.closed = False
        self.closed_by_host = False
        self._moves = len(history.steps)
        self._playing = False
        self._accounts: dict[Viewer, int] = {}  # of each screen at the table, the newest last
        self._running: list[asyncio.Task[Any]] = []
        self._troubled = asyncio.Event()
        self._listed_state: object = None
        self._closing_proposal = False

    @property
    def setup(self) -> Setup:
        return self.history.setup

    @property
    def title(self) -> str:
        return title_of(self.id, self.setup.game, self.setup.title)

    @property
    def creator_name(self) -> str:
        return self.services.presence.name_of(self.hosting.creator)

    @property
    def open_seats(self) -> list[int]:
        return [] if self.history.game.over else self.hosting.unheld(sorted(self.setup.people))

    @property
    def watchers(self) -> set[int]:
        return {account for account in self._accounts.values() if account not in self.hosting.holders}

    @property
    def idle(self) -> bool:
        """Whether it could be dropped from memory and loaded again, without anyone noticing."""
        table = self.table
        in_use = self.listeners or self._accounts or self.seating.locked()
        at_work = (self.hosting.started and table.busy) or table.trouble or self.absence.has_work(self.hosting)
        unreviewed = self.hosting.started and self.review_due.is_set()
        return not (in_use or at_work or unreviewed or table.covered or table.paused)

    def summary(self) -> TableSummary:
        """As it stands now, with whoever is at the table."""
        summary, prompt = self.summary_unattended(), self.table.prompt
        turn = replace(summary.turn, awaited=prompt and prompt.seat)
        return replace(summary, turn=turn, on_the_clock=self.absence.timing)

    def summary_unattended(self) -> TableSummary:
        return TableSummary.of(self.id, self.hosting, self.history, self.played_at)

    def is_open_for(self, account: int) -> bool:
        """Whether they have the game open. Being in the lobby does not count."""
        return account in self._accounts.values()

    def is_here(self, account: int) -> bool:
        """Whether they have the game open, or are given a moment to open it, as after a restart."""
        return self.is_open_for(account) or bool(self.seats_of(account) & self.table.not_away)

    def is_attending(self, account: int) -> bool:
        """Whether they are here, and play has moved lately. By post, a terminal may be left open for days."""
        return self.is_here(account) and self.services.clock.now() - self.played_at < _ATTENTION_SECONDS

    def seats_of(self, account: int) -> frozenset[int]:
        return self.hosting.seats_of(account)

    def belongs_to(self, account: int) -> bool:
        return self.hosting.belongs_to(account)

    def may_cover(self, account: int, seat: int) -> bool:
        """Whether they may hand this seat to an AI. The creator may, and for the creator's own, any player."""
        creator = self.hosting.creator
        return account == creator or (account in self.hosting.holders and self.hosting.holders[seat] == creator)

    def run(self) -> None:
        if self.hosting.started and not self._playing:
            self._playing = True
            self.table.sit(Viewer(frozenset(), self._table_changed, watching=False))
            self.until_halted(self._run_table())
            self.until_halted(self._keep_retrying())

    def until_halted(self, work: Coroutine[Any, Any, Any]) -> None:
        self._running.append(self.services.tasks.start(work))

    def halt(self) -> None:
        """Nothing more is played."""
        self.absence.stop()
        for task in self._running:
            task.cancel()

    async def close(self, tell: Sequence[Word] = ()) -> None:
        """A game that has had a move is never deleted: no player's slip should cost everyone a campaign."""
        storage = self.services.storage
        if self.history.steps:
            await self.amend(closed=True, tell=tell)
        else:
            await storage.do(storage.tables.delete, self.id)
        self.closed = True
        self.services.notices.turn_ended(self.id)
        self.halt()
        self.services.directory.remove(self.id)
        self.changed()

    async def amend(self, *, tell: Sequence[Word] = (), **changes: Any) -> None:
        """Change how it is hosted, once that is saved with the notices that `tell` of it. Hold `seating` meanwhile."""
        hosting, services = replace(self.hosting, **changes), self.services
        await services.notices.enclose(tell, self.setup, partial(services.storage.tables.set_hosting, self.id, hosting))
        self.hosting, self.table.by_post = hosting, hosting.by_post
        self.changed()

    def arrive(self, account: int, viewer: Viewer) -> None:
        """The newest screen gets the account's seats, so a dead connection never stands in the way of a new one."""
        self._accounts.pop(viewer, None)
        self._accounts[viewer] = account
        self.reclaim_seats(account)
        if account in self.hosting.holders and (self.hosting.missed or self.hosting.paused):
            self.services.tasks.start(self._amend_in_turn(missed=(), paused=False))
        self.changed()

    def depart(self, viewer: Viewer) -> None:
        if (account := self._accounts.pop(viewer, None)) is not None:
            self.mark_moves_seen(account, viewer.seen)
            if account == self.hosting.creator and self.hosting.news:
                self.services.tasks.start(self._amend_in_turn(news=""))
        self.changed()

    def reclaim_seats(self, account: int) -> None:
        """Take back whatever seats the turn timer gave to an AI."""
        self.table.uncover(self.seats_of(account))

    def visit_of(self, account: int) -> Visit | None:
        """How far they had got when they last left, or None if that is not known."""
        return self._read_marks.visits.get(account)

    def chat_for(self, account: int) -> list[ChatLine]:
        """What they may read. A latecomer reads from when they sat down, and a watcher from when they first looked."""
        return self._read_marks.readable(self.hosting, account)

    def unread_chat(self, account: int) -> list[ChatLine]:
        return self._read_marks.unread(self.hosting, account)

    def mark_chat_read(self, account: int) -> None:
        self._read_marks.mark_chat_read(self.hosting, account)

    def mark_moves_seen(self, account: int, moves: int) -> None:
        """`depart` does this by itself."""
        self._read_marks.mark_moves_seen(self.hosting, account, moves)

    @property
    def last_said_at(self) -> float:
        return self._read_marks.last_said_at

    def may_talk(self, account: int) -> bool:
        return self.hosting.watchers_talk or self.belongs_to(account)

    def say(self, account: int, text: str) -> None:
        if self.closed:
            raise Refused("this table has been closed")
        if not self.may_talk(account):
            raise Refused("only the players may talk at this table")
        limits, text = self.services.limits, strip_unsafe(text).strip()
        if len(text) > limits.chat_length:
            raise Refused(f"a message can have at most {limits.chat_length} characters")
        if not text:
            return
        if not self.services.chat_allowance.take(account):
            raise Refused(f"you can send at most {limits.chat_lines} messages a minute")
        self._read_marks.add(self.hosting, account, len(self.history.steps), text)
        self._tell_listeners()  # before it is stored: a slow disk never delays chat

    def changed(self) -> None:
        """Who holds the seats, or who is here, has changed."""
        newest = {account: viewer for viewer, account in self._accounts.items()}
        for viewer, account in self._accounts.items():
            viewer.seats = self.seats_of(account) if newest[account] is viewer else frozenset()
        self.table.refresh()
        self._tell_listeners()
        self._update_directory()

    def _tell_listeners(self) -> None:
        for listener in list(self.listeners):
            listener()

    def _table_changed(self) -> None:
        if self.closed:
            return
        if self._moves != len(self.history.steps):
            self._moves, self.played_at = len(self.history.steps), self.services.clock.now()
        self.review_due.set()
        self.absence.review(self.hosting, self.title)
        self._review_proposal()
        if self.table.trouble:
            self._troubled.set()
        if not self.table.busy:
            self._update_directory()

    async def _amend_in_turn(self, **changes: Any) -> None:
        async with self.seating:
            await self.amend(**changes)

    def _review_proposal(self) -> None:
        """It stays stored until its move is, so that a restart between the two loses nothing."""
        proposal, game = self.hosting.proposal, self.history.game
        if proposal is None or self._closing_proposal:
            return
        agreed, months = self.hosting.agreed_length, months_of(game)
        if months is None or months == max(proposal.months, game.chapter):
            self._closing_proposal = True
            self.services.tasks.start(self._close_proposal())
        elif agreed and self.table.agreement != agreement(game, agreed):
            self.table.agree(agreement(game, agreed))

    async def _close_proposal(self) -> None:
        try:
            await self._amend_in_turn(proposal=None)
        finally:
            self._closing_proposal = False

    def _update_directory(self) -> None:
        prompt, game = self.table.prompt, self.history.game
        # Every lobby is redrawn for a change, so the leader's score is brought up to date only now and then.
        standing = (game.progress(), game.over, game.leaders() if self._accounts else game.scores())
        state = (prompt and prompt.seat, standing, self.setup, self.hosting, self.absence.timing)
        if state != self._listed_state and not self.closed:
            self._listed_state = state
            self.services.directory.put(self.summary())

    async def _run_table(self) -> None:
        while True:
            try:
                await self.table.run()
            except Exception:
                log.exception("table %d failed", self.id)
                self.table.halt(StoreError("something went wrong on the server, which will try again"))

    async def _keep_retrying(self) -> None:
        while await self._troubled.wait():
            await asyncio.sleep(_RETRY_SECONDS)
            self._troubled.clear()
            self.table.retry()
