"""One table on the server: its game, the people at it, and their chat."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from paytable.core.records.history import History
from paytable.core.records.setup import Setup
from paytable.core.table.store import StoreError
from paytable.core.table.table import Table
from paytable.core.table.viewer import Viewer
from paytable.core.text.checks import strip_unsafe
from paytable.saves.hosted import CHAT_KEPT, ChatLine, Hosting
from paytable.server.limits import Refused
from paytable.server.storage import GameStore
from paytable.server.tables.absence import Absence

if TYPE_CHECKING:
    from paytable.server.tables.lobby import Lobby

_AI_REST = 0.15  # seconds; an all-AI table watched at `instant` would otherwise take a whole core
_RETRY_SECONDS = 3

log = logging.getLogger(__name__)


class Room:
    def __init__(self, lobby: "Lobby", game_id: int, hosting: Hosting, history: History, chat: list[ChatLine]) -> None:
        self.lobby = lobby
        self.id = game_id
        self.hosting = hosting
        self.history = history
        self.store = GameStore(lobby.storage, game_id)
        self.table = Table(history, self.store, think=lobby.thinkers.think, rest=_AI_REST)
        self.chat = deque(chat, CHAT_KEPT)
        self.absence = Absence(self)
        self.seating = asyncio.Lock()
        self.listeners: set[Callable[[], object]] = set()
        """Told when the seats, the chat or who is present changes."""
        self.closed = False
        self._sitters: dict[Viewer, int] = {}  # each screen's account, the newest screen last
        self._running: list[asyncio.Task[Any]] = []
        self._troubled = asyncio.Event()
        self._lobby_state: object = None

    @property
    def setup(self) -> Setup:
        return self.history.setup

    @property
    def title(self) -> str:
        return self.setup.title or f"{self.setup.kind.title} #{self.id}"

    @property
    def creator_name(self) -> str:
        return self.lobby.name_of(self.hosting.creator or 0)

    @property
    def open_seats(self) -> list[int]:
        unheld = [seat for seat in sorted(self.setup.people) if self.hosting.holders[seat] is None]
        return [] if self.history.game.over else unheld

    @property
    def watchers(self) -> set[int]:
        return {account for account in self._sitters.values() if account not in self.hosting.holders}

    def seats_of(self, account: int) -> frozenset[int]:
        return frozenset(seat for seat, holder in enumerate(self.hosting.holders) if holder == account)

    def belongs_to(self, account: int) -> bool:
        return account == self.hosting.creator or account in self.hosting.holders

    def waits_for(self, account: int) -> bool:
        return self.table.prompt is not None and self.hosting.holders[self.table.prompt.seat] == account

    def may_cover(self, account: int, seat: int) -> bool:
        """Whether they may hand this seat to an AI. The creator may, and for the creator's own, any player."""
        creator = self.hosting.creator
        return account == creator or (account in self.hosting.holders and self.hosting.holders[seat] == creator)

    def run(self, *, restarted: bool = False) -> None:
        if self.hosting.started and not self._running:
            self.table.sit(Viewer(frozenset(), self._table_changed, watching=False))
            works = [self._run_table, self._keep_retrying]
            if restarted:
                works.insert(0, self.absence.after_restart)  # first, so that nobody is away when the table starts
            self._running = [self.lobby.tasks.start(work()) for work in works]

    def halt(self) -> None:
        """Nothing more is played."""
        self.absence.stop()
        for task in self._running:
            task.cancel()

    def close(self) -> None:
        self.closed = True
        self.halt()
        self.changed()

    async def amend(self, **changes: Any) -> None:
        """Change how it is hosted, once that is saved. Hold `seating` meanwhile."""
        hosting, storage = replace(self.hosting, **changes), self.lobby.storage
        await storage.do(storage.tables.set_hosting, self.id, hosting)
        self.hosting = hosting
        self.changed()

    def arrive(self, account: int, viewer: Viewer) -> None:
        """The newest screen gets the account's seats, so a dead connection never stands in the way of a new one."""
        self._sitters.pop(viewer, None)
        self._sitters[viewer] = account
        self.reclaim_seats(account)
        self.changed()

    def depart(self, viewer: Viewer) -> None:
        self._sitters.pop(viewer, None)
        self.changed()

    def reclaim_seats(self, account: int) -> None:
        """A sign of life: take back whatever seats the turn timer gave to an AI."""
        if covered := self.seats_of(account) & self.table.covered.keys():
            for seat in covered:
                del self.table.covered[seat]
            self.table.refresh()

    def say(self, account: int, text: str) -> None:
        limits, text = self.lobby.limits, strip_unsafe(text).strip()
        if len(text) > limits.chat_length:
            raise Refused(f"a message can have at most {limits.chat_length} characters")
        if not text:
            return
        if not self.lobby.chatter.take(account):
            raise Refused(f"you can send at most {limits.chat_lines} messages a minute")
        said = ChatLine(len(self.history.steps), self.lobby.name_of(account), text)
        self.chat.append(said)
        self._tell_listeners()  # before it is stored: a slow disk never delays chat
        self.lobby.tasks.start(self.lobby.storage.do(self.lobby.storage.tables.add_chat, self.id, said))

    def changed(self) -> None:
        """Who holds the seats, or who is here, has changed."""
        newest = {account: viewer for viewer, account in self._sitters.items()}
        for viewer, account in self._sitters.items():
            viewer.seats = self.seats_of(account) if newest[account] is viewer else frozenset()
        self.table.refresh()
        self._tell_listeners()
        self.lobby.changed()

    def _tell_listeners(self) -> None:
        for listener in list(self.listeners):
            listener()

    def _table_changed(self) -> None:
        if self.closed:
            return
        self.absence.review()
        if self.table.trouble:
            self._troubled.set()
        prompt, game = self.table.prompt, self.history.game
        state = (prompt and prompt.seat, game.chapter, game.over, self.setup)
        if not self.table.busy and state != self._lobby_state:
            self._lobby_state = state
            self.lobby.changed()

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
