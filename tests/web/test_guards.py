"""Whom the web port refuses, and what it tells a browser to refuse."""

import asyncio
import logging

import aiohttp
import pytest

from tests.server.clients import eventually, skip_ahead
from tests.terminal import PATIENCE

pytestmark = pytest.mark.browser

PUBLIC = "https://games.example"


async def status_of_socket(caller):
    try:
        await (await caller.socket()).close()
    except aiohttp.WSServerHandshakeError as refusal:
        return refusal.status
    return 101


async def hung_up_on(reader):
    async with asyncio.timeout(PATIENCE):
        try:
            return await reader.read() == b""
        except ConnectionResetError:
            return True


async def test_only_the_public_name_and_loopback_are_answered(host):
    await host.start(public_url=PUBLIC)
    for name in ("games.example", "GAMES.example:443", "localhost:9000", "127.0.0.1", "[::1]:80"):
        assert (await host.caller(Host=name, Origin=None).get("/")).status == 200, name
    strangers = ("evil.example", "games.example.evil.example", "games.example:81", "127.0.0.1.evil.example", "")
    for name in (*strangers, "evil.example@localhost", "localhost/evil", "localhost:80; script-src *"):
        caller = host.caller(Host=name, Origin=PUBLIC)
        response = await caller.get("/")
        assert (response.status, await status_of_socket(caller)) == (403, 403), name
        assert "--public-url" in response.words


async def test_another_site_can_neither_connect_nor_spend_a_link(host):
    await host.start(public_url=PUBLIC)
    link = await host.link("Fox")
    for origin in ("https://evil.example", "http://games.example", f"{PUBLIC}:444", "http://127.0.0.1:1", "null", None):
        caller = host.caller(Origin=origin)
        assert ((await caller.spend(link)).status, await status_of_socket(caller)) == (403, 403), origin
    assert await status_of_socket(host.caller(Origin=PUBLIC)) == 101
    assert (await host.caller(Origin=PUBLIC).spend(link)).ok


@pytest.mark.parametrize("path", ["/", "/table/7", "/records.json", "/nowhere"])
async def test_every_response_forbids_framing_and_other_sites(served, path):
    headers = (await served.caller().get(path)).headers
    policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
    assert policy["frame-ancestors"] == policy["default-src"] == "'none'"
    assert policy["script-src"] == "'self'"
    assert policy["connect-src"] == f"'self' {served.url.replace('http', 'ws')}"
    assert headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize(("url", "name"), [(None, "paytable"), (PUBLIC, "__Host-paytable")])
async def test_the_cookie_is_hidden_from_scripts_and_other_sites_and_secure_under_https(host, url, name):
    await host.start(public_url=url)
    response = await host.caller().spend(await host.link("Fox"))
    cookie = response.cookies[name]
    assert (cookie["httponly"], cookie["samesite"], bool(cookie["secure"])) == (True, "Strict", bool(url))
    assert cookie.value not in response.words
    assert response.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize(
    ("proxies", "claim", "address"),
    [
        ((), "203.0.113.9", "127.0.0.1"),
        (("192.0.2.1",), "203.0.113.9", "127.0.0.1"),
        (("127.0.0.1",), "198.51.100.1, 203.0.113.9", "203.0.113.9"),
        (("127.0.0.1", "192.0.2.0/24"), "198.51.100.1, 203.0.113.9, 192.0.2.7", "203.0.113.9"),
        (("127.0.0.1",), "203.0.113.9, not an address", "127.0.0.1"),
    ],
)
async def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(host, proxies, claim, address):
    await host.start(proxies=proxies)
    await host.caller(X_Forwarded_For=claim).socket()
    await eventually(lambda: host.server.connections)
    assert [each.identity.address for each in host.server.connections] == [address]


@pytest.mark.parametrize(
    ("limit", "words"),
    [("connections", "server is full"), ("connections_per_address", "from your address"), ("visitors", "signing in")],
)
async def test_browsers_and_ssh_count_toward_the_same_limits(host, limit, words):
    await host.start(**{limit: 1})
    await (await host.connect()).shows("I am new here")
    assert words in (await (await host.caller().tab()).hears("goodbye"))["reason"]


async def test_the_time_to_sign_in_runs_out_for_tabs_and_for_silent_sockets(host, monkeypatch):
    await host.start(sign_in_seconds=100)
    reader, writer = await asyncio.open_connection("127.0.0.1", host.server.web_port)
    writer.write(b"GET / HTTP/1.1\r\n")
    fox = await (await host.remembered("Fox")).tab()
    visitor, no_hello = await host.caller().tab(), await host.caller().socket()
    await fox.shows("Online (1)")
    await visitor.shows("I am new here")
    skip_ahead(monkeypatch, 100)
    await visitor.leaves_with("The time to sign in ran out")
    assert "time to sign in" in (await no_hello.receive_json())["reason"]
    assert await hung_up_on(reader)
    await fox.press("s", "Theme")


async def test_an_address_may_hold_only_so_many_idle_sockets(host):
    await host.start(connections_per_address=1)
    sockets = [await asyncio.open_connection("127.0.0.1", host.server.web_port) for _ in range(7)]
    assert await hung_up_on(sockets[6][0])
    reader, writer = sockets[5]
    writer.write(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
    assert b"200 OK" in await reader.readline()


async def test_requests_and_guesses_at_links_are_limited(host):
    await host.start(guesses=2, connections_per_address=5)
    caller = host.caller()
    assert [(await caller.spend(f"guess{number}")).status for number in range(3)] == [410, 410, 429]
    assert [(await caller.post("/check")).status for _ in range(18)] == [200] * 17 + [429]


async def test_a_malformed_or_long_body_is_refused(served):
    caller = served.caller()
    for body, status in ((b"{", 400), (b'{"token": 1}', 400), (b'{"token": "\xff"}', 400), (b" " * 2000, 413)):
        assert (await caller.request("POST", "/links/spend", data=body)).status == status, body


@pytest.mark.parametrize(
    "messages",
    [
        [b"x" * 20_000],
        ["{"],
        ['{"type": "resize", "columns": -1, "rows": 1}'],
        ['{"type": "hello", "columns": 80, "rows": 24}'],
        ['{"type": "ping", "deep": ' + "[" * 5000],
        [b""] * 3000,
    ],
    ids=["too-long", "not-json", "bad-size", "second-hello", "nested", "flood"],
)
async def test_a_tab_that_sends_what_no_page_would_is_cut_off(served, messages, caplog):
    tab = await served.caller().tab()
    await tab.shows("I am new here")
    for message in messages:
        await (tab.socket.send_bytes if isinstance(message, bytes) else tab.socket.send_str)(message)
    await tab.until(lambda: tab.closed and not served.server.connections)
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


async def test_a_window_is_no_larger_than_the_limit(served):
    tab = await served.caller().tab(columns=5000, rows=5000)
    with tab.unemulated():
        await tab.hears("status")
        assert served.connection_of(None).terminal.app.size == (300, 100)


async def test_frames_are_dropped_for_a_tab_that_stops_reading_and_it_is_repainted(served):
    fox = await (await served.remembered("Fox")).tab()
    await fox.shows("Online (1)")
    connection = served.connection_of("Fox")
    output, frame = connection.terminal.output, "\0" * 2**16
    fox.reading.clear()
    for _ in range(1000):  # far more than the sockets hold
        output.draw(frame)
        await asyncio.sleep(0)
    assert output.stalled
    assert connection.link.unsent_bytes < 2**18
    await (await served.lobby("Owl")).shows("Online (2)")
    with fox.unemulated():
        fox.reading.set()
        await eventually(lambda: not output.stalled and b"Owl" in fox.raw[-20_000:])


async def test_no_token_reaches_the_log(served, caplog):
    caplog.set_level(logging.DEBUG)
    link, caller = await served.link("Fox"), served.caller()
    token = link.rpartition("#")[2]
    await caller.spend(link)
    await caller.spend(link)
    await caller.get(f"/{token}?{token}")
    await (await caller.tab()).shows("Online (1)")
    reader, writer = await asyncio.open_connection("127.0.0.1", served.server.web_port)
    writer.write(f"GET / HTTP/1.1\r\nHost: localhost\r\nCookie: {caller.cookie}\x01\r\n\r\n".encode())
    assert b" 400 " in await reader.readline()
    assert "signed in as 'Fox'" in caplog.text
    assert token not in caplog.text
    assert caller.cookie.partition("=")[2] not in caplog.text
