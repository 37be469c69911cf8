import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from threading import Barrier

import pytest

from paytable.core.table.store import StoreError
from paytable.saves.backups import KEPT, back_up, backups_of, latest_backup
from paytable.saves.connections import schema_of
from paytable.saves.database import Database
from paytable.saves.errors import DamagedDatabase, NewerDatabase
from paytable.saves.library import Library
from paytable.saves.recovery import recover
from paytable.saves.schema import LOCAL_MIGRATIONS, SERVER_MIGRATIONS
from tests.games import history_of, played_on

DAMAGE = {
    "overwritten": lambda data: b"not a database" * 500,
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "a page of noise": lambda data: data[:-4096] + b"\xaa" * 4096,
}


@pytest.fixture
def path(library):
    """A closed database with one finished game."""
    library.add(played_on(history_of(months=6)))
    library.database.close()
    return library.database.path


def test_the_journal_is_one_that_a_power_cut_cannot_damage(library):
    assert library.database.rows("PRAGMA journal_mode") == [("wal",)]
    assert library.database.rows("PRAGMA synchronous") == [(1,)]
    assert library.database.rows("PRAGMA checkpoint_fullfsync") == [(1,)]


def test_a_database_from_a_newer_version_is_refused_untouched(library, path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(NewerDatabase, match="newer version"):
        library.add(history_of())
    assert path.read_bytes() == before


@pytest.mark.damage
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_set_aside_whole_and_the_backup_restored(library, path, damage):
    good = back_up(path)
    broken = DAMAGE[damage](path.read_bytes())
    path.write_bytes(broken)
    with pytest.raises(DamagedDatabase):
        library.database.check()
    with pytest.raises(DamagedDatabase):
        back_up(path)
    assert backups_of(path) == [good]
    recover(library.database)
    assert [file.read_bytes() for file in path.parent.glob("games-damaged-*.db")] == [broken]
    assert library.load(1).game.over


@pytest.mark.damage
def test_a_damaged_backup_is_passed_over(path):
    older, newer = back_up(path), back_up(path)
    newer.write_bytes(b"junk" * 999)
    assert latest_backup(path) == older


def test_a_few_backups_are_kept_and_a_busy_evening_does_not_push_the_old_ones_out(path):
    for day in range(1, 9):
        os.utime(back_up(path), (day * 86_400,) * 2)
    old = backups_of(path)
    assert len(old) == KEPT
    latest = [back_up(path) for _ in range(10)]
    assert backups_of(path) == [*old[2:], latest[0], latest[-1]]


def test_a_migration_is_preceded_by_a_backup(path):
    database = Database(path, (*LOCAL_MIGRATIONS, ("ALTER TABLE games ADD COLUMN note TEXT",)))
    with closing(database):
        assert database.rows("SELECT note FROM games") == [(None,)]
    (backup,) = backups_of(path)
    with closing(old := Database(backup, LOCAL_MIGRATIONS)):
        assert Library(old).load(1).game.over


@pytest.mark.parametrize("migrations", [LOCAL_MIGRATIONS, SERVER_MIGRATIONS], ids=["games", "server"])
def test_a_version_can_be_told_from_its_tables(migrations):
    assert len({schema_of(migrations[: count + 1]) for count in range(len(migrations))}) == len(migrations)


def test_a_migration_that_fails_leaves_the_database_as_it_was(library, path):
    with pytest.raises(StoreError):
        Database(path, (*LOCAL_MIGRATIONS, ("DROP TABLE moves", "NOT SQL"))).rows("SELECT 1")
    assert library.load(1).game.over


def test_many_terminals_can_make_the_database_and_back_it_up_at_once(tmp_path):
    def first_game(path, ready):
        library = Library.at(path)
        ready.wait()
        with closing(library.database):
            game_id = library.add(history)
        back_up(path)
        return game_id

    history = history_of()
    with ThreadPoolExecutor(6) as pool:
        for attempt in range(15):
            start = partial(first_game, tmp_path / str(attempt) / "games.db", Barrier(6))
            assert sorted(future.result() for future in [pool.submit(start) for _ in range(6)]) == [1, 2, 3, 4, 5, 6]
