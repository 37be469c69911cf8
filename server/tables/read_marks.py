"""Who may read which of a table's chat, and how much of it and of the game each player has seen."""

from collections import deque

from msgspec.structs import replace

from paytable.saves.hosted import ChatLine, Hosting
from paytable.saves.visits import Visit
from paytable.server.tables.services import Services

_MOMENT = 0.001  # seconds


class ReadMarks:
    def __init__(self, services: Services, table_id: int, chat: deque[ChatLine], visits: dict[int, Visit]) -> None:
        self.visits = visits
        self._services = services
        self._table_id = table_id
        self._chat = chat
        self._watching_from: dict[int, float] = {}

    @property
    def last_said_at(self) -> float:
        return (self._chat[-1].sent_at or 0) if self._chat else 0

    def readable(self, hosting: Hosting, account: int) -> list[ChatLine]:
        if hosting.belongs_to(account):
            since = hosting.chat_from.get(account, -1)
        else:
            since = self._watching_from.setdefault(account, self.last_said_at)
        return [said for said in self._chat if (said.sent_at or 0) > since]

    def unread(self, hosting: Hosting, account: int) -> list[ChatLine]:
        seen, name = self.visits.get(account, Visit()).chat_seen, self._services.presence.name_of(account)
        return [said for said in self.readable(hosting, account) if (said.sent_at or 0) > seen and said.name != name]

    def add(self, hosting: Hosting, account: int, moves: int, text: str) -> None:
        services = self._services
        self._watching_from.setdefault(account, self.last_said_at)
        sent_at = max(services.clock.now(), self.last_said_at + _MOMENT)  # even if the clock has been set back
        said = ChatLine(moves, services.presence.name_of(account), text, sent_at)
        self._chat.append(said)
        services.tasks.start(self._store_line(said, {*hosting.players, hosting.creator or account} - {account}))

    def mark_chat_read(self, hosting: Hosting, account: int) -> None:
        if self.unread(hosting, account):
            self._note(hosting, account, replace(self.visits.get(account, Visit()), chat_seen=self.last_said_at))

    def mark_moves_seen(self, hosting: Hosting, account: int, moves: int) -> None:
        visit = self.visits.get(account)
        if visit is None or moves > visit.moves_seen:
            self._note(hosting, account, replace(visit or Visit(), moves_seen=moves))

    def _note(self, hosting: Hosting, account: int, visit: Visit) -> None:
        self.visits[account] = visit
        if hosting.concerns(account):  # nothing is kept about a passer-by
            self._services.tasks.start(self._store_visit(account, visit))

    async def _store_line(self, said: ChatLine, readers: set[int]) -> None:
        storage = self._services.storage
        await storage.do(storage.tables.add_chat, self._table_id, said)
        await self._services.unread.count_for(readers, self._table_id)

    async def _store_visit(self, account: int, visit: Visit) -> None:
        storage = self._services.storage
        await storage.do(storage.visits.note, self._table_id, account, visit)
        await self._services.unread.count_for([account], self._table_id)
