"""The order in which a player is taken to the tables that need them: turns first, then questions."""

from paytable.saves.table_summary import TableSummary
from paytable.server.player import Player


def first_stop(player: Player) -> TableSummary | None:
    """Where signing in leads."""
    return player.table_to_land_at() or next(iter(_with_a_question(player)), None)


def next_stop(player: Player, after: int | None = None) -> TableSummary | None:
    """Any but the one that they are at."""
    return player.next_table(after) or next((table for table in _with_a_question(player) if table.id != after), None)


def _with_a_question(player: Player) -> list[TableSummary]:
    me = player.id
    return [
        table
        for table in player.lobby.directory
        if not table.over and (table.hosting.is_invited(me) or (table.hosting.requests and table.hosting.creator == me))
    ]
