"""What the host's commands leave in the server's database, apart from their changes to accounts."""

from msgspec.structs import replace

from paytable.core.errors import PaytableError
from paytable.core.records.history import History
from paytable.core.text.checks import check_text, strip_unsafe
from paytable.saves.database import Database
from paytable.saves.library import MAX_ID

NOTICE_CELLS = 200


def host_notice(database: Database) -> str:
    """Empty if there is none."""
    rows = database.rows("SELECT printf('%s', notice) FROM server")
    return strip_unsafe(rows[0][0]) if rows else ""


def set_host_notice(database: Database, text: str) -> None:
    """An empty text takes the notice down. Raises BadSetup for one that cannot be shown."""
    if text:
        check_text(text, "notice", NOTICE_CELLS)
    with database.writing() as db:
        db.execute("INSERT INTO server (id, notice) VALUES (1, ?1) ON CONFLICT (id) DO UPDATE SET notice = ?1", (text,))


def closed_by_host(database: Database) -> set[int]:
    return {game_id for (game_id,) in database.rows("SELECT game_id FROM hosted WHERE closed_by_host")}


def order_closed(database: Database, game_id: int) -> None:
    """The server closes the table within a second, or when it next starts."""
    with database.writing() as db:
        order = "UPDATE hosted SET closed_by_host = 1 WHERE game_id = ?"
        if not (0 < game_id <= MAX_ID and db.execute(order, (game_id,)).rowcount):
            raise PaytableError(f"there is no table {game_id}; `paytable host tables` lists them")
        db.execute("DELETE FROM outbox WHERE game_id = ?", (game_id,))


def remember_undo(database: Database, game_id: int) -> None:
    """This game allowed undo before it was shared. No game on the server does."""
    with database.writing() as db:
        db.execute("UPDATE hosted SET undo_before_sharing = 1 WHERE game_id = ?", (game_id,))


def with_undo_restored(database: Database, game_id: int, history: History) -> History:
    if database.rows("SELECT 1 FROM hosted WHERE game_id = ? AND undo_before_sharing", game_id):
        history.setup = replace(history.setup, allow_undo=True)
    return history
