"""Commands started in a directory that they cannot enter, or that is deleted."""

import json
import os
import subprocess
from contextlib import closing, contextmanager

import pytest

from paytable.core.editions import built_in_files
from paytable.saves.accounts import Accounts
from paytable.saves.hosted import HostedTables, Hosting, server_database
from paytable.saves.settings import Settings, format_settings
from tests.games import history_of
from tests.server.clients import Client, eventually, new_key
from tests.terminal import PATIENCE, PAYTABLE

# Root without its capabilities obeys permissions like anyone else, and can still read the installed program.
UNPRIVILEGED = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] if os.geteuid() == 0 else []
DELETED, CLOSED, PARENT_CLOSED = 'rmdir "$PWD"', "chmod 0 .", "chmod 0 .."
SIMULATE = ("simulate", "payout", "--seat", "easy", "--seat", "easy", "--games", "2", "--workers", "1", "--json")


@pytest.fixture
def start(tmp_path):
    start = tmp_path / "parent" / "start"
    start.mkdir(parents=True)
    yield start
    for directory in (start.parent, start):
        if directory.exists():
            directory.chmod(0o700)


@contextmanager
def started(directory, mishap, *arguments, **environ):
    command = [*UNPRIVILEGED, "sh", "-c", f'{mishap} && exec "$@"', "sh", *PAYTABLE, *arguments]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=directory, env=os.environ | environ, **streams) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize("mishap", [DELETED, CLOSED])
def test_simulate_needs_no_directory(start, mishap):
    with started(start, mishap, *SIMULATE) as simulation:
        out, err = simulation.communicate(timeout=PATIENCE)
    assert (err, json.loads(out)["games"]) == ("", 2)


def test_a_relative_edition_is_found_where_the_command_was_started(start):
    (start / "mine.toml").write_bytes(built_in_files("payout")["quick"].read_bytes())
    with started(start, PARENT_CLOSED, *SIMULATE, "--edition", "mine.toml") as simulation:
        out, err = simulation.communicate(timeout=PATIENCE)
    assert (err, json.loads(out)["edition"].lower()) == ("", "quick")


@pytest.mark.parametrize("command", [("serve", "--port", "0"), ("resume",)])
def test_a_relative_home_in_a_deleted_directory_gets_a_clear_message(start, command):
    with started(start, DELETED, *command, PAYTABLE_HOME="data") as process:
        _, err = process.communicate(timeout=PATIENCE)
    assert (process.returncode, err.count("\n")) == (1, 1)
    assert "PAYTABLE_HOME is the relative path 'data'" in err


@pytest.fixture
def key():
    """Fox's. At Fox's table an expert is first, and then Owl, who is away."""
    key = new_key()
    with closing(server_database()) as database:
        accounts = Accounts(database)
        fox, owl = accounts.create("Fox", "", key.get_fingerprint()), accounts.create("Owl", "", None)
        accounts.set_settings(fox.id, format_settings(Settings(pace="instant")))
        history = history_of("payout", players=("expert", "human", "human"), seed=3)
        HostedTables(database).host(history, Hosting(creator=fox.id, holders=(None, owl.id, fox.id), started=True))
    return key


def port_of(server):
    line = server.stdout.readline()
    assert "listening" in line, server.stderr.read()
    return int(line.rpartition(":")[2])


async def see_the_expert_finish(port, key):
    fox = await Client.connect(port, key)
    await fox.shows("Online (")
    await fox.enter_table()
    await fox.shows("who is away")
    fox.connection.abort()


@pytest.mark.parametrize("mishap", [DELETED, CLOSED])
async def test_an_expert_finishes_its_turn(start, key, mishap):
    with started(start, mishap, "serve", "--port", "0") as server:
        await see_the_expert_finish(port_of(server), key)


async def test_relative_paths_keep_their_meaning_when_the_directory_is_deleted_later(start, key):
    script, note = start.parent / "tell", start.parent / "note"
    script.write_text('#!/bin/sh\necho "$PAYTABLE_PLAYER" > "$1"\n')
    script.chmod(0o700)
    serve = ("serve", "--port", "0", "--on-wait", "../tell ../note")
    with started(start, "true", *serve, PAYTABLE_HOME="../../home") as server:
        port = port_of(server)
        start.rmdir()
        await see_the_expert_finish(port, key)
        await eventually(lambda: note.exists() and note.read_text() == "Owl\n")
