"""The first release's server.db is upgraded whole, after a backup, and never under a server that still uses it."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from filelock import FileLock

from paytable.saves import database, schema
from paytable.saves.backups import backups_of
from paytable.saves.hosted import server_database
from tests.saves.damage import dump, swap

FIRST = Path(__file__).parent / "formats/server-1.db"


@pytest.fixture
def old():
    path = server_database().path
    path.parent.mkdir(parents=True)
    return shutil.copyfile(FIRST, path)


def version(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def assert_whole(path):
    now = dump(path)
    for table, rows in dump(FIRST).items():
        assert rows, f"the fixture has nothing in {table}"
        assert [row[: len(rows[0])] for row in now[table]] == rows


def test_every_row_survives_and_the_old_file_is_backed_up_first(old, paytable):
    assert "Zoë" in paytable("host", "players").out
    assert version(old) == len(schema.SERVER_MIGRATIONS)
    assert_whole(old)
    (backup,) = backups_of(old)[:1]
    assert ("before-migration" in backup.name, version(backup), dump(backup)) == (True, 1, dump(FIRST))


@pytest.mark.parametrize("command", [("host", "ban", "Zoë"), ("host", "notice", "Hello"), ("serve", "--port", 0)])
def test_it_waits_until_the_older_server_has_stopped(old, paytable, monkeypatch, command):
    monkeypatch.setattr(database, "_UPGRADE_PATIENCE", 0)
    with FileLock(old.with_name("server.lock")):
        outcome = paytable(*command)
    assert (outcome.code, "an older version of Paytable is still serving" in outcome.err) == (1, True)
    assert (old.read_bytes(), backups_of(old)) == (FIRST.read_bytes(), [])
    assert paytable("host", "players").code == 0


def test_nothing_changes_if_the_backup_cannot_be_made(old, paytable):
    (old.parent / "backups").write_text("a file, where the folder should be")
    assert "cannot back up" in paytable("host", "players").err
    assert old.read_bytes() == FIRST.read_bytes()


def test_an_upgrade_that_fails_halfway_leaves_the_old_tables(old, paytable):
    with closing(sqlite3.connect(old)) as db:
        db.execute("CREATE TABLE visits (in_the_way)")
    before = dump(old)
    assert paytable("host", "players").code == 1
    assert (version(old), dump(old)) == (1, before)


@pytest.mark.damage
def test_recovery_leaves_a_sound_old_file_as_it_is(old, paytable):
    assert "is sound" in paytable("recover", "--server").out
    assert old.read_bytes() == FIRST.read_bytes()


@pytest.mark.damage
@pytest.mark.parametrize("text", [b"folded_name TEXT", b"tableaccounts", b"hosting TEXT"])
def test_recovery_mends_an_old_file_that_has_no_backup(old, paytable, text):
    swap(old, text, text[:-1] + b"\xc1")
    assert paytable("recover", "--server").err == ""
    assert_whole(old)
