"""`paytable serve` as a process, with the host's commands and the stock ssh client."""

import asyncio
import json
import re
import shutil
import socket
import stat
from contextlib import closing

import pytest
from click.testing import CliRunner

from paytable.cli.main import paytable
from paytable.saves.accounts import Accounts
from paytable.saves.hosted import HostedTables, Hosting, server_database
from paytable.saves.library import Library
from paytable.saves.paths import games_path
from paytable.saves.secrets import hash_password, password_matches
from paytable.saves.settings import Settings, format_settings
from tests.games import history_of, moves_of
from tests.server.clients import PASSWORD, Client, new_key
from tests.server.process import serving, ssh_to
from tests.terminal import ENTER, run


@pytest.fixture
def database():
    with closing(server_database()) as database:
        yield database


@pytest.fixture
def key(database):
    """Fox's, who has a table against an AI."""
    key, accounts = new_key(), Accounts(database)
    fox = accounts.create("Fox", hash_password(PASSWORD), key.get_fingerprint())
    accounts.set_settings(fox.id, format_settings(Settings(pace="instant")))
    hosting = Hosting(creator=fox.id, holders=(fox.id, None), started=True)
    HostedTables(database).host(history_of("payout", players=("human", "normal"), seed=3), hosting)
    return key


async def at_table(server, key):
    fox = await Client.connect(server.port, key)
    await fox.shows("YOUR TURN")
    await fox.enter_table()
    return fox


async def test_a_table_survives_kill_9_and_sigterm_says_goodbye(key, home):
    with serving() as first:
        fox = await at_table(first, key)
        await fox.press(" ", "Which die?")
        prompt = fox.text.splitlines()[-6:-1]
    with serving() as second:
        fox = await at_table(second, key)
        await fox.until(lambda: fox.text.splitlines()[-6:-1] == prompt)
        second.terminate()
        await fox.leaves_with("The server is shutting down")
        assert await asyncio.to_thread(second.wait, 20) == 0
        log = second.stderr.read()
    assert "signed in as 'Fox'" in log
    assert "Traceback" not in log
    assert "--host 0.0.0.0" in first.banner
    assert first.banner.splitlines()[3:5] == second.banner.splitlines()[3:5], "the same invite code and host key"
    assert stat.S_IMODE((home / "server" / "host_key").stat().st_mode) == 0o600


def test_a_port_in_use_gets_a_clear_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        outcome = run("serve", "--port", taken.getsockname()[1])
    assert (outcome.returncode, outcome.stderr.count("\n")) == (1, 1)
    assert "already in use" in outcome.stderr


async def test_the_host_shares_resets_and_bans_while_the_server_runs(key, database):
    async def host(*args):
        return (await asyncio.to_thread(run, "host", *args, check=True)).stdout

    def host_in_this_process(*args):
        outcome = CliRunner().invoke(paytable, ["host", *args])
        assert outcome.exit_code == 0, outcome.output
        return outcome.stdout

    with closing((library := Library.at(games_path())).database):
        library.add(history_of("payday", "roll, die 2, die 6", names=("Mum", "Dad"), undo=True))
        with serving() as server:
            fox = await Client.connect(server.port, key)
            await fox.shows("Online")
            code = re.search(r"code is (\S+)", await host("share", 1))[1]
            assert not library.listings()
            await fox.press("j", "code:")
            await fox.fill(code)
            await fox.shows("Dad")
            await fox.press("\x1b[B" + ENTER, "When it is your turn")
            await fox.press("w", "Dad · Your turn")
            assert "$9,500" in fox.text
            assert "Undo" not in fox.text

            assert host_in_this_process("invite", "--new").strip() not in server.banner
            password = re.search(r"now (\S+)", host_in_this_process("reset-password", "fox"))[1]
            assert password_matches(password, Accounts(database).get("Fox").password_hash)
            await fox.leaves_with("The host has reset your password")
            fox = await Client.connect(server.port, key)
            await fox.shows("Online")
            await host("ban", "Fox")
            await fox.leaves_with("banned")
            await (await Client.connect(server.port, key)).leaves_with("banned")
            assert json.loads(host_in_this_process("players", "--json"))[0]["banned"]


@pytest.mark.skipif(not shutil.which("ssh"), reason="the OpenSSH client is not installed")
def test_the_stock_openssh_client_plays_a_turn_and_a_keyless_one_gets_to_sign_in(key, database, tmp_path):
    key.write_private_key(tmp_path / "key")
    (tmp_path / "key").chmod(0o600)
    with serving() as server:
        with ssh_to(server, tmp_path / "key") as tty:
            tty.shows("YOUR TURN")
            tty.send(ENTER)
            tty.play_until("Round 2")
            tty.send("\x11")
            assert tty.exit_code() == 0
            assert tty.restored
        with ssh_to(server) as tty:
            tty.shows("I am new here")
    assert moves_of(HostedTables(database).load(1))[2].startswith("use")
