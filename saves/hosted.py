"""The server's tables: who holds which seat of a saved game, and what they have said."""

import sqlite3
from collections.abc import Callable, Iterable, Set
from typing import Annotated

import msgspec
from msgspec import Struct

from paytable.core.payday.rules.options import MAX_MONTHS
from paytable.core.records.history import History
from paytable.saves.database import Database
from paytable.saves.library import Library, insert_game
from paytable.saves.paths import server_dir
from paytable.saves.schema import SERVER_MIGRATIONS
from paytable.saves.secrets import new_code
from paytable.saves.turn import LAST_SAVE, Sitting, StoredTurn, Turn

CHAT_KEPT = 200

_HOSTING = "SELECT CAST(hosting AS TEXT) FROM hosted WHERE game_id = ?"

Enclosure = Callable[[sqlite3.Connection, int], None]
"""More to write about the table with this ID, in the transaction that saves it."""


class Proposal(Struct, frozen=True):
    """A new length for the game."""

    months: Annotated[int, msgspec.Meta(ge=1, le=MAX_MONTHS)]
    accepted: Annotated[tuple[int, ...], msgspec.Meta(min_length=1)]
    """The accounts that have said yes, starting with the one that proposed it."""

    @property
    def by(self) -> int:
        return self.accepted[0]


class Booking(Struct, frozen=True):
    """A seat, and the account that has been invited to it or has asked for it."""

    seat: int
    account: int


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
    proposal: Proposal | None = None
    by_post: bool = False
    clock_days: int = 0
    """Days for a sitting; 0 for no limit."""
    watchers_talk: bool = True
    is_rematch: bool = False
    """It starts by itself once everyone has accepted."""

    sitting: Sitting | None = None
    """Not kept at a live table with no clock for days, while its player is there."""
    missed: tuple[int, ...] = ()
    """The seats whose clock has run out since a person last moved or came to the table."""
    paused: bool = False
    """The clock for days is stopped, because every person has missed a sitting."""
    stall_told: bool = False
    result_told: bool = False
    news: str = ""
    """A sentence for the creator, until they have been at the table."""

    invitations: tuple[Booking, ...] = ()
    requests: tuple[Booking, ...] = ()
    declined: tuple[int, ...] = ()
    """The accounts that have said no to an invitation."""
    turned_away: tuple[int, ...] = ()
    """The accounts whose request the creator has refused."""
    reopened: tuple[int, ...] = ()
    """The seats that have been given up or opened since the start."""
    former: tuple[int, ...] = ()
    """The accounts that have held a seat during the game, and hold none now."""
    chat_from: dict[int, float] = {}
    """For each account that joined after the start, the time of the last line of chat that is not theirs to read."""

    @property
    def yet_to_accept(self) -> list[int]:
        """The accounts that the proposal is waiting for."""
        return [holder for holder in self.players if self.proposal and holder not in self.proposal.accepted]

    @property
    def agreed_length(self) -> int | None:
        """The proposal's months, once everyone who holds a seat has accepted them."""
        held = any(holder is not None for holder in self.holders)
        return self.proposal.months if self.proposal and held and not self.yet_to_accept else None

    def seats_of(self, account: int) -> frozenset[int]:
        return frozenset(seat for seat, holder in enumerate(self.holders) if holder == account)

    def belongs_to(self, account: int) -> bool:
        return account == self.creator or account in self.holders

    def concerns(self, account: int) -> bool:
        """Whether it is in their lobby, even if it is private or finished."""
        return self.belongs_to(account) or account in self.former or self.is_invited(account) or self.has_asked(account)

    @property
    def players(self) -> list[int]:
        """The accounts that hold a seat, each once."""
        return list(dict.fromkeys(holder for holder in self.holders if holder is not None))

    def invited_to(self, seat: int) -> int | None:
        return next((each.account for each in self.invitations if each.seat == seat), None)

    def is_invited(self, account: int) -> bool:
        return any(each.account == account for each in self.invitations)

    def has_asked(self, account: int) -> bool:
        return any(each.account == account for each in self.requests)

    def unheld(self, seats: Iterable[int]) -> list[int]:
        """Those that are neither held nor reserved."""
        return [seat for seat in seats if self.holders[seat] is None and self.invited_to(seat) is None]

    def heir(self, gone: Set[int]) -> int | None:
        """Who is to run the table, if its creator is among those who have gone."""
        staying = (holder for holder in self.holders if holder is not None and holder not in gone)
        return next(staying, None) if self.creator in gone else None


class ChatLine(Struct, frozen=True):
    at: int
    """How many moves had been made."""
    name: str
    text: str
    sent_at: float | None = None
    """Later for each line of a table than for the one before. None for a line from before times were kept."""


def server_database() -> Database:
    return Database(server_dir() / "server.db", SERVER_MIGRATIONS)


class HostedTables(Library):
    def host(self, history: History, hosting: Hosting, enclosure: Enclosure | None = None) -> int:
        with self.database.writing() as db:
            game_id = insert_game(db, history)
            db.execute(
                "INSERT INTO hosted (game_id, hosting) VALUES (?, ?)", (game_id, msgspec.json.encode(hosting).decode())
            )
            _write_turn(db, game_id, history)
            if enclosure:
                enclosure(db, game_id)
        return game_id

    def hosting(self, game_id: int) -> Hosting:
        """Raises msgspec.DecodeError if the row is garbled."""
        ((text,),) = self.database.rows(_HOSTING, game_id)
        return msgspec.json.decode(text, type=Hosting)

    def set_turn(self, game_id: int, history: History) -> None:
        """`history` must be the game as it is stored."""
        with self.database.writing() as db:
            _write_turn(db, game_id, history)

    def set_hosting(self, game_id: int, hosting: Hosting, enclosure: Enclosure | None = None) -> None:
        with self.database.writing() as db:
            db.execute(
                "UPDATE hosted SET hosting = ? WHERE game_id = ?", (msgspec.json.encode(hosting).decode(), game_id)
            )
            if enclosure:
                enclosure(db, game_id)

    def chat(self, game_id: int) -> list[ChatLine]:
        rows = self.database.rows(
            "SELECT at, name, text, CAST(sent_at AS REAL) FROM chat WHERE game_id = ? ORDER BY id", game_id
        )
        return [ChatLine(*row) for row in rows]

    def add_chat(self, game_id: int, said: ChatLine) -> None:
        with self.database.writing() as db:
            db.execute(
                "INSERT INTO chat (game_id, at, name, text, sent_at) VALUES (?, ?, ?, ?, ?)",
                (game_id, said.at, said.name, said.text, said.sent_at),
            )
            oldest = "SELECT id FROM chat WHERE game_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?"
            db.execute(f"DELETE FROM chat WHERE id IN ({oldest})", (game_id, CHAT_KEPT))


def _write_turn(db: sqlite3.Connection, game_id: int, history: History) -> None:
    (text,) = db.execute(_HOSTING, (game_id,)).fetchone()
    last_save = db.execute(f"SELECT {LAST_SAVE} FROM games WHERE id = ?", (game_id,)).fetchone()
    keys = msgspec.json.decode(text)
    keys |= msgspec.to_builtins(StoredTurn(Turn.of(history, by_post=bool(keys.get("by_post"))), last_save))
    db.execute("UPDATE hosted SET hosting = ? WHERE game_id = ?", (msgspec.json.encode(keys).decode(), game_id))
