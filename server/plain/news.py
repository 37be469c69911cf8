"""Word of tables that the player is not listening to."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from paytable.saves.table_summary import TableSummary
from paytable.server.plain.visit import Visit
from paytable.server.plain.wording import headline
from paytable.server.player import Player
from paytable.server.tables.rounds import needs
from paytable.server.tables.wording import table_need

Facts = dict[object, str]
"""What to say of each, when it becomes true."""


def news_of_tables(visit: Visit, here: int | None = None) -> AbstractContextManager[None]:
    """For the lobby, or for someone at the table `here`."""

    def facts() -> Facts:
        player, found = visit.player, Facts()
        game_is_over = (current := player.lobby.directory.get(here)) and current.over
        for table in player.lobby.directory:
            is_told_here = table.id == here or (game_is_over and table.hosting.is_rematch)
            if needs(table, player.id) and not is_told_here:
                found["needed", table.id] = f"{_need(table, player)}. Type next to go there."
            if here is None and player.unread(table.id):
                found["chat", table.id] = f'There is unread chat at "{table.title}".'
        return found

    return _telling(visit, facts)


def news_of_turns(visit: Visit, here: int) -> AbstractContextManager[None]:
    """For someone who has turned from a game to its seats."""

    def facts() -> Facts:
        table = visit.player.lobby.directory.get(here)
        is_awaited = table and table.awaited_account == visit.player.id
        return {"turn": "It is your turn. Type back to play it."} if is_awaited else {}

    return _telling(visit, facts)


@contextmanager
def _telling(visit: Visit, facts: Callable[[], Facts]) -> Iterator[None]:
    known, listeners = facts(), visit.player.lobby.directory.listeners

    def tell() -> None:
        nonlocal known
        before, known = known, facts()
        visit.talk.say(*(text for fact, text in known.items() if fact not in before))

    listeners.add(tell)
    try:
        yield
    finally:
        listeners.discard(tell)


def _need(table: TableSummary, player: Player) -> str:
    me, lobby = player.id, player.lobby
    why = "" if table.awaited_account == me else f": {table_need(table, me, lobby.clock, lobby.presence)}"
    return headline(table, me) + why
