"""The page in Chromium, as a phone with a touch screen."""

import asyncio
import re
import shutil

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


async def cells(window, host, wanted):
    """Waits until Fox's screen has a size that is wanted, the server agrees, and the page shows all of it."""

    async def settled():
        rows, size = await window.rows(), host.connection_of("Fox").terminal.app.size
        box, room = await window.page.locator(".xterm-screen").bounding_box(), window.page.viewport_size
        in_view = 0 <= box["x"] <= room["width"] - box["width"] and 0 <= box["y"] <= room["height"] - box["height"]
        return in_view and size == (max(map(len, rows)), len(rows)) and wanted(*size) and size

    return await window.until(settled)


async def resize(window, size):
    rows = len(await window.rows())
    await window.page.set_viewport_size(size)
    await expect(window.page.locator(".xterm-rows > div")).not_to_have_count(rows)


@pytest.mark.skipif(not shutil.which("ssh"), reason="the OpenSSH client is not installed")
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
        answered = None

        async def next_prompt():
            """The page is behind the game, and may still show the one that has been answered."""
            text = await owl.text()
            box = re.search(r"▸ Owl · .*?\n│[^\n]*?(▸ \S+).*╯", text, re.DOTALL)
            return room.history.game.over or (box and box[0] != answered and box)

        while (box := await owl.until(next_prompt)) is not True:
            answered = box[0]
            await owl.picture("phone")
            await owl.tap(box[1])

    async def go_on_to_the_end():
        if "Continue" in (text := await owl.text()):
            await owl.button("Enter").tap()
        return "Game over" in text

    await asyncio.gather(asyncio.to_thread(play_by_ssh), play_by_tapping())
    await owl.until(go_on_to_the_end)
    await owl.picture("phone-game-over")
    assert room.history.game.over
    assert {step.made_by for step in room.history.steps if step.seat is not None} == {"human"}


async def test_turning_the_phone_and_changing_the_text_size_keep_the_prompt(served, browse):
    await served.table()
    fox = await at_table(served, browse, "Fox")
    await fox.tap("Roll the dice", "Which die?")
    upright = await cells(fox, served, lambda columns, _: 44 <= columns <= 50)
    await fox.page.set_viewport_size(SIDEWAYS)
    await cells(fox, served, lambda columns, rows: columns >= 70 and rows >= 18)
    await fox.shows("Which die?")
    await fox.picture("phone-sideways")

    await fox.page.set_viewport_size(PHONE["viewport"])
    await cells(fox, served, lambda *size: size == upright)
    await fox.button("Smaller text").tap()
    await cells(fox, served, lambda columns, _: columns > upright.width)
    for _ in range(6):
        await fox.button("Larger text").tap()
    await fox.says("the largest text that fits")
    largest = await cells(fox, served, lambda columns, _: 40 <= columns < upright.width)
    await fox.page.set_viewport_size({"width": 280, "height": 400})
    await cells(fox, served, lambda columns, rows: columns >= 40 and 18 <= rows < largest.height)
    await fox.shows("Which die?")

    await fox.page.set_viewport_size(PHONE["viewport"])
    await fox.page.reload()
    await fox.shows("Which die?")
    await eventually(lambda: len(served.server.connections) == 1)
    await cells(fox, served, lambda *size: size == largest)


async def test_a_drag_scrolls_and_the_bar_has_the_missing_keys(served, browse):
    fox = await at_table(served, browse, "Fox")
    await fox.shows("Online (1)")
    await fox.press("?", "Getting a game going")
    await fox.drag(200, 450, -300)
    await fox.hides("Getting a game going")
    await fox.drag(200, 100, 450)
    await fox.shows("Getting a game going")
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
    await fox.shows_between("café", 0, 150)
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
    await elk.press(
        "E", re.compile(r"▸\s*E")
    )  # by now the page knows the field's row, a change of which would end the word
    await keys.send("Input.imeSetComposition", {"text": "lm", "selectionStart": 2, "selectionEnd": 2})
    await elk.shows("Elm")
    await keys.send("Input.insertText", {"text": "lk"})
    await elk.shows("Elk")

    width = (await elk.page.locator(".xterm-screen").bounding_box())["width"]
    await resize(elk, {"width": 390, "height": 260})  # what the keyboard leaves
    await elk.button("Tab").tap()
    await expect(keyboard).to_have_attribute("type", "password")
    await expect(keyboard).to_be_focused()
    assert (await elk.page.locator(".xterm-screen").bounding_box())["width"] == width
    await elk.shows_between("▸", 40, 212)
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
