"""The page in Chromium, with a keyboard and a mouse."""

import asyncio
import re

import pytest
from aiohttp import test_utils, web
from playwright.async_api import expect

from paytable.core.records.record import read_record
from paytable.saves.settings import Settings, format_settings
from tests.games import moves_of
from tests.server.clients import PASSWORD, eventually
from tests.terminal import run
from tests.web.chromium import PHONE

pytestmark = pytest.mark.browser


async def test_one_link_leads_to_the_table_and_the_browser_is_remembered(served, browse):
    room, link = await served.table(), await served.link("Fox")
    token = link.rpartition("#")[2]
    fox = await browse(link)
    await fox.says("Continue as Fox")
    await fox.picture("link")
    assert not served.server.connections
    await fox.page.keyboard.press("Enter")
    await fox.shows("Your turn")
    await expect(fox.page).to_have_url(f"{served.url}/table/{room.id}")
    await expect(fox.page).to_have_title(re.compile("Your turn"))
    assert await fox.page.evaluate("document.cookie") == ""
    await fox.press("Space", "Which die?")
    assert len(room.history.steps) == 2  # one roll and its dice: the first key was not sent twice
    await fox.page.mouse.click(*await fox.place_of("[1]"))
    await fox.shows("Waiting for Owl")
    await expect(fox.page).to_have_title("Paytable")

    await fox.button("My games").click()
    await fox.says("Fox, Owl")
    await fox.picture("records")
    async with fox.page.expect_download() as download:
        await fox.page.get_by_role("link", name="Download").click()
    assert moves_of(read_record(await (await download.value).path())) == moves_of(room.history)

    await fox.page.goto(link)
    await fox.says("this browser still remembers you")
    await fox.button("Continue as Fox").click()
    await fox.shows("Online (1): Fox")
    assert [url for url in fox.requested if not url.startswith(served.url) or token in url.partition("#")[0]] == []

    await fox.page.goto(f"{served.url}/records")
    await fox.button("Sign out").click()
    await fox.shows("I am new here")
    await fox.page.goto(link)
    await fox.says("has been used, or has expired")
    await fox.picture("spent-link")
    await fox.button("Sign in").click()
    await fox.shows("I am new here")


async def test_a_password_player_reconnects_to_the_same_prompt_but_not_after_a_goodbye_or_a_ban(served, browse):
    await served.table()
    room = await served.table()
    fox = await browse(f"{served.url}/table/{room.id}")
    await fox.shows("I am new here")
    await fox.press("s", "Password")
    await fox.page.keyboard.type(f"Fox\t{PASSWORD}\n")
    await fox.shows("Your turn")
    await fox.press("Space", "Which die?")
    await fox.until(fox.page.context.cookies)

    await go_dead(fox, served.connection_of("Fox").link)
    await fox.page.context.set_offline(True)
    served.connection_of("Fox").link.cut_off()
    await fox.says("Reconnecting…")
    await fox.picture("reconnecting")
    await fox.page.keyboard.press("Enter")
    await fox.page.context.set_offline(False)
    await fox.says("Connected again")
    await expect(fox.page).to_have_title(re.compile("Your turn"))
    await fox.shows("Which die?")
    await eventually(lambda: served.connection_of("Fox").link.state.table == room.id)
    assert len(room.history.steps) == 2

    await fox.page.keyboard.press("Control+q")
    await fox.says("Thanks for playing")
    await stays_away(fox, served)
    await fox.hides("Which die?")
    await fox.button("Connect again").click()
    await fox.shows("Which die?")
    await asyncio.to_thread(run, "host", "ban", "Fox", check=True)
    await expect(fox.page.locator("#card-text")).to_have_text("The host has banned this account.")
    await fox.picture("banned")
    await stays_away(fox, served)


async def go_dead(window, link):
    """It looks open, but nothing more arrives. The screen is wiped, so only a new connection can show the prompt."""
    link.send(b"\x1b[2J")
    link.send = link.tell = lambda _: None
    await window.hides("Which die?")


async def stays_away(window, host):
    """Even when it is woken, which would have it connect at once."""
    await eventually(lambda: not any(each.identity.hand_over for each in host.server.connections))
    opened = await window.page.evaluate("""() => {
        const real = WebSocket; let opened = 0;
        window.WebSocket = class extends real { constructor(url) { super(url); opened++; } };
        dispatchEvent(new Event("online"));
        window.WebSocket = real;
        return opened;
    }""")
    assert not opened


async def test_a_refusal_is_explained_and_another_site_can_neither_frame_nor_connect(host, browse):
    await host.start(connections=1)
    owl = await host.lobby("Owl")
    fox = await browse(host.url)
    await fox.says("The server is full")
    await stays_away(fox, host)
    owl.connection.close()
    await eventually(lambda: not host.server.connections)

    elsewhere = await fox.page.context.new_page()

    async def other_site(_request):
        return web.Response(text=f"<iframe src='{host.url}'></iframe>", content_type="text/html")

    site = test_utils.RawTestServer(other_site, host="127.0.0.1")
    async with site, elsewhere.expect_console_message(lambda said: "frame-ancestors" in said.text):
        await elsewhere.goto(f"http://127.0.0.1:{site.port}")
    connect = (
        "url => new Promise(done => Object.assign(new WebSocket(url), {onopen: done, onerror: done})).then(e => e.type)"
    )
    assert await elsewhere.evaluate(connect, f"{host.url.replace('http', 'ws')}/ws") == "error"

    await fox.button("Try again").click()
    await fox.shows("I am new here")


async def test_the_first_control_switches_to_real_text_and_back(served, browse):
    room = await served.table()
    fox = await browse(f"{served.url}/table/{room.id}")
    await fox.shows("I am new here")
    await fox.page.keyboard.press("Tab")
    await expect(fox.button("Plain text")).to_be_focused()
    await fox.page.keyboard.press("Enter")
    lines, answer = fox.page.get_by_role("log"), fox.page.locator("#answer")
    await expect(lines).to_contain_text("Sign in")
    await expect(answer).to_be_focused()
    await fox.page.keyboard.type(re.search(r"(\d)\W+Sign in", await lines.inner_text())[1] + "\n")
    await expect(answer).to_have_accessible_name(re.compile("name", re.IGNORECASE))
    await fox.page.keyboard.type("Fox\n")
    await expect(answer).to_have_attribute("type", "password")
    await expect(answer).to_have_accessible_name(re.compile("password", re.IGNORECASE))
    await fox.page.keyboard.type(f"{PASSWORD}\n")
    await expect(lines).to_contain_text("roll the dice")
    await expect(answer).to_have_attribute("type", "text")
    await fox.page.keyboard.type("<b>bold</b>\n\n")
    await expect(lines).to_contain_text("Which die?")
    await expect(lines).to_contain_text("<b>bold</b>")
    await fox.picture("plain")
    assert PASSWORD not in await fox.page.content()
    await fox.button("Full screen").click()
    await fox.shows("Which die?")
    await fox.press("Enter", "Waiting for Owl")
    await fox.page.keyboard.press("F6")
    await expect(fox.button("Plain text")).to_be_focused()


async def test_a_dead_socket_is_noticed_when_the_phone_wakes(served, browse):
    await served.table()
    fox = await browse(await served.link("Fox"))
    await fox.page.clock.install()
    await fox.button("Continue as Fox").click()
    await fox.shows("Your turn")
    await fox.press("Space", "Which die?")
    await go_dead(fox, served.connection_of("Fox").link)
    await fox.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await fox.page.clock.fast_forward(9000)
    await fox.says("Connected again")
    await fox.shows("Which die?")
    await fox.press("Enter", "Waiting for Owl")


async def test_an_account_that_asks_for_plain_text_gets_it_on_a_phone(served, browse):
    served.accounts.set_settings(served.enrol("Fox"), format_settings(Settings(plain=True)))
    await served.table("payday")
    fox = await browse(await served.link("Fox"), PHONE)
    await fox.button("Continue as Fox").tap()
    await expect(fox.page.get_by_label("roll the die")).to_be_visible()
    await expect(fox.page).to_have_title(re.compile("Your turn"))
    await fox.button("Send").tap()
    await fox.says("Waiting for Owl")
    await fox.picture("phone-plain")
    served.connection_of("Fox").end("the host has reset your password")
    await expect(fox.page.locator("#card-text")).to_have_text("The host has reset your password.")
    await fox.picture("phone-plain-ended")


async def test_the_game_can_copy_a_link_even_where_the_browser_refuses_at_first(served, browse):
    fox = await browse(served.url, permissions=["clipboard-read", "clipboard-write"])
    await fox.shows("I am new here")
    app = served.connection_of(None).terminal.app
    app.copy_to_clipboard("the first link")
    await fox.has_copied("the first link")
    await fox.page.evaluate("navigator.clipboard.writeText = null")
    app.copy_to_clipboard("the second link")
    await expect(fox.page.get_by_role("textbox", name="Ready to copy")).to_have_value("the second link")
    await fox.picture("copy")
    await fox.button("Copy").click()
    await fox.has_copied("the second link")


async def test_it_draws_with_webgl_unless_the_pixel_ratio_is_only_pretended(served, browse):
    phone = await browse(served.url, PHONE, webgl=True)
    await phone.shows("I am new here")
    if not await phone.page.evaluate("Boolean(document.createElement('canvas').getContext('webgl2'))"):
        pytest.skip("this Chromium has no WebGL")
    await phone.page.close()
    await eventually(lambda: not served.server.connections)
    fox = await browse(served.url, webgl=True)
    await expect(fox.page.get_by_role("status").first).to_be_empty()
    await expect(fox.page.locator(".xterm-screen canvas").first).to_be_visible()
    await eventually(lambda: served.server.connections and served.connection_of(None).link.state)
    await fox.page.keyboard.press("s")
    await eventually(lambda: served.connection_of(None).link.state.typing)
    await fox.picture("webgl")
