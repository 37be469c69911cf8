"""The order in which a player is taken to the tables that need them: turns first, then questions."""

from paytable.saves.table_summary import TableSummary
from paytable.server.player import Player


def first_stop(player: Player) -> TableSummary | None:
    """Where signing in leads."""
    return player.table_to_land_at() or next(iter(_with_a_question(player)), None)


def next_stop(player: Player, after: int | None = None) -> TableSummary | None:
    """Any but the one that they are at."""
    return player.next_table(after) or next((table for table in _with_a_question(player) if table.id != after), None)


def needs(table: TableSummary, account: int) -> bool:
    return table.needs(account) or waits_to_be_started_by(table, account)


def waits_to_be_started_by(table: TableSummary, account: int) -> bool:
    """By post, its creator is unlikely to be looking when the last guest sits down."""
    hosting = table.hosting
    is_gathering = hosting.by_post and not hosting.started and hosting.creator == account
    return is_gathering and not (table.open_seats or hosting.invitations)


def _with_a_question(player: Player) -> list[TableSummary]:
    me = player.id
    return [table for table in player.lobby.directory if needs(table, me) and _has_a_question(table, me)]


def _has_a_question(table: TableSummary, account: int) -> bool:
    return table.awaited_account != account or bool(table.hosting.requests and table.hosting.creator == account)
