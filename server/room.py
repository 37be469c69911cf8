"""One table on the server: its game, the people at it, and their chat."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from paytable.core.history import History
from paytable.core.setup import Setup
from paytable.core.table.table import Table
from paytable.core.table.viewer import Viewer
from paytable.core.text import strip_unsafe
from paytable.saves.hosted import CHAT_KEPT, ChatLine, Hosting
from paytable.server.absence import Absence
from paytable.server.limits import Refused
from paytable.server.storage import GameStore

if TYPE_CHECKING:
    from paytable.server.hall import Hall

_AI_REST = 0.15  # seconds; an all-AI table watched at `instant` would otherwise take a whole core
_RETRY_SECONDS = 3


class Room:
    def __init__(self, hall: "Hall", game_id: int, hosting: Hosting, history: History, chat: list[ChatLine]) -> None:
        self.hall = hall
        self.id = game_id
        self.hosting = hosting
        self.history = history
        self.store = GameStore(hall.storage, game_id)
        self.table = Table(history, self.store, think=hall.thinkers.think, rest=_AI_REST)
        self.chat = deque(chat, CHAT_KEPT)
        self.absence = Absence(self, restarted=hosting.started)
        self.seating = asyncio.Lock()
        self.listeners: set[Callable[[], object]] = set()
        """Told when the seats, the chat or who is present changes."""
        self.closed = False
        self.rematch: Room | None = None
        self._sitters: dict[Viewer, int] = {}
        self._playing: dict[int, Viewer] = {}  # for each account, the one of its screens that holds its seats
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

    def run(self) -> None:
        if self.hosting.started and not self._running:
            self.table.sit(Viewer(frozenset(), self._table_changed, watching=False))
            self._running = [self.hall.tasks.start(work) for work in (self.table.run(), self._keep_retrying())]

    def close(self) -> None:
        self.closed = True
        self.absence.stop()
        for task in self._running:
            task.cancel()
        self.changed()

    def arrive(self, account: int, viewer: Viewer) -> None:
        """The newest screen gets the account's seats, so a dead connection never stands in the way of a new one."""
        self._sitters[viewer] = account
        self._playing[account] = viewer
        self.stir(account)
        self.changed()

    def depart(self, viewer: Viewer) -> None:
        account = self._sitters.pop(viewer, None)
        if account is not None and self._playing.get(account) is viewer:
            del self._playing[account]
        self.changed()

    def stir(self, account: int) -> None:
        """A sign of life: take back whatever seats the turn timer gave to an AI."""
        if covered := self.seats_of(account) & self.table.covered.keys():
            for seat in covered:
                del self.table.covered[seat]
            self.table.refresh()

    def say(self, account: int, text: str) -> None:
        limits, text = self.hall.limits, strip_unsafe(text).strip()
        if len(text) > limits.chat_length:
            raise Refused(f"a message can have at most {limits.chat_length} characters")
        if not text:
            return
        if not self.hall.chatter.take(account):
            raise Refused(f"you can send at most {limits.chat_lines} messages a minute")
        said = ChatLine(len(self.history.steps), self.hall.name_of(account), text)
        self.chat.append(said)
        self._tell_listeners()  # before it is stored: a slow disk never delays chat
        self.hall.tasks.start(self.hall.storage.do(self.hall.storage.tables.add_chat, self.id, said))

    def changed(self) -> None:
        """Who holds the seats, or who is here, has changed."""
        for viewer, account in self._sitters.items():
            viewer.seats = self.seats_of(account) if self._playing.get(account) is viewer else frozenset()
        self.table.refresh()
        self._tell_listeners()
        self.hall.changed()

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
            self.hall.changed()

    async def _keep_retrying(self) -> None:
        while await self._troubled.wait():
            await asyncio.sleep(_RETRY_SECONDS)
            self._troubled.clear()
            self.table.retry()
