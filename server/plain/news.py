"""Word of a player's other tables, while they are in the lobby or at a table."""

from collections.abc import Iterator
from contextlib import contextmanager

from paytable.saves.table_summary import TableSummary
from paytable.server.plain.visit import Visit
from paytable.server.plain.wording import headline
from paytable.server.tables.rounds import needs
from paytable.server.tables.wording import table_need


@contextmanager
def news_of_tables(visit: Visit, here: int | None = None) -> Iterator[None]:
    news, listeners = _News(visit, here), visit.player.lobby.directory.listeners
    listeners.add(news.tell)
    try:
        yield
    finally:
        listeners.discard(news.tell)


class _News:
    def __init__(self, visit: Visit, here: int | None) -> None:
        self._talk = visit.talk
        self._player = visit.player
        self._here = here
        self._known = self._facts()

    def tell(self) -> None:
        known, self._known = self._known, self._facts()
        self._talk.say(*(text for fact, text in self._known.items() if fact not in known))

    def _facts(self) -> dict[tuple[str, int], str]:
        player, facts = self._player, {}
        for table in player.lobby.directory:
            if table.id != self._here and needs(table, player.id):
                facts["needed", table.id] = f"{self._need(table)}. Type next to go there."
            if self._here is None and player.unread(table.id):
                facts["chat", table.id] = f'There is unread chat at "{table.title}".'
        return facts

    def _need(self, table: TableSummary) -> str:
        me, lobby = self._player.id, self._player.lobby
        why = "" if table.awaited_account == me else f": {table_need(table, me, lobby.clock, lobby.presence)}"
        return headline(table, me) + why
