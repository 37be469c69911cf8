"""How much of each table's moves and chat each player has seen."""

from collections.abc import Mapping

from msgspec import Struct

from paytable.saves.database import Database

_VISITS = "SELECT account_id, CAST(moves_seen AS INTEGER), CAST(chat_seen AS REAL) FROM visits WHERE game_id = ?"
_UNREAD = """
    SELECT count(*) FROM chat
    WHERE game_id = :table AND name != (SELECT name FROM accounts WHERE id = :account) AND sent_at > :since
      AND sent_at > (SELECT total(chat_seen) FROM visits WHERE game_id = :table AND account_id = :account)"""


class Visit(Struct, frozen=True):
    moves_seen: int = 0
    chat_seen: float = 0
    """The time of the last line that they have read."""


class Visits:
    def __init__(self, database: Database) -> None:
        self._database = database

    def to(self, table_id: int) -> dict[int, Visit]:
        """By account."""
        return {account: Visit(moves, chat) for account, moves, chat in self._database.rows(_VISITS, table_id)}

    def note(self, table_id: int, account: int, visit: Visit) -> None:
        with self._database.writing() as db:
            db.execute(
                "REPLACE INTO visits (game_id, account_id, moves_seen, chat_seen)"
                " SELECT id, ?, ?, ? FROM games WHERE id = ?",  # the table may just have been deleted
                (account, visit.moves_seen, visit.chat_seen, table_id),
            )

    def unread(self, readable_from: Mapping[tuple[int, int], float]) -> dict[tuple[int, int], int]:
        """For each account and table, how many lines others have said that they may read and have not."""
        with self._database.reading() as db:
            return {
                (account, table): db.execute(_UNREAD, {"account": account, "table": table, "since": since}).fetchone()[
                    0
                ]
                for (account, table), since in readable_from.items()
            }
