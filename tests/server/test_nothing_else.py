"""A player reaches the game and nothing else, and cannot spoil it for anyone."""

import threading

import asyncssh
import pytest

from paytable.core.table.store import StoreError
from paytable.server.connections import output
from paytable.server.limits import Limits
from paytable.server.screens.lobby import LobbyPage
from tests.server.clients import dial, eventually
from tests.terminal import ENTER


def connection_of(host, name):
    return next(each for each in host.server.connections if each.identity.account.name == name)


def app_of(host, name):
    return connection_of(host, name).terminal.app


async def test_commands_sftp_forwarding_and_a_second_session_are_refused(served, tmp_path):
    served.enrol("Fox")
    attempts = [
        lambda ssh: ssh.run("true"),
        lambda ssh: ssh.start_sftp_client(),
        lambda ssh: ssh.open_connection("127.0.0.1", served.port),
        lambda ssh: ssh.open_unix_connection(str(tmp_path / "socket")),
        lambda ssh: ssh.forward_remote_port("127.0.0.1", 0, "127.0.0.1", served.port),
    ]
    for attempt in attempts:
        async with await dial(served.port, served.keys["Fox"]) as ssh:
            with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
                await attempt(ssh)
    with pytest.raises(asyncssh.ChannelOpenError):
        await (await served.lobby("Fox")).connection.create_process(term_type="xterm")


async def test_a_session_with_no_terminal_is_told_so(served):
    client = await served.connect(term=None)
    await client.leaves_with("needs a terminal")
    assert client.exit_status == 1


async def test_there_is_no_palette_export_undo_path_or_seed(served, home, monkeypatch):
    monkeypatch.setattr("webbrowser.open", pytest.fail)
    room = await served.table()
    room.history.setup = room.setup.rematch([])  # a seed long enough to search for
    fox = await served.at_table("Fox")
    await fox.press("\x10ue" + "\x1b", "Back to the game")
    app_of(served, "Fox").open_url("http://127.0.0.1/")
    for secret in ("Undo", "Export", "Screenshot", str(home), str(room.setup.seed)):
        assert secret.encode() not in fox.raw


async def test_each_client_gets_the_colors_and_characters_that_it_can_show(served, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")  # the host's own terminal is nobody else's business
    await served.table("payday")
    true = await served.at_table("Fox", env={"COLORTERM": "truecolor"})
    plain = await served.at_table("Owl")
    old = await served.at_table("Hare", term="vt100", env={"LANG": "C"})
    assert (b"38;2;" in true.raw, b"38;5;" in true.raw) == (True, False)
    assert (b"38;2;" in plain.raw, b"38;5;" in plain.raw) == (False, True)
    assert (b"38;" in old.raw, old.raw.isascii()) == (False, True)


async def test_a_window_is_clamped_however_its_size_arrives(served):
    fox = await served.lobby("Fox")
    app = app_of(served, "Fox")
    fox.channel.change_terminal_size(50_000, 50_000)
    await eventually(lambda: app.size == (300, 100))
    fox.channel.change_terminal_size(80, 24)
    await fox.press("\x1b[48;9000;9000;1;1t?", "How to play")
    assert app.size == (80, 24)


@pytest.mark.parametrize("junk", [b"\r" * 2**20, b"\x1b[200~" + b"x" * 2**20 + b"\x1b[201~"], ids=["keys", "paste"])
async def test_a_flood_is_dropped_whole_and_the_player_can_go_on(served, junk):
    room = await served.table()
    fox, owl = await served.at_table("Fox"), await served.at_table("Owl")
    fox.send(junk)
    await owl.press("?", "How to play")
    keys = connection_of(served, "Fox").terminal.input
    await eventually(lambda: keys.dropped >= 2**20 - Limits().input_bytes)
    await eventually(lambda: not keys.flooded)
    assert not room.history.steps
    await fox.press(" ", "Which die?")


async def test_bad_bytes_do_no_harm(served):
    fox = await served.lobby("Fox")
    await fox.press(b"\xe9\xff\x1b[M\xa0\xc8\xff\x1b[99999999999;1u\x1b[<0;99999;99999M?", "How to play")


async def test_a_client_that_stops_reading_loses_frames_and_gets_a_whole_one_later(served, monkeypatch):
    await served.table()
    served.enrol("Owl")
    fox, owl = await served.at_table("Fox"), await served.at_table("Owl", window=2**9)
    stuck = connection_of(served, "Owl")
    await eventually(lambda: not stuck.link.unsent_bytes)
    monkeypatch.setattr(output, "_BUFFERED", 1000)
    owl.channel.pause_reading()
    owl.channel.change_terminal_size(80, 25)  # which draws a whole frame
    await eventually(lambda: stuck.terminal.output.stalled)
    owl.screen.resize(25, 80)
    held = stuck.link.unsent_bytes
    await fox.press(" ", "Which die?")
    await fox.press(ENTER, "Waiting for Owl")
    assert stuck.link.unsent_bytes <= held
    owl.channel.resume_reading()
    await owl.shows("Owl · Your turn")


async def test_what_waits_in_the_socket_counts_as_unsent(served, monkeypatch):
    await served.lobby("Fox")
    (connection,) = served.server.connections
    monkeypatch.setattr(connection.link._ssh._transport, "get_write_buffer_size", lambda: 7)
    assert connection.link.unsent_bytes == 7


async def test_a_crash_ends_one_app_with_a_line_and_goes_to_the_log(served, monkeypatch, caplog):
    fox, owl = await served.lobby("Fox"), await served.lobby("Owl")
    monkeypatch.setattr(LobbyPage, "_unlock", None)
    await fox.press("j", "code:")
    fox.send(ENTER)
    await fox.leaves_with("Something went wrong on the server")
    assert b"Traceback" not in fox.raw
    assert "Traceback" in caplog.text
    await owl.shows("Online (1): Owl")


async def test_a_slow_disk_delays_moves_but_not_drawing_or_chat(served, monkeypatch):
    room = await served.table()
    fox, owl = await served.at_table("Fox"), await served.at_table("Owl")
    disk, tables = threading.Event(), served.server.storage.tables
    save = tables.save
    monkeypatch.setattr(tables, "save", lambda *args: disk.wait(30) and save(*args))
    try:
        fox.send(" ")
        await eventually(lambda: room.table.prompt is None)
        await owl.press("t", "Say something")
        owl.send("still here" + ENTER)
        await fox.shows("Owl: still here")
        assert not room.history.steps
    finally:
        disk.set()
    await fox.shows("Which die?")


@pytest.mark.damage
async def test_a_failing_disk_pauses_the_table_names_no_path_and_is_retried(served, monkeypatch, home):
    monkeypatch.setattr("paytable.server.tables.room._RETRY_SECONDS", 0.05)
    await served.table()
    fox = await served.at_table("Fox")

    def full(*_):
        raise StoreError(f"cannot save to {home}: disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(served.server.storage.tables, "save", full)
        await fox.press(" ", "NOT SAVED")
    await fox.shows("Which die?")
    assert str(home).encode() not in fox.raw
