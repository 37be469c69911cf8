"""Getting a link: on the account page, at a table, and from the host."""

import re
from base64 import b64encode

import pytest

from paytable.server.accounts.links import DeadLink, Links, Offer
from tests.server.cameras import scan
from tests.server.clients import PASSWORD
from tests.terminal import ENTER, ESC, Tty, run

URL = "https://games.example.org"
LINK = re.compile(rf"{URL}/#(\w{{26}})")


@pytest.fixture
async def links(served):
    links = Links(served.server.admission, served.tables)
    await links.serve_at(URL)
    return links


async def tap(client, words, then):
    await client.shows(words)
    y, row = [(y, row) for y, row in enumerate(client.text.splitlines(), 1) if words in row][-1]
    x = row.index(words) + 1
    await client.press(f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m", then)


def link_on(client):
    """Its rows run from edge to edge, so that it can be copied whole."""
    return LINK.search(client.text.replace("\n", ""))


@pytest.mark.parametrize(("size", "fits"), [((80, 24), True), ((45, 30), True), ((40, 18), False)])
async def test_the_password_gives_a_link_with_a_qr_code_where_one_fits(served, links, size, fits):
    served.enrol("Fox")
    fox = await served.connect(served.keys["Fox"], size=size)
    await fox.shows("Paytable lobby")
    fox.send("p")
    await tap(fox, "Play in a browser", "Your password")
    await fox.press(f"a guess{ENTER}", "That is not your")
    fox.send(PASSWORD)
    await tap(fox, "Make a link", "Open it on your phone")
    await fox.until(lambda: "Copy the link" in fox.text and ("█" if fits else "No room for its QR code") in fox.text)
    link = link_on(fox)
    await fox.until(lambda: scan(fox.raw, size) == (link[0] if fits else None))
    assert await links.look("home", link[1]) == Offer("Fox")
    await tap(fox, "Copy the link", "Copied")
    await fox.until(lambda: b"\x1b]52;c;" + b64encode(link[0].encode()) in fox.raw)


async def test_browsers_and_links_are_listed_and_forgotten(served, links):
    fox = await served.lobby("Fox")
    used, unused = [LINK.match(await links.personal(served.accounts.get("Fox")))[1] for _ in range(2)]
    cookie = (await links.spend("home", used, "Android Firefox/128")).browser
    await fox.press("p", "1 browser, 1 unused link")
    await fox.press("b", "48 hours left")
    await fox.press(ENTER, "Firefox on Android will be signed out")
    await fox.fill(PASSWORD)
    await fox.until(lambda: "Personal link" in fox.text and "Firefox" not in fox.text)
    assert await links.recognize("home", cookie) is None
    await fox.press(ENTER, "let nobody in")
    await tap(fox, "Forget it", "No browser is remembered")
    with pytest.raises(DeadLink):
        await links.look("home", unused)
    await fox.press(ESC, "0 browsers, 0 unused links")
    await fox.press("r", f"{URL}/records")


async def test_a_tables_page_gives_an_invitation_link(served, links):
    room = await served.table(seats=("Fox", None), started=False)
    fox = await served.lobby("Fox")
    await fox.press(ENTER, "l Link")
    await tap(fox, "Link", "Send it to one guest")
    assert await links.look("home", link_on(fox)[1]) == Offer("Fox", room.id, room.title)


async def test_the_host_prints_a_link_that_scans(served, links):
    served.enrol("Fox")
    with Tty("host", "link", "fox", size=(80, 30)) as tty:
        tty.shows("can play as Fox")
        link = link_on(tty)
        assert scan(tty.raw, (80, 30)) == link[0]
    assert await links.look("home", link[1]) == Offer("Fox")


async def test_the_host_is_told_what_stands_in_a_links_way(served, links):
    fox = served.enrol("Fox")
    await links.serve_at("http://127.0.0.1:8080")
    assert "opens only on this machine" in run("host", "link", "Fox", check=True).stdout
    await links.serve_at("")
    refusal = run("host", "link", "Fox")
    assert (refusal.returncode, refusal.stdout, "serve --web 8080" in refusal.stderr) == (1, "", True)
    served.accounts.set_banned(fox, True)
    assert "is banned" in run("host", "link", "Fox").stderr


async def test_the_statements_screen_points_to_the_download_and_offers_no_file(served, links):
    await served.table("payday", ("Fox", "normal"))
    fox = await served.lobby("Fox")
    await fox.press(ENTER, "esc Menu")
    await fox.press("m", "Export CSV")
    await fox.press("e", f"{URL}/records")
