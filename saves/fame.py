"""The hall of fame in a database.

Finishing a game only lists it in `results`. It is counted when the hall is next wanted, a few games at a time, and
added to the stored totals, so that reading them takes as long for 10,000 games as for ten.
"""

import asyncio
import sqlite3
import time
import zlib
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

import msgspec

from paytable.core.table.store import StoreError
from paytable.saves.accounts import Accounts
from paytable.saves.contents import read_game
from paytable.saves.database import Database
from paytable.saves.errors import DamagedDatabase
from paytable.saves.hall import Hall
from paytable.saves.results import Result, result_of
from paytable.saves.schema import is_server
from paytable.saves.standings import Standings

T = TypeVar("T")

_SLICE = 0.02  # seconds of counting, behind which a player's move may have to wait
_MOST_IN_A_SLICE = 200
_UNREADABLE = ""  # in place of a mark
_WAITING = "SELECT game_id, moves, played_at FROM results JOIN games ON id = game_id WHERE mark IS NULL"
_COUNTED = "SELECT game_id, mark, result FROM results WHERE mark IS NOT NULL ORDER BY game_id"


class _Counted(NamedTuple):
    game_id: int
    state: tuple[object, ...]
    """Of the game when it was read."""
    mark: str
    result: Result | None


class Fame:
    """Every method raises StoreError if the database cannot be read."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._hosted = is_server(database.path)
        self._counting = asyncio.Lock()

    def standings(self, progress: Callable[[int], object] = lambda _: None) -> Standings:
        """`progress` hears how many games are still to be counted. It works even where nothing can be written."""
        while isinstance(found := self._step(insist=True), int):
            progress(found)
        return found

    async def ask(self, progress: Callable[[int], object] = lambda _: None, *, insist: bool = True) -> Standings:
        """As `standings`, leaving the loop free, and the database too between one slice and the next.

        Unless told to `insist`, it raises StoreError sooner than do work that cannot be stored.
        """
        while isinstance(found := await self._step_off_loop(insist), int):
            progress(found)
        return found

    async def at_hand(self) -> Standings | None:
        """None if they take more than one slice."""
        found = await self._step_off_loop(insist=False)
        return None if isinstance(found, int) else found

    async def _step_off_loop(self, insist: bool) -> Standings | int:
        async with self._counting:  # or a move could queue behind a slice for everyone who is asking
            return await self._database.off_loop(self._step, insist)

    def _step(self, insist: bool) -> Standings | int:
        """The standings, or else how many games are left to count."""
        with self._database.reading() as db:
            hall = _current_hall(db)
            counted = self._count_some(db) if hall is None and _has_results(db) else []
        if hall is None:
            try:
                with self._database.writing() as db:
                    if left := _enter(db, counted):
                        return left
                    hall = _read_hall(db) or _sum(self._known(db).values())
                    _write_hall(db, hall)
            except StoreError as error:
                if isinstance(error, DamagedDatabase) or not insist:
                    raise
                hall = self._in_memory()
        if not self._hosted:
            return Standings(hall)
        accounts = Accounts(self._database).all()
        return Standings(hall, {str(each.id): each.name for each in accounts if not each.removed})

    def _count_some(self, db: sqlite3.Connection) -> list[_Counted]:
        """Done while only reading, so that another terminal's moves are not kept waiting."""
        counted, deadline = [], time.monotonic() + _SLICE
        for game_id, *state in db.execute(f"{_WAITING} LIMIT {_MOST_IN_A_SLICE}").fetchall():
            counted.append(_Counted(game_id, tuple(state), *self._count(db, game_id)))
            if time.monotonic() > deadline:
                break
        return counted

    def _count(self, db: sqlite3.Connection, game_id: int) -> tuple[str, Result | None]:
        game = read_game(db, game_id, hosted=self._hosted)
        return (game and result_of(game)) or (_UNREADABLE, None)

    def _known(self, db: sqlite3.Connection) -> dict[int, tuple[str, Result | None]]:
        """A result that is garbled is worked out again."""
        return {
            game_id: (mark, result) if (result := _unpacked(packed, Result)) else self._count(db, game_id)
            for game_id, mark, packed in db.execute(_COUNTED).fetchall()
        }

    def _in_memory(self) -> Hall:
        """Where nothing can be written. The file may even be from before there was a hall."""
        with self._database.reading() as db:
            known = self._known(db) if _has_results(db) else {}
            finished = db.execute("SELECT id FROM games WHERE over ORDER BY id").fetchall()
            return _sum(known.get(game_id) or self._count(db, game_id) for (game_id,) in finished)


def _current_hall(db: sqlite3.Connection) -> Hall | None:
    if not _has_results(db) or db.execute(_WAITING).fetchone():
        return None
    return _read_hall(db) if db.execute("SELECT 1 FROM results").fetchone() else Hall()


def _enter(db: sqlite3.Connection, counted: Iterable[_Counted]) -> int:
    """Returns how many games are still waiting."""
    hall = _read_hall(db)
    for game_id, state, mark, result in counted:
        if db.execute(f"{_WAITING} AND game_id = ?", (game_id,)).fetchone() != (game_id, *state):
            continue  # another terminal has counted it, or changed it
        copy = result and db.execute("SELECT min(game_id) FROM results WHERE mark = ?", (mark,)).fetchone()[0]
        if hall and not copy:
            hall.add(result)
        elif copy and copy > game_id:
            hall = None  # it takes the place of that copy
        db.execute("UPDATE results SET mark = ?, result = ? WHERE game_id = ?", (mark, _packed(result), game_id))
    _write_hall(db, hall)
    left: int = db.execute("SELECT count(*) FROM results WHERE mark IS NULL").fetchone()[0]
    return left if db.execute(_WAITING).fetchone() else 0  # a row that has lost its game would wait for ever


def _sum(counted: Iterable[tuple[str, Result | None]]) -> Hall:
    """Of several copies of a game, the first counts."""
    hall, seen = Hall(), set()
    for mark, result in counted:
        if result is None or mark not in seen:
            seen.add(mark)
            hall.add(result)
    return hall


def _has_results(db: sqlite3.Connection) -> bool:
    return bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = 'results'").fetchone())


def _read_hall(db: sqlite3.Connection) -> Hall | None:
    row = db.execute("SELECT totals FROM hall").fetchone()
    return _unpacked(row[0], Hall) if row else None


def _write_hall(db: sqlite3.Connection, hall: Hall | None) -> None:
    db.execute("DELETE FROM hall")
    if hall:
        db.execute("INSERT INTO hall VALUES (1, ?)", (_packed(hall),))


def _packed(value: Hall | Result | None) -> bytes | None:
    """JSON holds sums of any size, as a column would not. zlib's checksum shows damage that SQLite cannot see."""
    return None if value is None else zlib.compress(msgspec.json.encode(value), 1)


def _unpacked(packed: bytes, shape: type[T]) -> T | None:
    try:
        return msgspec.json.decode(zlib.decompress(packed), type=shape)
    except (zlib.error, TypeError, msgspec.DecodeError):
        return None
