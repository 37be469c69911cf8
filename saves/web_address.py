"""Where browsers reach the server, and the addresses that are made from that."""

from paytable.core.text.checks import strip_unsafe
from paytable.saves.database import Database


def web_address(database: Database) -> str:
    """As of the server's last start, with no slash at its end. Empty if it served no browsers."""
    rows = database.rows("SELECT printf('%s', web_address) FROM server")
    return strip_unsafe(rows[0][0]) if rows else ""


def set_web_address(database: Database, address: str) -> None:
    if address != web_address(database):
        with database.writing() as db:
            upsert = (
                "INSERT INTO server (id, web_address) VALUES (1, ?1) ON CONFLICT (id) DO UPDATE SET web_address = ?1"
            )
            db.execute(upsert, (address,))


def link_to(address: str, token: str) -> str:
    """A browser sends no fragment, so the token reaches no proxy's log and no preview of the link."""
    return f"{address}/#{token}"


def records_address(address: str) -> str:
    return f"{address}/records"


def table_address(address: str, table_id: int) -> str:
    return f"{address}/table/{table_id}"
