"""The page in Chromium, as a phone with a touch screen."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.server.clients import PASSWORD, eventually
from tests.server.process import ssh_to
from tests.terminal import ENTER
from tests.web.chromium import PHONE, SIDEWAYS

pytestmark = pytest.mark.browser


async def at_table(host, browse, name):
    window = await browse(await host.link(name), PHONE)
    await window.button(f"Continue as {name}").tap()
    await expect(window.button("My games")).to_be_visible()
    return window


async def cells(window, host, name):
    """Once the server agrees with the page, which must show them all."""
    rows = await window.rows()
    app = host.connection_of(name).terminal.app
    await eventually(lambda: app.size.height == len(rows))
    box, size = await window.page.locator(".xterm-screen").bounding_box(), window.page.viewport_size
    assert 0 <= box["x"] <= size["width"] - box["width"]
    assert 0 <= box["y"] <= size["height"] - box["height"]
    return app.size


async def resize(window, size):
    rows = len(await window.rows())
    await window.page.set_viewport_size(size)
    await expect(window.page.locator(".xterm-rows > div")).not_to_have_count(rows)


async def test_a_phone_and_an_openssh_player_finish_a_game_together(served, browse, tmp_path):
    room = await served.table("payday", options={"months": 1})
    key_file = tmp_path / "key"
    served.keys["Fox"].write_private_key(key_file)
    key_file.chmod(0o600)
    owl = await at_table(served, browse, "Owl")
    await owl.picture("phone-lobby")
    await owl.tap("Open", "Waiting for Fox")

    def play_by_ssh():
        with ssh_to(served, key_file) as fox:
            fox.shows("Online (2)")
            fox.send(ENTER)
            fox.play_until("Game over")

    async def play_by_tapping():
        while "Game over" not in (text := await owl.text()) and not by_ssh.done():
            game = room.history.game
            if not game.over and game.awaited == 1 and (choice := re.search(r"\n│.*?(▸ \S+)", text)):
                moves = len(room.history.steps)
                await owl.picture("phone")
                await owl.tap(choice[1])
                await eventually(lambda moves=moves: len(room.history.steps) > moves)
            await asyncio.sleep(0.05)

    by_ssh = asyncio.create_task(asyncio.to_thread(play_by_ssh))
    await asyncio.gather(by_ssh, play_by_tapping())
    while "Game over" not in await owl.text():
        await owl.shows(re.compile("Continue|Game over"))
        await owl.button("Enter").tap()
    await owl.picture("phone-game-over")
    assert room.history.game.over
    assert {step.made_by for step in room.history.steps if step.seat is not None} == {"human"}


async def test_turning_the_phone_and_changing_the_text_size_keep_the_prompt(served, browse):
    await served.table()
    fox = await at_table(served, browse, "Fox")
    await fox.tap("Roll the dice", "Which die?")
    upright = await cells(fox, served, "Fox")
    assert 44 <= upright.width <= 50
    await resize(fox, SIDEWAYS)
    columns, rows = await cells(fox, served, "Fox")
    assert columns >= 70
    assert rows >= 18
    await fox.shows("Which die?")
    await fox.picture("phone-sideways")

    await resize(fox, PHONE["viewport"])
    await fox.button("Smaller text").tap()
    assert (await cells(fox, served, "Fox")).width > upright.width
    for _ in range(6):
        await fox.button("Larger text").tap()
    await fox.says("the largest text that fits")
    largest = await cells(fox, served, "Fox")
    assert 40 <= largest.width < upright.width
    await resize(fox, {"width": 280, "height": 400})
    columns, rows = await cells(fox, served, "Fox")
    assert columns >= 40
    assert rows >= 18
    await fox.shows("Which die?")

    await fox.page.set_viewport_size(PHONE["viewport"])
    await fox.page.reload()
    await fox.shows("Which die?")
    assert await cells(fox, served, "Fox") == largest


async def test_a_drag_scrolls_and_the_bar_has_the_missing_keys(served, browse):
    fox = await at_table(served, browse, "Fox")
    await fox.page.keyboard.press("?")
    await fox.shows("Tables")
    top = (await fox.rows())[6]
    await fox.drag(200, 450, -300)
    await expect(fox.page.locator(".xterm-rows > div").nth(6)).not_to_have_text(top)
    await fox.drag(200, 100, 450)
    await expect(fox.page.locator(".xterm-rows > div").nth(6)).to_have_text(top)
    await fox.button("Esc").tap()
    await fox.shows("Online (1)")

    received = []
    served.connection_of("Fox").receive = received.append
    for key in ("Tab", "Left", "Up", "Down", "Right"):
        await fox.button(key).tap()
    await eventually(lambda: len(received) == 5)
    assert received == [b"\t", b"\x1b[D", b"\x1b[A", b"\x1b[B", b"\x1b[C"]


async def test_chat_stays_in_view_above_the_keyboard_which_closes_with_it(served, browse):
    room = await served.table()
    fox = await at_table(served, browse, "Fox")
    await fox.shows("Your turn")
    await fox.tap("Chat")
    await expect(fox.page.locator("#keyboard")).to_be_focused()
    await resize(fox, {"width": 750, "height": 150})  # on its side, with less room than the game needs
    await eventually(lambda: served.connection_of("Fox").link.state.row < 18)
    await fox.page.keyboard.type("café rolls 🎲!")
    await fox.page.keyboard.press("Backspace")
    assert 0 < (await fox.place_of("café"))[1] < 150
    await fox.page.keyboard.press("Enter")
    await eventually(lambda: [line.text for line in room.chat_for(served.ids["Fox"])] == ["café rolls 🎲"])
    await fox.button("Esc").tap()
    await expect(fox.page.locator("#keyboard")).to_be_hidden()


async def test_an_invited_guest_joins_with_a_keyboard_that_opens_only_for_text(served, browse):
    room = await served.table(seats=("Fox", None), started=False, private=True)
    elk = await browse(await served.links.invitation(served.accounts.named("Fox"), room), PHONE)
    await elk.says("Fox invites you to play")
    await elk.picture("phone-invitation")
    await elk.button("Join the table").tap()
    keyboard = elk.page.locator("#keyboard")
    await elk.shows("I am new here")
    await expect(keyboard).to_be_hidden()
    await expect(elk.page.locator(".xterm textarea")).to_have_attribute("inputmode", "none")
    await elk.tap("I am new here", "Password")
    await expect(keyboard).to_be_focused()
    assert "Invite code" not in await elk.text()

    # As a phone's keyboard does it: a word is composed, and then corrected.
    keys = await elk.page.context.new_cdp_session(elk.page)
    await keys.send("Input.imeSetComposition", {"text": "Elm", "selectionStart": 3, "selectionEnd": 3})
    await elk.shows("Elm")
    await keys.send("Input.insertText", {"text": "Elk"})
    await elk.shows("Elk")

    width = (await elk.page.locator(".xterm-screen").bounding_box())["width"]
    await resize(elk, {"width": 390, "height": 260})  # what the keyboard leaves
    await elk.button("Tab").tap()
    await expect(keyboard).to_have_attribute("type", "password")
    await expect(keyboard).to_be_focused()
    assert (await elk.page.locator(".xterm-screen").bounding_box())["width"] == width
    assert 40 < (await elk.place_of("▸"))[1] < 212
    await elk.picture("phone-keyboard")
    await elk.page.keyboard.type(f"{PASSWORD}\t{PASSWORD}\n")
    await expect(keyboard).to_be_hidden()
    await expect(elk.page).to_have_url(f"{served.url}/table/{room.id}")
    assert served.accounts.named("Elk")


async def test_a_phone_downloads_a_games_statements(served, browse):
    await served.table("payday")
    fox = await at_table(served, browse, "Fox")
    await fox.button("My games").tap()
    async with fox.page.expect_download() as download:
        await fox.page.get_by_role("link", name="CSV").tap()
    assert (await (await download.value).path()).read_text("utf-8-sig").startswith("season,month,seat,name,")
