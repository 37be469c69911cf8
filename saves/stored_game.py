"""One game as a database or a backup holds it, which may be damaged."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import msgspec

from paytable.core.errors import PaytableError
from paytable.core.records.history import History, MadeMove
from paytable.core.records.record import check_rules_version
from paytable.core.records.setup import Setup
from paytable.core.table.store import Summary, summarize
from paytable.saves.server_rows import ChatRow, HostedRow, VisitRow


class _Marks(msgspec.Struct):
    """The parts of a set-up that tell games, and copies of one game, apart."""

    game: str
    seed: Any
    undos: tuple[int, ...] = ()
    allow_undo: bool = False


class Seating(msgspec.Struct):
    """The accounts that a hosted table names."""

    creator: int | None
    holders: tuple[int | None, ...]


@dataclass(frozen=True)
class StoredGame:
    id: int
    title: str
    count: int | None
    """How many moves the list of games says it has; None if it is not in the list."""
    played_at: float
    setup: str
    moves: str
    """Each ends in a newline. One string, as every backup compares whole libraries."""
    makers: str
    table: HostedRow | None = None
    """None for a local game."""
    chat: tuple[ChatRow, ...] = ()
    visits: tuple[VisitRow, ...] = ()

    @property
    def identity(self) -> str | None:
        """With the ID, this names a game: a database that began again gives the same IDs to other games."""
        return f"{self._marks.game}:{self._marks.seed}" if self._marks else None

    @property
    def undos(self) -> tuple[int, ...]:
        return self._marks.undos if self._marks else ()

    @property
    def allows_undo(self) -> bool:
        return bool(self._marks and self._marks.allow_undo)

    @property
    def progress(self) -> tuple[int, int]:
        """Grows with every move and every undo, whatever the clock says."""
        return len(self.undos), self.count or 0

    @property
    def made_moves(self) -> list[MadeMove]:
        return list(zip(self.moves.split("\n")[:-1], self.makers.split("\n")[:-1], strict=False))

    @property
    def fault(self) -> str | None:
        """Why it cannot be played. Replays the game, once."""
        return self.outcome if isinstance(self.outcome, str) else None

    @cached_property
    def outcome(self) -> tuple[Setup, Summary] | str:
        if self.count is None:
            return "it is missing from the list of games"
        if self.table and self.seating is None:
            return "its table is garbled"
        history = replay(self.setup, self.title, self.made_moves, self.count)
        return history if isinstance(history, str) else (history.setup, summarize(history.setup, history.game))

    @property
    def seating(self) -> Seating | None:
        try:
            return msgspec.json.decode(self.table.hosting if self.table else "", type=Seating)
        except msgspec.DecodeError:
            return None

    def is_same_game(self, other: "StoredGame") -> bool:
        """Whether one is the other at an earlier moment. Moves change only through undo."""
        in_line = self.moves.startswith(other.moves) or other.moves.startswith(self.moves)
        return self.identity == other.identity and (in_line or len(self.undos) != len(other.undos))

    def replaces(self, older: "StoredGame") -> bool:
        """Whether nothing is lost with `older` while this copy is kept."""
        if replace(older, played_at=self.played_at, chat=self.chat, visits=self.visits) == self:
            return True
        return self.is_same_game(older) and self.progress >= older.progress and not self.fault

    def with_moves(self, moves: list[MadeMove], undos: tuple[int, ...]) -> "StoredGame":
        return replace(
            self,
            count=len(moves),
            setup=json.dumps(json.loads(self.setup) | {"undos": undos}),
            moves="".join(f"{move}\n" for move, _ in moves),
            makers="".join(f"{maker}\n" for _, maker in moves),
        )

    @cached_property
    def _marks(self) -> _Marks | None:
        try:
            return msgspec.convert(json.loads(self.setup), _Marks)
        except (ValueError, msgspec.ValidationError):
            return None


def replay(setup: str, title: str, moves: Iterable[MadeMove], count: int) -> History | str:
    """The game, or else what is wrong with it."""
    try:
        data = json.loads(setup)
        check_rules_version(data["rules"])
        history = History(msgspec.convert(data | {"title": title}, Setup).checked(), moves)
    except PaytableError as error:
        return str(error)
    except (ValueError, TypeError, KeyError):
        return "its set-up is garbled"
    if len(history.steps) != count:
        return f"it should have {count} moves, but has {len(history.steps)}"
    return history
