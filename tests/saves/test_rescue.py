"""Getting games out: past permissions and full disks, and into another folder."""

import ctypes
import json
import os
import resource
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from paytable.core.records.record import format_record, read_record
from paytable.saves.backups import back_up
from paytable.saves.hosted import HostedTables, Hosting, server_database
from paytable.saves.library import Library
from paytable.saves.paths import editions_dir, games_path, settings_path
from paytable.server.ssh.host_key import host_keys
from tests.games import moves_of
from tests.saves.damage import everything, game, killed, overwrite, play_on
from tests.stored import save
from tests.terminal import run

pytestmark = pytest.mark.damage

PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, CAP_DAC_READ_SEARCH = 24, 1, 2


def obey_permissions():
    """Root gives up its right to ignore them. Another user could not reach an interpreter in root's home."""
    if os.geteuid() == 0:
        for capability in (CAP_DAC_OVERRIDE, CAP_DAC_READ_SEARCH):
            assert ctypes.CDLL(None).prctl(PR_CAPBSET_DROP, capability, 0, 0, 0) == 0


def fill_the_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))


def test_a_database_that_was_read_only_for_a_while_can_be_written_again(tmp_path):
    save(game(1))
    (record := tmp_path / "r.json").write_text(format_record(game(2)))
    games_path().chmod(0o400)
    assert "Fox" in run("saves", preexec_fn=obey_permissions).stdout
    assert "cannot save to" in run("import", record, preexec_fn=obey_permissions).stderr
    games_path().chmod(0o600)
    assert "Imported as game 2" in run("import", record, preexec_fn=obey_permissions).stdout


@pytest.mark.parametrize("log", [False, True], ids=["closed", "killed"])
@pytest.mark.parametrize("obstacle", [obey_permissions, fill_the_disk])
def test_a_game_is_exported_where_nothing_can_be_written(library, home, obstacle, log):
    library.add(game(1))
    with killed(library.database):
        play_on(library, 1, 5)
    if not log:
        everything(library)
    before = {file: file.read_bytes() for file in home.iterdir()}
    if obstacle is obey_permissions:
        home.chmod(0o500)
    outcome = run("export", 1, "/dev/stdout", preexec_fn=obstacle)
    home.chmod(0o700)
    assert len(json.loads(outcome.stdout)["moves"]) == 25, outcome.stderr
    assert {file: file.read_bytes() for file in before} == before
    if obstacle is obey_permissions:
        assert set(home.iterdir()) == set(before)


def test_a_read_only_folder_can_be_backed_up_but_says_that_it_cannot_be_recovered(home, tmp_path):
    save(game(1))
    home.chmod(0o500)
    copied, refused = (run(*args, preexec_fn=obey_permissions) for args in (("backup", tmp_path / "out"), ("recover",)))
    home.chmod(0o700)
    assert list(everything(Library.at(tmp_path / "out/games.db"))) == [1], copied.stderr
    assert refused.stderr == f"paytable: cannot recover {games_path()}: Permission denied\n"


def test_a_recovery_on_a_full_disk_changes_nothing(home):
    save(game(1))
    back_up(games_path())
    overwrite(games_path(), 0, b"junk")
    before = games_path().read_bytes()
    outcome = run("recover", preexec_fn=fill_the_disk)
    assert (outcome.returncode, outcome.stderr.count("\n"), games_path().read_bytes()) == (1, 1, before)


@pytest.mark.parametrize("command", ["saves", "saves --json", "--help", "edition list", "serve --port 0"])
def test_output_to_a_full_disk_or_a_closed_pipe_is_no_traceback(command):
    save(game(1))
    options = {"capture_output": False, "stderr": subprocess.PIPE}
    with Path("/dev/full").open("w") as full:
        outcome = run(*command.split(), stdout=full, **options)
    assert (outcome.returncode, outcome.stderr) == (1, "paytable: cannot write the output: No space left on device\n")
    reader, writer = os.pipe()
    os.close(reader)
    outcome = run(*command.split(), stdout=writer, **options)
    os.close(writer)
    assert (outcome.returncode, outcome.stderr) == (1, "")


def test_backup_copies_everything_during_play(library, paytable, tmp_path):
    library.add(game(1))
    play_on(library, 1, 5)  # only in the log, as the database is still open
    settings_path().write_text("{}")
    editions_dir().mkdir()
    (editions_dir() / "ours.toml").write_text("# ours")
    out = tmp_path / "stick" / "paytable"
    for _ in range(2):
        assert paytable("backup", out).code == 0
    assert {file.name for file in out.rglob("*")} == {"games.db", "settings.json", "editions", "ours.toml"}
    assert everything(Library.at(out / "games.db")) == {1: moves_of(library.load(1))}
    assert (out / "games.db").stat().st_mode & 0o077 == 0


def test_host_backup_copies_the_server_and_its_key(paytable, tmp_path):
    with closing(server_database()) as database:
        HostedTables(database).host(game(1), Hosting(creator=None, holders=(None, None)))
        database.path.with_name("host_key").write_text("secret")
        assert paytable("host", "backup", tmp_path / "out").code == 0
        assert {(file.name, file.stat().st_mode & 0o077) for file in (tmp_path / "out").iterdir()} == {
            ("server.db", 0),
            ("host_key", 0),
        }
    (tmp_path / "out/server.db").replace(database.path)
    assert len(json.loads(paytable("host", "tables", "--json").out)) == 1


def test_backup_never_replaces_a_copy_that_holds_more(paytable, tmp_path):
    out = tmp_path / "out"
    save(game(1), game(2))
    paytable("backup", out)
    games_path().unlink()
    save(game(3))
    assert "earlier copy" in paytable("backup", out).out
    (earlier,) = out.glob("games-earlier-*.db")
    assert len(everything(Library.at(earlier))) == 2


def test_backup_refuses_what_would_not_be_a_backup(paytable, home, tmp_path):
    save(game(1))
    assert "choose another folder" in paytable("backup", home).err
    assert "File exists" in paytable("backup", games_path()).err
    overwrite(games_path(), 0, b"junk")
    assert "`paytable recover`" in paytable("backup", tmp_path / "out").err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("command", [("export",), ("host", "export")])
def test_an_export_under_another_extension_is_json_and_says_so(paytable, tmp_path, command):
    save(game(1), game(1))
    paytable("host", "share", 2)
    assert "x.csv holds JSON" in paytable(*command, 1, tmp_path / "x.csv").err
    assert moves_of(read_record(tmp_path / "x.csv")) == moves_of(game(1))
    assert paytable(*command, 1, tmp_path / "x.JSON").err == ""


def test_backup_after_starting_afresh_keeps_the_earlier_host_key(paytable, tmp_path):
    out = tmp_path / "out"
    for key in ("the one that friends know", "made after the disk was lost"):
        with closing(server_database()) as database:
            database.check()
            database.path.with_name("host_key").write_text(key)
        said = paytable("host", "backup", out).out
    (earlier,) = out.glob("host_key-earlier-*")
    assert earlier.read_text() == "the one that friends know"
    assert str(earlier) in said
    assert (out / "host_key").read_text() == "made after the disk was lost"
    assert "earlier" not in paytable("host", "backup", out).out


def test_a_servers_backup_holds_every_host_key(paytable, tmp_path):
    with closing(server_database()) as database:
        database.check()
        keys = {key.export_private_key() for key in host_keys(database.path.parent)}
    paytable("host", "backup", tmp_path / "out")
    assert len(list((tmp_path / "out").glob("host_key*"))) == len(keys) == 3
