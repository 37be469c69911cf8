"""Writing a new database from what a recovery has gathered."""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from secrets import randbits

from paytable.saves.connections import connect, migrate
from paytable.saves.merging import Pick, Players
from paytable.saves.renumbering import renumbered
from paytable.saves.schema import Migration
from paytable.saves.server_rows import HostedRow, VisitRow
from paytable.saves.stored_game import StoredGame


def rebuild(
    path: Path, migrations: Sequence[Migration], picks: Sequence[Pick], last_game: int, players: Players | None
) -> None:
    path.touch(mode=0o600)
    with closing(connect(path)) as db:
        db.execute("PRAGMA fullfsync = ON")
        db.execute("BEGIN")
        migrate(db, migrations)
        db.execute(f"PRAGMA application_id = {randbits(31)}")  # the lineage: see Contents
        db.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", (last_game,))
        for pick in picks:
            _write_game(db, pick.id, pick.game)
            if players:
                _write_table(db, pick, players)
        if players:
            db.execute("INSERT INTO sqlite_sequence VALUES ('accounts', ?)", (players.last_id,))
            games = {None, *(pick.id for pick in picks)}
            _insert(db, "accounts", players.accounts.values())
            _insert(db, "keys", players.keys.values())
            _insert(db, "invite", players.invite)
            _insert(db, "outbox", (row for row in players.outbox if row.game_id in games))
            _insert(db, "server", players.server)
        db.execute("COMMIT")


def _write_game(db: sqlite3.Connection, game_id: int, game: StoredGame) -> None:
    if isinstance(game.outcome, str):
        kind, seats, summary = (game.identity or "").partition(":")[0], "", (False, "", "")
    else:
        setup, state = game.outcome
        kind, seats = setup.game, "\n".join(seat.name for seat in setup.seats)
        summary = (state.over, state.progress, state.leader)
    db.execute(
        "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?)",
        (game_id, kind, game.title, seats, game.count or 0, *summary, game.played_at, game.fault),
    )
    db.execute("INSERT INTO setups VALUES (?, ?)", (game_id, game.setup))
    moves = ((game_id, number, *move) for number, move in enumerate(game.made_moves))
    db.executemany("INSERT INTO moves VALUES (?, ?, ?, ?)", moves)


def _write_table(db: sqlite3.Connection, pick: Pick, players: Players) -> None:
    game = pick.game
    table = (game.table or HostedRow(0, ""))._replace(game_id=pick.id)
    if seating := game.seating:
        table = table._replace(hosting=renumbered(table.hosting, seating, players.ids_in(pick.source)))
    _insert(db, "hosted", [table])
    _insert(db, "chat", (line._replace(id=None, game_id=pick.id) for line in game.chat))
    present = players.present_ids_in(pick.source)
    for visit in game.visits:
        if visit.account_id in present:
            moves_seen = min(visit.moves_seen, game.count or 0)  # the game may have come back shorter
            _insert(db, "visits", [VisitRow(pick.id, present[visit.account_id], moves_seen, visit.chat_seen)])


def _insert(db: sqlite3.Connection, table: str, rows: Iterable[tuple[object, ...]]) -> None:
    for row in rows:
        db.execute(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
