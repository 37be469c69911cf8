"""After any damage, recovery brings back every game that a backup holds, and none that was meant to go."""

import json
import os
import shutil
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest
from filelock import FileLock

from paytable.core.records.record import format_record
from paytable.saves.accounts import Accounts
from paytable.saves.backups import KEPT, back_up, backups_of
from paytable.saves.hosted import HostedTables, Hosting, server_database
from paytable.saves.library import Library
from paytable.saves.paths import games_path
from paytable.saves.recovery import recover, start_afresh
from tests.games import moves_of
from tests.saves.damage import (
    dump,
    everything,
    game,
    killed,
    old_style_backup,
    overwrite,
    play_on,
    run_sql,
    swap,
    undo,
    zero_page_with,
    zero_table,
)
from tests.server.process import serving
from tests.terminal import run

pytestmark = pytest.mark.damage

FORMATS = Path(__file__).parent / "formats"
DAY = 86_400
ACCOUNTS_UNDONE = "removals of accounts, bans, new passwords, changes of where notices go"

DAMAGE = {
    "deleted": Path.unlink,
    "cut to one byte": lambda path: os.truncate(path, 1),
    "header": lambda path: overwrite(path, 0, b"junk"),
    "a lower version": lambda path: overwrite(path, 63, b"\1"),
    "a higher version": lambda path: overwrite(path, 63, b"\3"),
    "high bit in the schema": lambda path: swap(path, b"CREATE TABLE moves", b"CREATE T\xc1BLE moves"),
    "a column's name": lambda path: swap(path, b"played_at REAL", b"playad_at REAL"),
    "the list of games": lambda path: zero_table(path, "games"),
}


class Store:
    """games.db or server.db, with the commands that go with it."""

    def __init__(self, server):
        self.library = HostedTables(server_database()) if server else Library.at(games_path())
        self.database, self.path = self.library.database, self.library.database.path
        self.recover = ("recover", "--server") if server else ("recover",)
        self.listing = ("host", "tables") if server else ("saves",)
        self.remedy = f"`paytable {' '.join(self.recover)}`"

    def add(self, *seeds, **options):
        for seed in seeds:
            if isinstance(self.library, HostedTables):
                self.library.host(game(seed, **options), Hosting(creator=None, holders=(None, None)))
            else:
                self.library.add(game(seed, **options))
            back_up(self.path)
        return everything(self.library)


@pytest.fixture(params=["games", "server"])
def store(request):
    store = Store(request.param == "server")
    with closing(store.database):
        yield store


@pytest.fixture
def local():
    store = Store(False)
    with closing(store.database):
        yield store


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_named_with_its_remedy_and_every_game_comes_back(store, paytable, damage):
    before = store.add(1, 2, 3)
    DAMAGE[damage](store.path)
    refused = paytable(*store.listing)
    assert (refused.code, store.remedy in refused.err) == (1, True)
    assert "Restored" in paytable(*store.recover).out
    assert everything(store.library) == before
    assert "is sound" in paytable(*store.recover).out


@pytest.mark.parametrize("offset", [0, 16, 19, 21, 31, 47, 59, 63])
def test_a_damaged_header_costs_no_move_made_since_the_backup(local, offset):
    local.add(1)
    play_on(local.library, 1, 2)
    played = everything(local.library)
    overwrite(local.path, offset, b"\xff")
    recover(local.database)
    assert everything(local.library) == played


def test_no_new_game_is_started_over_a_lost_database(local, paytable, tmp_path):
    local.add(1, 2, 3)
    kept = backups_of(local.path)
    local.path.unlink()
    (tmp_path / "r.json").write_text(format_record(game(9)))
    assert "it is missing" in paytable("import", tmp_path / "r.json").err
    assert backups_of(local.path) == kept


def test_starting_afresh_never_prunes_the_last_backup_of_the_old_games(local):
    before = local.add(1, 2, 3)
    local.path.unlink()
    start_afresh(local.database)
    for day in range(1, 2 * KEPT):
        local.add(100 + day)
        os.utime(backups_of(local.path)[-1], (day * DAY,) * 2)
    assert len(backups_of(local.path)) == KEPT + 1
    after = everything(local.library)
    recover(local.database)
    assert everything(local.library) == before | after
    assert len(before | after) == 2 * KEPT + 2


def test_the_last_good_copy_of_a_damaged_game_is_never_pruned(store):
    before = store.add(1, 2)
    run_sql(store.path, "UPDATE moves SET move = 'rob' WHERE game_id = 1 AND number = 5")
    for day in range(1, 2 * KEPT):
        os.utime(back_up(store.path), (day * DAY,) * 2)
    recover(store.database)
    assert everything(store.library) == before


def test_a_clock_that_was_ahead_orders_neither_backups_nor_games(store, paytable, monkeypatch):
    ahead = time.time() + 30 * DAY
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: ahead)
        patch.setattr("paytable.saves.backups.stamp", lambda: "29990101T000000.000000Z")
        store.add(1, 2)
    for backup in backups_of(store.path):
        os.utime(backup, (ahead, ahead))
    before = store.add(3, 4, 5, 6)
    assert list(before) == [6, 5, 4, 3, 2, 1]
    DAMAGE["header"](store.path)
    paytable(*store.recover)
    assert list(everything(store.library).items()) == list(before.items())
    assert store.library.latest_unfinished().id == 6


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_newest_backup_is_no_obstacle(store, paytable, damage):
    before = store.add(1, 2)
    os.utime(backups_of(store.path)[0], (DAY, DAY))
    DAMAGE[damage](back_up(store.path))
    assert paytable(*store.listing).code == 0
    assert "is sound" in paytable(*store.recover).out
    DAMAGE["header"](store.path)
    assert store.remedy in paytable(*store.listing).err
    paytable(*store.recover)
    assert everything(store.library) == before


def test_games_are_taken_from_a_backup_with_a_garbled_schema_but_the_schema_is_not(store):
    before = store.add(1, 2, 3)
    DAMAGE["a column's name"](backups_of(store.path)[-1])
    store.path.unlink()
    recover(store.database)
    assert everything(store.library) == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: zero_page_with(path, b'"seed": 222'),
        lambda path: run_sql(path, "UPDATE setups SET setup = '{' WHERE game_id = 2"),
        lambda path: run_sql(path, "UPDATE moves SET move = 'rob' WHERE game_id = 2 AND number = 7"),
        lambda path: run_sql(path, "DELETE FROM games WHERE id = 2"),
    ],
)
def test_one_game_is_restored_without_rolling_back_the_others(store, paytable, damage):
    store.add(111, 222, 333)
    play_on(store.library, 1, 9)
    play_on(store.library, 3, 9)
    before = everything(store.library)
    damage(store.path)
    assert "from the backups" in paytable(*store.recover).out
    assert everything(store.library) == before


def test_a_game_whose_set_up_is_lost_keeps_the_moves_made_since_its_backup(store):
    store.add(111, 222)
    play_on(store.library, 2, 9)
    before = everything(store.library)
    zero_page_with(store.path, b'"seed": 222')
    recover(store.database)
    assert everything(store.library) == before


def test_a_game_in_no_backup_is_kept_and_named_and_the_database_is_not_called_sound(library, paytable):
    library.add(game(1))
    run_sql(games_path(), "UPDATE moves SET move = 'rob'")
    outcome = paytable("recover")
    assert ("Game 1 cannot be opened" in outcome.err, "sound" in outcome.out) == (True, False)
    assert "`paytable recover`" in paytable("export", 1, "unwritten.json").err


def test_damage_to_the_log_cannot_undo_what_was_backed_up(store):
    store.add(1, months=24)
    with killed(store.database):
        play_on(store.library, 1, 100)
        back_up(store.path)
        play_on(store.library, 1, 5)
    overwrite(Path(f"{store.path}-wal"), 100, b"junk")
    assert len(everything(store.library)[1]) == 120


def test_moves_lost_with_the_log_are_missed_at_once_and_come_back(store, paytable):
    store.add(1, months=24)
    for backup in backups_of(store.path):
        backup.unlink()
    with killed(store.database):
        play_on(store.library, 1, 200)
        old_style_backup(store.path)
    overwrite(Path(f"{store.path}-wal"), 9000, b"junk")
    assert "has lost what its latest backup holds" in paytable(*store.listing).err
    paytable(*store.recover)
    assert len(everything(store.library)[1]) == 220


@pytest.mark.parametrize("damage", [None, *DAMAGE])
def test_deleted_and_shared_games_stay_gone(local, paytable, damage):
    before = local.add(1, 2, 3)
    paytable("host", "share", 1)
    local.library.delete(3)  # with no backup after it
    local.database.close()
    if damage:
        DAMAGE[damage](local.path)
    assert ("is sound" in paytable("recover").out) == (damage is None)
    assert everything(local.library) == {2: before[2]}
    assert local.library.add(game(4)) == 4


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: None,
        DAMAGE["a column's name"],
        lambda path: zero_page_with(path, b'"seed": 111'),
        lambda path: run_sql(path, "UPDATE moves SET move = 'rob' WHERE number = 3"),
    ],
)
def test_undone_moves_stay_undone(local, damage):
    before = local.add(111, 222, undo=True)
    undo(local.library, 1, 10)
    assert len(everything(local.library)[1]) == 10
    damage(local.path)
    for _ in range(2):
        recover(local.database)
        assert everything(local.library) == {1: before[1][:10], 2: before[2]}


def test_deleting_and_undoing_pin_no_backup(local):
    local.add(1, 2, undo=True)
    first = backups_of(local.path)
    local.library.delete(2)
    undo(local.library, 1, 10)
    for day in range(1, KEPT + 1):
        os.utime(back_up(local.path), (day * DAY,) * 2)
    assert len(list(first[0].parent.iterdir())) == KEPT
    assert not any(backup.exists() for backup in first)


@pytest.mark.parametrize("file", sorted(FORMATS.glob("*.db")), ids=lambda file: file.name)
def test_a_backup_of_any_release_comes_back_whole(file):
    name = file.name.partition("-")[0]

    store = Store(name == "server")
    (store.path.parent / "backups").mkdir(parents=True)
    backup = shutil.copyfile(file, store.path.parent / f"backups/{name}-20250101T120000.000000Z.db")
    recover(store.database)
    recovered = dump(store.path)
    store.path.unlink()
    shutil.rmtree(backup.parent)
    shutil.copyfile(file, store.path)
    with closing(store.database):
        store.database.check()  # which upgrades it
    expected = {table: [] if table in ("outbox", "tokens") else rows for table, rows in dump(store.path).items()}
    expected["sqlite_sequence"] = [row for row in expected["sqlite_sequence"] if row[0] != "tokens"]
    assert recovered == expected


def test_what_the_first_release_deleted_stays_gone(library):
    for seed in (1, 2):
        library.add(game(seed))
    old_style_backup(games_path())
    with library.database.writing() as db:
        db.execute("DELETE FROM games WHERE id = 2")
    old_style_backup(games_path(), "20250102T120000.000000Z")
    library.database.close()
    for _ in range(2):
        games_path().unlink()
        recover(library.database)
        assert list(everything(library)) == [1]
        for backup in backups_of(games_path())[1:2]:
            backup.unlink()


def test_games_whose_ids_were_given_out_again_come_back_once_beside_the_new_ones(library, home):
    for seed in (1, 2):
        library.add(game(seed))
    library.database.close()
    older = old_style_backup(games_path()).rename(home / "older")
    games_path().unlink()
    library.add(game(3))
    old_style_backup(games_path(), "20250102T120000.000000Z")
    older.rename(home / "backups/games-20250101T120000.000000Z.db")
    assert "game 1 is now game 3" in str(recover(library.database))
    assert everything(library) == {1: moves_of(game(3)), 2: moves_of(game(2)), 3: moves_of(game(1))}
    assert "is sound" in str(recover(library.database))
    library.delete(3)
    assert "is sound" in str(recover(library.database))


def test_a_newer_database_is_not_recovered_over(local, paytable):
    local.add(1)
    run_sql(local.path, "ALTER TABLE games ADD COLUMN note TEXT")
    run_sql(local.path, "PRAGMA user_version = 99")
    before = local.path.read_bytes()
    assert "newer version" in paytable("recover").err
    assert local.path.read_bytes() == before


@pytest.fixture
def server(paytable):
    """Fox is banned and Owl's key revoked, after the last backup."""
    store = Store(True)
    accounts = Accounts(store.database)
    for name in ("Fox", "Owl"):
        accounts.create(name, "hash", f"key of {name}")
    store.library.host(game(1), Hosting(creator=1, holders=(1, 2)))
    back_up(store.path)
    accounts.set_banned(1, True)
    accounts.set_password(2, accounts.all()[1].password_hash, ())
    store.database.close()
    with closing(store.database):
        yield store


def test_recovering_a_server_keeps_the_bans_and_revocations_that_it_can_read(server, paytable):
    zero_table(server.path, "moves")
    outcome = paytable(*server.recover)
    assert ("Restored game 1" in outcome.out, outcome.err) == (True, "")
    players = json.loads(paytable("host", "players", "--json").out)
    assert [(each["banned"], each["keys"]) for each in players] == [(True, 1), (False, 0)]
    assert server.library.hosting(1).holders == (1, 2)


@pytest.mark.parametrize(
    ("damage", "undone"),
    [
        (Path.unlink, f"{ACCOUNTS_UNDONE}, revocations of keys, changes of the invite code"),
        (lambda path: zero_table(path, "accounts"), ACCOUNTS_UNDONE),
        (lambda path: zero_table(path, "keys"), "revocations of keys"),
    ],
)
def test_recovering_a_server_warns_of_the_bans_and_revocations_that_it_undoes(server, paytable, damage, undone):
    damage(server.path)
    assert f"warning: Any {undone} made after" in paytable(*server.recover).err
    fox, owl = Accounts(server.database).all()
    assert (not fox.banned, owl.keys == 1) == ("bans" in undone, "keys" in undone)


def test_a_running_server_is_not_recovered_under(server, paytable):
    with FileLock(server.path.with_name("server.lock")):
        assert "stop it first" in paytable(*server.recover).err


@pytest.mark.parametrize("table", ["invite", "games"])
def test_serve_names_the_remedy(server, table):
    zero_table(server.path, table)
    outcome = run("serve", "--port", 0)
    assert (outcome.returncode, server.remedy in outcome.stderr, "Traceback" in outcome.stderr) == (1, True, False)


def test_serve_logs_the_remedy_for_damage_that_its_start_does_not_read(server):
    zero_table(server.path, "moves")
    with serving(stderr=subprocess.PIPE) as process:
        assert server.remedy in process.stderr.readline()


def test_a_garbled_player_still_lists(server, paytable):
    run_sql(server.path, "UPDATE accounts SET name = x'ff', seen_at = 1e300 WHERE id = 1")
    assert len(json.loads(paytable("host", "players", "--json").out)) == 2


def test_a_copy_put_among_the_backups_is_merged(local, paytable, home, tmp_path):
    local.add(1)
    paytable("backup", tmp_path / "out")
    shutil.rmtree(home)
    local.add(2)
    shutil.copyfile(tmp_path / "out/games.db", home / "backups/games-copy.db")
    paytable("recover")
    assert everything(local.library) == {1: moves_of(game(2)), 2: moves_of(game(1))}
