"""OpenSSH, Dropbear's dbclient and PuTTY's plink, each on a pty, against a server on loopback."""

import asyncio
import shutil
import stat
import subprocess

import asyncssh
import pytest

from paytable.core.errors import PaytableError
from paytable.server.ssh import handshake
from paytable.server.ssh.host_key import host_keys
from tests.server.clients import dial, new_key
from tests.server.process import ssh_to
from tests.terminal import Tty

LOBBY, WELCOME = "Online (1): Fox", "I am new here"


def needs(*programs):
    missing = [program for program in programs if not shutil.which(program)]
    return pytest.mark.skipif(bool(missing), reason=f"not installed: {', '.join(missing)}")


openssh, dropbear, putty = needs("ssh"), needs("dbclient", "dropbearconvert"), needs("plink", "puttygen")


def written(key, path):
    key.write_private_key(path)
    path.chmod(0o600)
    return path


@pytest.fixture
def fox(served, tmp_path):
    """The file of a registered key."""
    served.enrol("Fox")
    return written(served.keys["Fox"], tmp_path / "fox")


def key_options(key_files, converter):
    """`-i FILE` for each key, in the client's own format."""
    for key_file in key_files:
        converted = key_file.with_suffix(".converted")
        subprocess.run(converter(key_file, converted), check=True, capture_output=True)
        yield from ("-i", converted)


def dbclient(server, folder, *key_files):
    keys = key_options(key_files, lambda old, new: ["dropbearconvert", "openssh", "dropbear", old, new])
    env = {"HOME": str(folder), "SSH_AUTH_SOCK": ""}
    return Tty("-y", "-y", *keys, "-p", server.port, "127.0.0.1", command=["dbclient"], env=env)


def plink(server, folder, *key_files):
    keys = key_options(key_files, lambda old, new: ["puttygen", old, "-o", new])
    options = ["-t", "-noagent", "-no-antispoof", "-hostkey", server.server.host_keys[0].get_fingerprint()]
    env = {"HOME": str(folder), "PUTTYDIR": str(folder)}
    return Tty(*options, *keys, "-P", server.port, "משה1@127.0.0.1", command=["plink"], env=env)


async def shows(tty, text):
    await asyncio.to_thread(tty.shows, text)  # the server needs this thread


@pytest.mark.parametrize("client", [pytest.param(dbclient, marks=dropbear), pytest.param(plink, marks=putty)])
async def test_other_clients_get_in_with_a_players_key_a_new_key_or_none(served, fox, tmp_path, client):
    with client(served, tmp_path, fox) as tty:
        await shows(tty, LOBBY)
        tty.send("\x11")
        assert await asyncio.to_thread(tty.exit_code) == 0
    with client(served, tmp_path, written(new_key(), tmp_path / "new")) as tty:
        await shows(tty, WELCOME)
        tty.send("n")
        await shows(tty, "your SSH key takes you straight in")
    with client(served, tmp_path) as tty:
        await shows(tty, WELCOME)
        assert "SSH key" not in tty.text


@dropbear
async def test_a_client_that_stops_at_its_first_key_is_told_how_to_get_in(served, fox, tmp_path):
    with dbclient(served, tmp_path, written(new_key(), tmp_path / "work"), fox) as tty:
        await shows(tty, "does not know the SSH key")
        await shows(tty, "joined with.")


@openssh
async def test_a_players_key_is_found_behind_others(served, fox, tmp_path):
    others = [written(new_key(), tmp_path / name) for name in ("work", "old")]
    with ssh_to(served, *others, fox) as tty:
        await shows(tty, LOBBY)
    assert b"partial" not in tty.raw


@openssh
async def test_a_newcomer_who_allows_only_keys_arrives_with_the_first_and_unlocks_it_once(served, tmp_path):
    first, locked = new_key(), tmp_path / "locked"
    written(first, locked)
    subprocess.run(["ssh-keygen", "-qp", "-a1", "-P", "", "-N", "sesame", "-f", locked], check=True)  # noqa: ASYNC221
    second = written(new_key(), tmp_path / "second")
    with ssh_to(served, locked, second, options=["PreferredAuthentications=publickey"]) as tty:
        await shows(tty, "Enter passphrase")
        tty.send("sesame\r")
        await shows(tty, WELCOME)
        assert [each.identity.key for each in served.server.connections] == [first.get_fingerprint()]


@openssh
async def test_a_client_with_only_passwords_gets_to_the_welcome_with_any(served):
    with ssh_to(served, options=["PreferredAuthentications=password"]) as tty:
        await shows(tty, "password:")
        tty.send("סיסמה1\r")
        await shows(tty, WELCOME)


@openssh
@pytest.mark.parametrize("user", ["משה1", "🦊", "Ren\udce9"], ids=["hebrew", "emoji", "latin-1"])
async def test_any_ssh_user_name_will_do(served, fox, user):
    with ssh_to(served, fox, options=[f"User={user}"]) as tty:
        await shows(tty, LOBBY)


@openssh
async def test_a_client_without_ed25519_is_shown_a_spare_host_key(served, home):
    _, ecdsa, rsa = served.server.host_keys
    for algorithm, key in (("ecdsa-sha2-nistp256", ecdsa), ("rsa-sha2-512", rsa), ("ssh-rsa", rsa)):
        (home / "hosts").write_bytes(b"[127.0.0.1]:%d %s" % (served.port, key.export_public_key()))
        with ssh_to(served, options=[f"HostKeyAlgorithms={algorithm}", "StrictHostKeyChecking=yes"]) as tty:
            await shows(tty, WELCOME)


@openssh
@pytest.mark.parametrize("algorithm", ["ssh-ed25519", "ssh-rsa"])
async def test_a_server_that_had_one_host_key_shows_it_even_to_a_client_that_prefers_another(host, home, algorithm):
    old = asyncssh.generate_private_key(algorithm)
    (home / "server").mkdir(parents=True)
    written(old, home / "server" / "host_key")
    await host.start()
    (home / "hosts").write_bytes(b"[127.0.0.1]:%d %s" % (host.port, old.export_public_key()))
    options = ["HostKeyAlgorithms=ecdsa-sha2-nistp256,rsa-sha2-512,ssh-ed25519", "StrictHostKeyChecking=yes"]
    with ssh_to(host, options=options) as tty:
        await shows(tty, WELCOME)
    assert b"WARNING" not in tty.raw


@pytest.mark.damage
def test_host_keys_are_private_and_kept_and_a_damaged_one_is_named(tmp_path):
    assert host_keys(tmp_path) == host_keys(tmp_path)
    assert [stat.S_IMODE(path.stat().st_mode) for path in tmp_path.glob("host_key*")] == [0o600] * 3
    (tmp_path / "host_key_rsa").write_text("oops")
    with pytest.raises(PaytableError, match="host_key_rsa is damaged"):
        host_keys(tmp_path)


async def test_a_client_that_waits_for_the_servers_algorithms_gets_them(served, monkeypatch):
    monkeypatch.setattr(handshake, "_LISTEN_SECONDS", 0.01)
    reader, writer = await asyncio.open_connection("127.0.0.1", served.port)
    writer.write(b"SSH-2.0-Patient\r\n")
    offer = await asyncio.wait_for(reader.readuntil(b"ssh-ed25519"), 10)
    writer.close()
    assert offer.index(b"curve25519-sha256") < offer.index(b"mlkem")


async def test_a_client_keeps_its_choice_of_exchange_and_can_renew_its_session_keys(served):
    client = await served.connect(kex_algs=["mlkem768x25519-sha256"], rekey_bytes=1)
    await client.shows(WELCOME)
    await client.press("s", "Password")
    with pytest.raises(asyncssh.KeyExchangeFailed):
        await dial(served.port, server_host_key_algs=["ssh-ed448"])
