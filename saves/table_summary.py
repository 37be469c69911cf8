"""How a table is hosted, and all else that the lobby knows of it without replaying its game."""

from collections.abc import Iterable, Set

import msgspec
from msgspec import Struct

from paytable.core.records.history import History
from paytable.core.registry import kind_of
from paytable.core.table.autoplay import Autoplay, think_in_thread
from paytable.core.table.store import summarize
from paytable.saves.secrets import new_code


class Hosting(Struct, frozen=True, kw_only=True):
    creator: int | None
    """An account; None for a shared campaign until someone sits down."""
    holders: tuple[int | None, ...]
    """For each seat, its account; None for an AI's seat or an open one."""
    code: str = msgspec.field(default_factory=lambda: new_code(2))
    private: bool = False
    hints: bool = True
    timer: int = 0
    """Seconds for a decision; 0 for no limit."""
    started: bool = False
    shared: bool = False
    """It began as a local game, whose seats keep their names."""
    closed: bool = False
    """Gone from the lobby. The host can still export it."""
    rematch: int | None = None

    def seats_of(self, account: int) -> frozenset[int]:
        return frozenset(seat for seat, holder in enumerate(self.holders) if holder == account)

    def belongs_to(self, account: int) -> bool:
        return account == self.creator or account in self.holders

    def unheld(self, seats: Iterable[int]) -> list[int]:
        return [seat for seat in seats if self.holders[seat] is None]

    def heir(self, gone: Set[int]) -> int | None:
        """Who is to run the table, if its creator is among those who have gone."""
        staying = (holder for holder in self.holders if holder is not None and holder not in gone)
        return next(staying, None) if self.creator in gone else None


class Turn(Struct, frozen=True):
    """Who plays a game's seats, and whom it waits for while nobody is at the table."""

    people: tuple[int, ...]
    """The seats that are meant for a person."""
    played_by_ai: tuple[int, ...]
    awaited: int | None
    plays_on: bool
    """Whether standing orders or an AI have moves to make before any person is needed."""

    @classmethod
    def of(cls, history: History) -> "Turn":
        setup, game = history.setup, history.game
        played_by_ai = tuple(number for number, seat in enumerate(setup.seats) if seat.level)
        awaited = Autoplay(history, frozenset(), {}, think_in_thread).person_to_ask()
        has_a_person = any(seat not in played_by_ai and not game.is_out(seat) for seat in setup.people)
        plays_on = awaited is None and has_a_person and not game.over
        return cls(tuple(sorted(setup.people)), played_by_ai, awaited, plays_on)


class TableSummary(Struct, frozen=True):
    id: int
    hosting: Hosting
    game: str
    own_title: str
    names: tuple[str, ...]
    progress: str
    over: bool
    turn: Turn
    on_the_clock: bool = False

    @classmethod
    def of(cls, game_id: int, hosting: Hosting, history: History) -> "TableSummary":
        setup, game = history.setup, history.game
        names, progress = tuple(seat.name for seat in setup.seats), summarize(setup, game).progress
        return cls(game_id, hosting, setup.game, setup.title, names, progress, game.over, Turn.of(history))

    @property
    def title(self) -> str:
        return title_of(self.id, self.game, self.own_title)

    @property
    def open_seats(self) -> list[int]:
        return [] if self.over else self.hosting.unheld(self.turn.people)

    @property
    def awaited_seat(self) -> int | None:
        return self.turn.awaited if self.hosting.started else None

    @property
    def awaited_account(self) -> int | None:
        return None if self.awaited_seat is None else self.hosting.holders[self.awaited_seat]


def title_of(table_id: int, game: str, own_title: str) -> str:
    return own_title or f"{kind_of(game).title} #{table_id}"
