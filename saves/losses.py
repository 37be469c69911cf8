"""Telling what a database has lost from what was deleted on purpose.

A backup is never changed. Beside it, a file of notes says which of its games have since been deleted, or have come
back under another ID.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from paytable.saves.connections import connect
from paytable.saves.contents import Contents, last_id, read_game
from paytable.saves.errors import SQLITE_ERRORS
from paytable.saves.stored_game import StoredGame

DELETED = 0

_COUNTS = "SELECT id, moves FROM games"


def notes_path(backup: Path) -> Path:
    return backup.with_suffix(".notes")


def note(backup: Path, game: StoredGame, new_id: int) -> None:
    """On a full disk the note is lost, but the next backup shows a deletion too."""
    with suppress(OSError), notes_path(backup).open("a", encoding="utf-8", errors="replace") as notes:
        notes.write(f"{game.id} {game.identity} {new_id}\n")


def living_games(backup: Contents) -> Iterator[StoredGame]:
    """The games of a backup that are not noted as deleted, under the IDs that they have now."""
    try:
        lines = notes_path(backup.path).read_text(encoding="utf-8", errors="replace").splitlines()
    except FileNotFoundError:
        lines = []
    for game in backup.games.values():
        game_id = game.id
        for line in lines:
            subject, _, new_id = line.rpartition(" ")
            # A game that was unreadable when it was deleted had no identity.
            if subject in (f"{game_id} {game.identity}", f"{game_id} None") and new_id.isdecimal():
                game_id = int(new_id)
        if game_id != DELETED:
            yield game if game_id == game.id else replace(game, id=game_id)


def shows_deleted(newer: Contents, older: Contents, game_id: int) -> bool:
    """Whether a later state of the same database, in good order, has had this game and holds no trace of it."""
    if newer.fault or newer.lineage != older.lineage or game_id > newer.last_game or game_id in newer.games:
        return False
    # Before lineages were stored, a database that began again differed only in its games.
    pairs = ((game.identity, newer.games[game.id].identity) for game in older.games.values() if game.id in newer.games)
    return all(then == now or None in (then, now) for then, now in pairs)


def holds_more(older: Contents, kept: Sequence[Contents]) -> bool:
    """Whether a game or a player that nobody deleted is in `older` and in none of `kept`."""
    names = {account.folded_name for each in kept for account in each.accounts or ()}
    if any(account.folded_name not in names for account in older.accounts or ()):
        return True
    for game in living_games(older):
        replaced = any(game.id in each.games and each.games[game.id].replaces(game) for each in kept)
        if not (replaced or any(shows_deleted(each, older, game.id) for each in kept) or game.fault):
            return True
    return False


def is_behind(db: sqlite3.Connection, backup: Path) -> bool:
    """Whether a database has slipped back to before this backup, as when its log is damaged. Quick when it has not."""
    with suppress(*SQLITE_ERRORS), closing(connect(backup, "immutable=1")) as then:  # a bad backup proves nothing
        for (account_id,) in then.execute("SELECT seq FROM sqlite_sequence WHERE name = 'accounts'").fetchall():
            newest = then.execute("SELECT id FROM accounts WHERE id = ?", (account_id,)).fetchone()
            if newest and newest[0] > last_id(db, "accounts"):
                return True
        for game_id, _ in set(then.execute(_COUNTS)) - set(db.execute(_COUNTS)):
            old, new = read_game(then, game_id), read_game(db, game_id)
            if old is None:
                continue
            if new is None:
                slipped = game_id > last_id(db, "games")
            else:
                slipped = new.identity == old.identity and new.progress < old.progress
            if slipped and not old.fault:
                return True
    return False
