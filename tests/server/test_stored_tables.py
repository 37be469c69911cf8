"""A table is in memory only while it is needed, and nobody can tell."""

import json
import sys

import pytest
from msgspec.structs import replace

from paytable.core.records.history import History
from paytable.saves.hosted import HostedTables, Hosting
from paytable.server.limits import Refused
from paytable.server.tables import lobby, seating
from tests.games import history_of, moves_of, setup_of
from tests.server.clients import eventually, skip_ahead
from tests.terminal import ENTER


@pytest.fixture(autouse=True)
def soon_idle(monkeypatch):
    monkeypatch.setattr(lobby, "_IDLE_SECONDS", 0.04)
    monkeypatch.setattr(lobby, "_RECONNECT_SECONDS", 0)


@pytest.fixture
def replayed(monkeypatch):
    """The ID of each game that is read from the database."""
    ids, load = [], HostedTables.load
    monkeypatch.setattr(HostedTables, "load", lambda self, game_id: ids.append(game_id) or load(self, game_id))
    return ids


def store(host, *names, history=None, **terms):
    holders = tuple(name and host.enrol(name) for name in names)
    history = history or History(setup_of("payout", ["human"] * len(names)))
    hosting = Hosting(**{"creator": holders[0], "holders": holders, "started": True} | terms)
    return host.server.storage.tables.host(history, hosting)


def account(host, name):
    return next(each for each in host.accounts.all() if each.name == name)


def execute(host, statement, *values):
    with host.server.storage.database.writing() as db:
        db.execute(statement, values)


async def test_the_lobby_knows_turns_seats_codes_and_limits_without_reading_a_game(served, replayed):
    store(served, "Fox", "Owl")
    store(served, "Owl", "Fox")
    private = store(served, "Hare", None, private=True, code="ABCD-EFGH")
    await served.restart(tables_per_player=2)
    fox = await served.lobby("Fox")
    await fox.shows("YOUR TURN  Payout! #1")
    await fox.shows("waiting for Fox")
    assert "#3" not in fox.text
    found = served.tables.directory.with_code("abcd-efgh")
    assert (found.id, found.open_seats) == (private, [1])
    with pytest.raises(Refused, match="which is the limit"):
        served.tables.directory.check_limit(served.ids["Fox"])
    assert (replayed, served.tables.rooms) == ([], {})


async def test_a_table_stays_while_it_is_open_and_comes_back_as_it_was(served, replayed):
    room = await served.table()
    room.listeners.add(held := lambda: None)
    fox = await served.at_table("Fox")
    room.listeners.remove(held)
    await fox.press(" ", "Which die?")
    room.say(served.ids["Fox"], "Back soon")
    other = await served.table(seats=("Hare", "Mole"))
    await eventually(lambda: other.id not in served.tables.rooms)
    assert served.tables.rooms == {room.id: room}
    fox.connection.abort()
    await eventually(lambda: not served.tables.rooms)
    await served.server.storage.do(lambda: None)  # behind the note of whose turn it is, which a stop would cancel
    await served.restart()
    assert not replayed
    again = await served.tables.open(room.id)
    assert (moves_of(again.history), again.chat) == (moves_of(room.history), room.chat)


@pytest.mark.parametrize("change", [{"turn": None}, {"turn_as_of": [0, 1.5]}, "as released"])
async def test_a_missing_or_outdated_turn_is_worked_out_once(served, replayed, change):
    table = store(served, "Fox", "Owl", history=history_of("payday", "roll, die 4, card meteorite"))
    ((text,),) = served.server.storage.database.rows("SELECT hosting FROM hosted")
    keys = json.loads(text)
    keys["turn"]["awaited"] = 1
    keys = {key: keys[key] for key in Hosting.__struct_fields__} if change == "as released" else keys | change
    execute(served, "UPDATE hosted SET hosting = ?", json.dumps(keys))
    for _ in range(2):
        await served.restart()
        assert served.tables.directory.get(table).awaited_account == served.ids["Fox"]
    assert (replayed, served.tables.rooms) == ([table], {})


async def test_standing_orders_play_on_once_people_have_had_time_to_reconnect(served, monkeypatch):
    monkeypatch.setattr(lobby, "_RECONNECT_SECONDS", 100)
    setup = setup_of("payday", ["human"] * 2).with_seat(0, orders={"roll": "away"})
    table = store(served, "Fox", "Owl", history=History(setup))
    await served.restart()
    room = served.tables.rooms[table]
    await room.table.settled()
    assert not room.history.steps
    skip_ahead(monkeypatch, 100)
    await eventually(lambda: not served.tables.rooms)
    assert served.server.storage.tables.load(table).steps


async def test_the_timer_starts_when_another_player_comes_online(served):
    table = store(served, "Fox", "Owl", timer=60)
    await served.restart()
    assert not served.tables.rooms
    owl = await served.lobby("Owl")
    await owl.shows("waiting for Fox · on the clock")
    owl.connection.abort()
    await eventually(lambda: not served.tables.rooms)
    assert not served.tables.directory.get(table).on_the_clock


@pytest.mark.notices
async def test_the_hosts_command_runs_once_for_a_player_who_leaves_long_after_their_turn_came(host, tmp_path):
    note = tmp_path / "note"
    script = "import os, sys; print(os.environ['PAYTABLE_PLAYER'], file=open(sys.argv[1], 'a'))"
    await host.start(on_wait=[sys.executable, "-c", script, str(note)])
    host.enrol("Fox")
    host.tables.enter(account(host, "Fox"))
    room = await host.table()
    other = await host.table(seats=(None, "Owl"))
    await eventually(lambda: other.id not in host.tables.rooms)
    assert not note.exists()
    host.tables.leave(account(host, "Fox"))
    await eventually(lambda: note.exists() and not host.tables.rooms)
    await host.tables.open(room.id)
    await eventually(lambda: not host.tables.rooms)
    await host.table(seats=("Hare", "Owl"))
    await eventually(lambda: "Hare" in note.read_text())
    assert note.read_text().split() == ["Fox", "Hare"]


async def test_a_ban_passes_on_a_table_that_is_not_in_memory(served, replayed):
    table, _ = store(served, "Fox", "Owl"), store(served, "Owl", "Fox")
    await served.restart()
    await served.tables.pass_on_from({served.ids["Fox"]})
    assert served.server.storage.tables.hosting(table).creator == served.ids["Owl"]
    assert replayed == [table]


async def test_a_table_that_has_not_started_keeps_its_seats_when_put_away(served):
    room = await served.table(seats=("Fox", None), started=False)
    await seating.claim(room, served.enrol("Wren"), 1)
    await eventually(lambda: not served.tables.rooms)
    before = served.tables.directory.get(room.id)
    await served.restart()
    assert served.tables.directory.get(room.id) == before
    assert (before.open_seats, before.awaited_account) == ([], None)


@pytest.mark.damage
async def test_a_game_that_cannot_be_read_says_so_when_it_is_opened(served, caplog):
    store(served, "Fox", "Owl", history=history_of("payday", "roll, die 4, card meteorite"))
    execute(served, "UPDATE moves SET move = 'fly'")
    await served.restart()
    fox = await served.lobby("Fox")
    await fox.press(ENTER, "cannot be read")
    await fox.press(ENTER, "No tables yet")
    assert "table 1 is left out" in caplog.text


async def test_the_lobby_reaches_the_last_of_many_tables(served):
    for _ in range(60):
        store(served, "Hare", "Mole")
    await served.tables.catch_up()
    fox = await served.lobby("Fox")
    await fox.press("\x1b[F", "#11 ")
    await fox.press("\x1b[F", "#1 ")


@pytest.mark.parametrize("text", ["[/]", "[b]$x狐狸", "[@click=quit]x"])
async def test_names_titles_and_chat_stay_text_in_the_lobby_and_at_the_seats(served, monkeypatch, text):
    monkeypatch.setattr(lobby, "_IDLE_SECONDS", 60)
    name = text[:12]
    setup = replace(setup_of("payout", ["human"] * 2, names=(name, "Owl")), title=f"T{text}")
    table = store(served, name, "Owl", history=History(setup), started=False)
    await served.tables.catch_up()
    client = await served.lobby(name)

    async def shows(*texts):
        for each in texts:  # a wide character takes two cells
            await client.until(lambda each=each: each.replace(" ", "") in client.text.replace(" ", ""))

    await shows(f"T{text}", f"{name}, Owl", f"Online (1): {name}")
    await client.press(ENTER, "Press s to start")
    served.tables.rooms[table].say(served.ids[name], text)
    await shows(f"T{text}", f"Held by {name}", f"» {name}: {text}")
    await client.press(ENTER, "Give up this seat")
    await shows(f"─ Give up {name}'s seat? ─")
