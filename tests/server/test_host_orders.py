"""The host closes tables, removes players and posts notices, whether or not the server is running."""

import json

import pytest

from paytable.server.screens import host_banner
from tests.cli.conftest import paytable  # noqa: F401 - the fixture that runs a command
from tests.saves.damage import game
from tests.stored import opened

MARKUP = "[/] [@click=quit]x [b]y $z 宽"


@pytest.fixture
def order(host, paytable):  # noqa: F811
    async def run(*args, stopped=False):
        if stopped:
            await host.stop()
        outcome = paytable("host", *args)
        assert outcome.code == 0, outcome.err
        await (host.start() if stopped else host.server.host_orders.obey_if_new())
        return outcome.out

    return run


@pytest.mark.parametrize("stopped", [False, True])
async def test_a_closed_table_leaves_the_lobby_and_can_be_exported(served, order, tmp_path, stopped):
    closed, other = await served.table(history=game(1)), await served.table()
    await order("close", closed.id, stopped=stopped)
    assert [table.id for table in served.tables.directory] == [other.id]
    assert served.server.storage.tables.hosting(closed.id).closed
    assert "Exported" in await order("export", closed.id, tmp_path / "game.json")


@pytest.mark.parametrize("stopped", [False, True])
async def test_a_removed_players_seat_goes_to_an_ai_and_their_table_to_an_heir(served, order, stopped):
    table = await served.table()
    await order("remove", "fox", stopped=stopped)
    room, owl = await served.tables.open(table.id), served.ids["Owl"]
    assert (room.hosting.holders, room.hosting.creator) == ((None, owl), owl)
    assert room.setup.seats[0].stand_in
    players = json.loads(await order("players", "--json"))
    assert [(each["name"], each["removed"], each["keys"]) for each in players] == [("Fox", True, 0), ("Owl", False, 1)]


async def test_a_notice_reaches_the_table_and_the_lobby_as_text_until_it_is_cleared(served, order, monkeypatch):
    await served.table()
    fox = await served.at_table("Fox")
    await order("notice", MARKUP)
    await fox.shows(f"From the host: {MARKUP}")
    owl = await served.lobby("Owl")
    await owl.shows(f"From the host: {MARKUP}")
    await fox.press("t", "Say something")
    assert MARKUP in fox.text, "a key that was already on its way must not take it down"
    monkeypatch.setattr(host_banner, "READING_SECONDS", 0)
    fox.send("x")
    await fox.until(lambda: MARKUP not in fox.text)
    await order("remove", "Fox")
    await fox.leaves_with("This account has been deleted")
    assert MARKUP in owl.text
    await order("notice", "--clear")
    await owl.until(lambda: MARKUP not in owl.text)


async def test_a_notice_posted_while_the_server_is_stopped_is_there_when_it_starts(served, order):
    await order("notice", "Back at ten", stopped=True)
    assert (served.server.connections.host_notice.text, await order("notice")) == ("Back at ten", "Back at ten\n")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("close", 7), "there is no table 7"),
        (("close", 10**25), "there is no"),
        (("remove", "Hare"), "there is no player called"),
        (("notice", "\x1b[2J"), "control character"),
        (("notice", "x" * 201), "the limit is 200"),
        (("notice", "Hello", "--clear"), "not both"),
    ],
)
def test_a_bad_order_is_refused_with_its_cause(paytable, args, cause):  # noqa: F811
    outcome = paytable("host", *args)
    assert (outcome.code > 0, cause in outcome.err) == (True, True), outcome.err


@pytest.mark.parametrize("undo", [False, True])
def test_a_shared_game_is_exported_with_the_undo_setting_that_it_had(paytable, tmp_path, undo):  # noqa: F811
    with opened() as library:
        library.add(game(1, undo=undo))
    paytable("host", "share", 1)
    paytable("host", "export", 1, tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_text(encoding="utf-8")).get("allow_undo", False) is undo
