"""The plain mode's menus for keys, connections, browsers, records and seats."""

import re

import pytest

from paytable.saves.web_address import records_address
from paytable.server.accounts.links import DeadLink
from tests.server.clients import PASSWORD, eventually

WEB = "http://127.0.0.1:1"  # only named, in links


async def at_account(listen, name="Fox"):
    client = await listen(name)
    await client.answer("account", "Your account")
    return client


async def test_revoking_a_key_takes_the_password_and_ends_its_other_connections(served, listen):
    other, fox = await listen("Fox"), await at_account(listen)
    await fox.answer("keys", "1. This computer's key")
    await fox.answer("1", "will no longer let anyone in")
    await fox.answer("not my horse", "not your password")
    await fox.answer("", "Your account")
    assert len(served.accounts.keys_of(served.ids["Fox"])) == 1
    await fox.answer("keys", "1. This computer's key")
    await fox.answer("1", "Your password")
    await fox.answer(PASSWORD, "The key is revoked.")
    await other.hears("key has been revoked")
    await other.until(lambda: other.closed)
    assert served.accounts.keys_of(served.ids["Fox"]) == []
    await fox.answer("keys", "You have no SSH keys here, and no other connections.")
    await listen("Fox", "Have you played here before?")


async def test_signing_out_a_connection_takes_the_password_and_leaves_its_key(served, listen):
    other, fox = await listen("Fox"), await at_account(listen)
    await fox.answer("keys", "2. Connection from 127.0.0.1")
    await fox.answer("2", "Its key can still let it back in")
    await fox.answer("", "Your account")
    await other.answer("who", "Fox")
    await fox.answer("keys", "2. Connection from 127.0.0.1")
    await fox.answer("2", "Your password")
    await fox.answer(PASSWORD, "It is signed out.")
    await other.hears("signed out from another connection")
    await other.until(lambda: other.closed)
    await listen("Fox", "Lobby.")


async def test_a_personal_link_lets_a_browser_in_until_it_is_forgotten(served, listen):
    links, tokens = served.server.services.links, served.server.storage.tokens
    await links.serve_at(WEB)
    fox = await at_account(listen)
    await fox.answer("play in", "Your password")
    await fox.answer("", "Your account")
    assert tokens.of(served.ids["Fox"]) == []
    await fox.answer("play in", "Your password")
    token = re.search(rf"^{WEB}\S*#(\S+)$", await fox.answer(PASSWORD, "Here is your link."), re.MULTILINE)[1]
    await links.spend("127.0.0.1", token, "Firefox/140.0")
    for password, left in (("", ["browser"]), (PASSWORD, [])):
        await fox.answer("browsers", "1. Firefox")
        await fox.answer("1", "will be signed out")
        await fox.answer(password, "Your account")
        assert [grant.kind for grant in tokens.of(served.ids["Fox"])] == left
    await fox.answer("browsers", "No browser is remembered, and you have no unused links.")


async def test_an_unused_link_is_forgotten_without_the_password(served, listen):
    links = served.server.services.links
    await links.serve_at(WEB)
    fox = await at_account(listen)
    token = (await links.personal(served.accounts.named("Fox"))).partition("#")[2]
    for reply in ("no", "yes"):
        await fox.answer("browsers", "1. Personal link")
        await fox.answer("1", "The link will let nobody in.")
        await fox.answer(reply, "Your account")
    with pytest.raises(DeadLink):
        await links.spend("127.0.0.1", token, "")


async def test_records_come_from_the_web_address_or_else_from_the_host(served, listen):
    fox = await at_account(listen)
    await fox.answer("records", "ask the host for its record")
    assert "browser" not in fox.text.lower()
    await served.server.services.links.serve_at(WEB)
    await fox.answer("records", f"\n{records_address(WEB)}\n")


async def test_the_creator_changes_seats_before_the_game(served, listen):
    room = await served.table(seats=("Fox", "Owl", "easy"), started=False)
    fox = await listen("Fox")
    await fox.answer("", "Change a seat")
    await fox.answer("change", "Which seat?")
    await fox.answer("")
    assert room.open_seats == []
    await fox.answer("change", "Which seat?")
    await fox.answer("2", "1. Open it for a person")
    await fox.answer("1", "Seat 3: ")
    assert room.open_seats == [2]
    await fox.answer("change", "Which seat?")
    await fox.answer("1", "1. Reopen it for someone else")
    await fox.answer("1", "Seat 2: ")
    assert room.open_seats == [1, 2]
    await fox.answer("invite Owl", "Kept for Owl")
    await fox.answer("change", "Which seat?")
    await fox.answer("1", "Withdraw the invitation")
    await fox.answer("withdraw", "Seat 2: ")
    assert not room.hosting.invitations


async def test_the_seat_of_someone_who_is_away_is_handed_to_an_ai(served, listen):
    room = await served.table(seats=("Owl", "Fox"), creator=served.enrol("Fox"))
    fox = await listen("Fox")
    await fox.answer("", "Waiting for")
    await fox.answer("table", "Change a seat")
    await fox.answer("change", "1. Hand it to an AI")
    await fox.answer("1")
    await eventually(lambda: room.table.prompt and room.table.prompt.seat == 1)
    assert room.history.steps
