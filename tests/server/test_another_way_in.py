"""The server through a way in that is not SSH: a bare socket, whose first line names a terminal, a size and a key."""

import asyncio
import json

import pytest

from paytable.server.limits import Refused
from tests.games import moves_of
from tests.server.clients import PASSWORD, Remote, eventually, skip_ahead
from tests.terminal import ENTER, run


class SocketLink:
    def __init__(self, writer):
        self.writer = writer

    @property
    def unsent_bytes(self):
        return self.writer.transport.get_write_buffer_size()

    def send(self, data):
        if not self.writer.is_closing():
            self.writer.write(data)

    def announce(self, state):
        pass

    def finish(self, *, failed):
        self.writer.write_eof()

    def turn_away(self, reason):
        self.send(reason.encode())
        self.writer.close()

    def cut_off(self):
        self.writer.transport.abort()


async def carry(connections, reader, writer):
    """All that a way in has to do."""
    link, hello = SocketLink(writer), json.loads(await reader.readline())
    try:
        connection = connections.admit(link, writer.get_extra_info("peername")[0])
    except Refused as refusal:
        link.turn_away(str(refusal))
        return
    try:
        if hello:
            connection.open(**hello)
        while data := await reader.read(4096):
            connection.receive(data)
    finally:
        connection.lost()
        writer.close()


class SocketClient(Remote, asyncio.Protocol):
    closed = False
    hangs_up = True

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        self.feed(data)

    def eof_received(self):
        self.closed = True
        return not self.hangs_up

    def send(self, keys):
        self.transport.write(keys.encode())


@pytest.fixture
async def connect(host):
    listener = await asyncio.start_server(lambda *ends: carry(host.server.connections, *ends), "127.0.0.1", 0)
    clients = []

    async def connect(key=None, *, terminal=True):
        loop, address = asyncio.get_running_loop(), listener.sockets[0].getsockname()
        _, client = await loop.create_connection(lambda: SocketClient(80, 24), *address)
        hello = {"environ": {"TERM": "xterm-256color"}, "columns": 80, "rows": 24, "key": key} if terminal else {}
        client.send(json.dumps(hello) + "\n")
        clients.append(client)
        return client

    yield connect
    listener.close()
    for client in clients:
        client.transport.close()


async def test_a_player_signs_in_without_ssh_and_plays_against_one_with_it(served, connect):
    room = await served.table()
    owl, fox = await served.at_table("Owl"), await connect()
    await fox.shows("I am new here")
    await fox.press("s", "Password")
    await fox.fill("Fox", PASSWORD)
    await fox.shows("Online (2)")
    await fox.press(ENTER, "Your turn")
    await fox.press(" ", "Which die?")
    await fox.press(ENTER, "Waiting for Owl")
    await owl.shows("Owl · Your turn")
    assert moves_of(room.history)[2].startswith("use")
    fox.send("\x11")
    await fox.until(lambda: fox.closed)
    assert fox.raw.endswith(b"\x1b[?1049l\x1b[?25h")


async def test_a_proved_key_signs_in_and_a_ban_says_goodbye(served, connect):
    served.enrol("Fox")
    fox = await connect(served.keys["Fox"].get_fingerprint())
    await fox.shows("Online (1): Fox")
    await asyncio.to_thread(run, "host", "ban", "Fox", check=True)
    await fox.leaves_with("The host has banned this account")


async def test_both_ways_in_count_toward_the_same_limits(host, connect):
    await host.start(connections=1)
    await host.lobby("Fox")
    await (await connect()).leaves_with("The server is full")


async def test_the_time_to_sign_in_runs_out_and_a_client_that_stays_is_cut_off(host, connect, monkeypatch):
    monkeypatch.setattr("paytable.server.connections.connection._GOODBYE_SECONDS", 0.05)
    await host.start(sign_in_seconds=100)
    silent, staying = await connect(terminal=False), await connect()
    staying.hangs_up = False
    await staying.shows("I am new here")
    skip_ahead(monkeypatch, 100)
    await silent.leaves_with("the time to sign in ran out")
    await staying.leaves_with("The time to sign in ran out")
    await eventually(lambda: not host.server.connections)
