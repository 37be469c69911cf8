"""How far someone has got with practice: in a file at a keyboard, and with their account on a server."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from paytable.core.errors import BadFile
from paytable.core.text.files import write_text
from paytable.saves.database import Database

_Count = Annotated[int, Meta(ge=0)]
_STORED = "SELECT CAST(practice AS BLOB) FROM accounts WHERE id = ?"


class Card(Struct, omit_defaults=True):
    """One puzzle. It names a position and holds none, so a game that is deleted leaves nothing behind."""

    game: _Count
    """A saved game's ID; 0 for a seeded puzzle."""
    at: _Count
    """How many moves came before the decision; or the seeded puzzle's number."""
    mark: int = 0
    """A checksum of the game, as an ID may come to mean another after a recovery."""
    cost: float = 0
    due: float | None = None
    """When it comes back, if it has been missed."""
    streak: _Count = 0
    """Right answers since then."""
    learned: bool = False

    @property
    def key(self) -> tuple[int, int, int]:
        return self.game, self.at, self.mark


class Searched(Struct):
    """How much of a game has been searched for puzzles."""

    version: int
    moves: _Count = 0
    done: bool = False


class Progress(Struct):
    cards: list[Card] = []
    readings: dict[int, Searched] = {}
    """By the game's ID."""
    next_seeded: _Count = 0
    learned: _Count = 0


Change = Callable[[Progress], object]


class SetAside(BadFile):
    """The file was damaged, and has been moved out of the way. The next reading starts afresh."""


def read_file(path: Path) -> Progress:
    """Raises BadFile."""
    try:
        if (progress := _parse(path.read_bytes())) is not None:
            return progress
        kept = path.replace(path.with_suffix(".damaged.json"))
    except FileNotFoundError:
        return Progress()
    except OSError as error:
        raise BadFile(f"cannot read {path}: {error.strerror}") from None
    raise SetAside(f"practice has started afresh, as {path.name} was damaged. It is kept as {kept}")


def change_file(path: Path, change: Change) -> None:
    """It is read afresh, as another terminal may have been practicing too. Raises BadFile."""
    try:
        progress = read_file(path)
    except SetAside:
        progress = Progress()
    change(progress)
    with suppress(OSError):  # writing will report it
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_text(path, msgspec.json.encode(progress).decode(), overwrite=True)


def read_account(database: Database, account: int) -> Progress:
    rows = database.rows(_STORED, account)
    return _of_account(rows[0][0] if rows else None)


def change_account(database: Database, account: int, change: Change) -> None:
    with database.writing() as db:
        row = db.execute(_STORED, (account,)).fetchone()
        change(progress := _of_account(row[0] if row else None))
        text = msgspec.json.encode(progress).decode()
        db.execute("UPDATE accounts SET practice = ? WHERE id = ? AND NOT removed", (text, account))


def _of_account(data: bytes | None) -> Progress:
    """Damage starts practice afresh: the puzzles are found again from the games."""
    return _parse(data or b"{}") or Progress()


def _parse(data: bytes) -> Progress | None:
    """None if it is damaged."""
    try:
        return msgspec.json.decode(data, type=Progress)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
