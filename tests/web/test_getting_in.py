"""Links, cookies and records, over HTTP."""

import asyncio

import pytest

from paytable.core.records.record import parse_record
from tests.server.clients import PASSWORD
from tests.terminal import run

pytestmark = pytest.mark.browser


async def test_a_link_is_spent_only_by_its_post_and_leads_to_the_table_that_waits(served):
    room, caller, link = await served.table(), served.caller(), await served.link("Fox")
    token = link.rpartition("#")[2]
    assert (await caller.get(f"/links/spend?token={token}")).status == 405
    for _ in range(2):
        assert (await (await caller.post("/links/look", token=token)).json())["name"] == "Fox"
    assert (await caller.spend(link)).ok
    assert (await served.caller().spend(link)).status == 410
    await (await caller.tab()).reports(name="Fox", table=room.id, your_turn=True)


async def test_a_password_leaves_the_browser_remembered(served):
    served.enrol("Fox")
    caller = served.caller()
    tab = await caller.tab()
    await tab.shows("I am new here")
    await tab.press("s", "Password")
    await tab.reports(typing=True, secret=False)
    await tab.fill("Fox", PASSWORD)
    await caller.spend((await tab.hears("ticket"))["ticket"])
    await tab.reports(name="Fox", typing=False)
    await (await caller.tab()).reports(name="Fox")


@pytest.mark.parametrize(
    ("order", "words"), [("ban", "banned this account"), ("reset-password", "reset your password")]
)
async def test_a_ban_or_a_reset_says_goodbye_and_the_cookie_and_links_stop_working(served, order, words):
    caller = await served.remembered("Fox")
    link, tab = await served.link("Fox"), await caller.tab()
    await tab.shows("Online (1)")
    await asyncio.to_thread(run, "host", order, "Fox", check=True)
    await tab.leaves_with(words)
    assert words in tab.told["goodbye"]["reason"]
    assert (await caller.get("/records.json")).status == 403
    assert (await served.caller().spend(link)).status == 410
    assert (await caller.post("/check")).cookies["paytable"]["max-age"] == "0"
    await (await caller.tab()).shows("I am new here")


@pytest.mark.parametrize("plain", [False, True])
async def test_a_goodbye_has_a_reason_unless_the_player_chose_to_leave(served, plain):
    fox = await served.remembered("Fox")
    leaving, staying = await fox.tab(plain=plain), await fox.tab(plain=plain)
    for tab in (leaving, staying):
        await tab.reports(name="Fox", plain=plain)
    leaving.send("quit\n" if plain else "\x11")
    assert (await leaving.hears("goodbye"))["reason"] == ""
    await served.restart()
    assert "shutting down" in (await staying.hears("goodbye"))["reason"]
    await (await served.caller(Cookie=fox.cookie).tab()).reports(name="Fox")


async def test_signing_out_revokes_the_cookie(served):
    caller = await served.remembered("Fox")
    assert await (await caller.post("/check")).json() == {"name": "Fox"}
    await caller.post("/sign-out")
    assert await (await caller.post("/check")).json() == {"name": None}


async def test_a_tables_address_does_not_open_a_private_table_to_a_stranger(served):
    public, private = await served.table(), await served.table(private=True)
    elk = await served.remembered("Elk")
    await (await elk.tab(table=public.id)).reports(table=public.id, your_turn=False)
    tab = await elk.tab(table=private.id)
    await tab.shows("Online (1)")
    await tab.press("s", "Theme")
    assert tab.told["status"]["state"]["table"] is None


async def test_a_player_can_download_their_own_games_and_no_others(served):
    own, other = await served.table(), await served.table(seats=("Owl", "Elk"))
    fox = await served.remembered("Fox")
    assert [table["id"] for table in await (await fox.get("/records.json")).json()] == [own.id]
    record = await fox.get(f"/records/{own.id}")
    assert record.headers["Content-Disposition"] == f'attachment; filename="payout-{own.id}.json"'
    assert [seat.name for seat in parse_record(record.words).setup.seats] == ["Fox", "Owl"]
    assert (await fox.get(f"/records/{other.id}")).status == 403
    assert (await served.caller().get(f"/records/{own.id}")).status == 403


async def test_a_player_can_download_the_statements_of_their_own_games_of_pay_day(served):
    own, payout = await served.table(game="payday"), await served.table()
    other, fox = await served.table(game="payday", seats=("Owl", "Elk")), await served.remembered("Fox")
    listed = await (await fox.get("/records.json")).json()
    assert {table["id"]: table["statements"] for table in listed} == {own.id: True, payout.id: False}
    download = await fox.get(f"/records/{own.id}/statements.csv")
    assert download.headers["Content-Disposition"] == f'attachment; filename="payday-{own.id}-statements.csv"'
    assert download.words.splitlines()[1].startswith("1,1,1,Fox,")
    assert "a game of Pay Day" in (await fox.get(f"/records/{payout.id}/statements.csv")).words
    assert (await fox.get(f"/records/{other.id}/statements.csv")).status == 403
    assert (await served.caller().get(f"/records/{own.id}/statements.csv")).status == 403
