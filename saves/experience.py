"""What a player has played before, so that they are not taught it."""

from collections.abc import Iterator
from contextlib import suppress

import msgspec

from paytable.core.errors import PaytableError
from paytable.core.records.setup import Setup
from paytable.saves.database import Database

_LATEST = 200  # games; enough to meet every set of rules that someone still plays
_FINISHED = "SELECT CAST(setup AS TEXT) FROM games JOIN setups ON game_id = id WHERE over {} ORDER BY id DESC LIMIT ?"
_WITH_A_SEAT = """AND id IN (
    SELECT game_id FROM hosted, json_each(CASE WHEN json_valid(hosting) THEN hosting END, '$.holders')
    WHERE value = ?)"""


def finished_setups(database: Database, account: int | None = None) -> list[Setup]:
    """Of games that a person played to the end; on a server, that account. Raises StoreError."""
    if account is None:
        rows = database.rows(_FINISHED.format(""), _LATEST)
    else:
        rows = database.rows(_FINISHED.format(_WITH_A_SEAT), account, _LATEST)
    return [setup for (text,) in rows for setup in _if_sound(text) if setup.people]


def _if_sound(text: str) -> Iterator[Setup]:
    with suppress(PaytableError, msgspec.DecodeError, TypeError):
        setup = msgspec.json.decode(text, type=Setup)
        setup.start()
        yield setup
