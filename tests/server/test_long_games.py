"""What a table must survive over weeks: restarts, departures, slips, and people who are not its players."""

import asyncio

from paytable.core.table.store import summarize
from paytable.core.table.viewer import Viewer
from paytable.server.storage import GameStore
from paytable.server.tables import seating
from tests.games import played_on
from tests.server.clients import eventually
from tests.terminal import ENTER, ESC


async def test_a_restart_is_nobodys_absence(served):
    room = await served.table("payday")
    clients = [await served.at_table(name) for name in ("Fox", "Owl")]
    for seat, name in enumerate(("Fox", "Owl")):
        await seating.set_rolling(room, served.ids[name], {seat}, "away")
    await served.restart()
    await clients[0].leaves_with("shutting down")
    await (await served.at_table("Fox")).shows("Fox · Your turn")
    assert not served.tables.rooms[room.id].history.steps


async def test_sitting_down_keeps_a_seats_other_orders(served):
    room = await served.table("payday")
    room.table.amend_seat(0, orders={"lottery": "never"})
    await room.table.flushed()
    await seating.set_rolling(room, served.ids["Fox"], {0, 1}, "away")
    assert [seat.orders for seat in room.setup.seats] == [
        {"roll": "away", "lottery": "never", "sell": "away", "repay": "away"},
        {},
    ]


async def test_one_person_claiming_two_seats_at_once_gets_two_names(served):
    room = await served.table(seats=("Fox", None, None), started=False)
    await served.lobby("Wren")
    await asyncio.gather(*(seating.claim(room, served.ids["Wren"], seat) for seat in (1, 2)))
    assert [seat.name for seat in room.setup.seats] == ["Fox", "Wren", "Wren 2"]


async def test_a_table_whose_bot_fails_says_so_and_goes_on(served, monkeypatch):
    monkeypatch.setattr("paytable.server.tables.room._RETRY_SECONDS", 0.05)
    with monkeypatch.context() as patch:
        patch.setattr("paytable.server.tables.thinkers.bot_move", None)
        room = await served.table(seats=("normal", "Owl"))
        await eventually(lambda: room.table.trouble)
    await eventually(lambda: room.table.prompt)


async def test_a_screen_that_has_lost_its_seat_can_give_it_no_orders(served):
    room = await served.table()
    old = await served.at_table("Fox")
    await old.press(ESC, "Back to the game")
    await served.at_table("Fox")
    await old.press("o", "another terminal")
    assert not room.table.instruct(Viewer(frozenset({0}), print), 0, stand_in="easy")
    assert not any(room.table.instruct(viewer, 1, stand_in="easy") for viewer in room.table.viewers)


async def test_a_passer_by_cannot_play_out_a_game_that_was_handed_over(served):
    room = await served.table(seats=("Fox", "normal"))
    await seating.hand_to_ai(room, served.ids["Fox"], 0)
    await served.at_table("Hare")
    await room.table.settled()
    assert not room.history.steps


async def test_a_closed_table_leaves_the_lobby_but_its_game_is_kept(served):
    room = await served.table()
    fox, owl = await served.at_table("Fox"), await served.at_table("Owl")
    await fox.press(ENTER, "Which die?")
    await seating.close(room, served.ids["Fox"])
    await owl.shows("Fox has closed this table")
    await owl.press(ENTER, "No tables yet")
    await served.restart()
    assert not list(served.tables.directory)
    assert served.server.storage.tables.load(room.id).steps


async def test_a_table_outlives_its_creator(served):
    room = await served.table(seats=("Fox", "Owl", "Hare"))
    await seating.hand_to_ai(room, served.ids["Hare"], 0)
    assert room.setup.seats[0].stand_in == "normal"
    await seating.reopen(room, served.ids["Fox"], 0)
    assert room.hosting.creator == served.ids["Owl"]


async def test_a_rematch_is_one_table_even_across_a_restart(served):
    room = await served.table(options={"edition": "quick"})
    finished = played_on(room.history)
    await GameStore(served.server.storage, room.id).save(
        0, [(step.move, step.made_by) for step in finished.steps], summarize(room.setup, finished.game), None
    )
    first = await served.tables.rematch(room, served.ids["Fox"])
    await served.restart()
    assert (await served.tables.rematch(await served.tables.open(room.id), served.ids["Owl"])).id == first.id
