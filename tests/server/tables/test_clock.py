import pytest

from paytable.server.limits import Refused
from paytable.server.tables import terms
from paytable.server.tables.clock import DAY
from paytable.server.tables.waiting import wait_in_words
from tests.server.tables.conftest import FOX, HARE, MOLE, OWL

HOUR = 3600
MONTHS = {"game": "payday", "options": {"months": 6, "month_turns": True}}


def left(club, room):
    return pytest.approx(club.lobby.clock.seconds_left(club.listed(room).hosting), abs=0.01)


def words(club, room):
    return wait_in_words(club.listed(room), club.lobby.clock)


async def test_an_ai_plays_one_sitting_of_a_table_that_was_not_in_memory(club):
    room = await club.table(FOX, OWL, clock_days=3, **MONTHS)
    await club.restart()
    await club.wait(HOUR)
    assert words(club, room) == "waiting for Fox for 60 minutes · 2 days 23 h left"
    await club.wait(3 * DAY - 6 * HOUR)
    assert words(club, room) == "waiting for Fox for 2 days · 5 hours left"
    assert not club.replayed
    await club.wait(5 * HOUR)
    stored = club.storage.tables.load(room.id)
    assert {step.made_by for step in stored.steps if step.move == "roll"} == {"normal"}
    assert (club.listed(room).awaited_account, left(club, room)) == (OWL, 3 * DAY)
    await club.play(room, OWL)
    assert (club.listed(room).awaited_account, club.listed(room).progress) == (FOX, "Month 2 of 6")


async def test_the_ai_stops_at_the_end_of_a_month_even_if_the_same_seat_is_next(club):
    options = {"months": 2, "season": 1, "month_turns": True}
    room = await club.table(FOX, OWL, game="payday", options=options, clock_days=1)
    await club.play(room, FOX)
    await club.wait(DAY)
    assert (room.history.game.month, club.listed(room).awaited_account, left(club, room)) == (2, OWL, DAY)
    assert club.told.who("turn_began") == [FOX, OWL, OWL]


@pytest.mark.parametrize(("crash", "given_back"), [(False, 0), (True, 40)])
async def test_the_clock_stands_while_the_server_is_down(club, crash, given_back):
    room = await club.table(FOX, OWL, clock_days=1)
    await club.wait(10 * HOUR)
    club.now += 40
    await club.restart(down_for=9 * DAY, crash=crash)
    assert left(club, room) == 14 * HOUR - 40 + given_back
    assert (club.listed(room).awaited_account, club.lobby.rooms) == (FOX, {})


async def test_losing_the_uptime_never_gives_more_than_a_whole_sitting(club):
    await club.wait(100 * DAY)
    room = await club.table(FOX, OWL, clock_days=1)
    await club.restart(crash=True)
    assert left(club, room) == DAY


async def test_a_round_with_no_person_pauses_the_table_until_a_player_comes(club):
    room = await club.table(FOX, "normal", OWL, clock_days=1, **MONTHS)
    for _ in range(2):
        assert not club.told.of("stalled")
        await club.wait(DAY)
    moves = len(room.history.steps)
    await club.restart()
    await club.wait(30 * DAY)
    assert not club.replayed
    async with club.visit(room, MOLE) as (room, _):
        assert words(club, room) == "waiting for Fox for 30 days · paused"
    assert (len(room.history.steps), club.told.who("stalled")) == (moves, [FOX, OWL])
    async with club.visit(room, OWL):
        pass
    await club.wait(HOUR)
    assert left(club, room) == 23 * HOUR


async def test_one_person_who_plays_keeps_the_table_going(club):
    room = await club.table(FOX, OWL, HARE, clock_days=1, **MONTHS)
    for _ in range(2):
        await club.play(room, FOX)
        await club.wait(DAY)
        await club.wait(DAY)
    assert (room.history.game.month, room.hosting.paused) == (3, False)


async def test_a_holiday_stops_that_players_clocks_and_ends_by_itself(club):
    mine, others = await club.table(FOX, OWL, clock_days=3), await club.table(OWL, FOX, clock_days=7)
    await club.wait(DAY)
    await club.restart()
    for days in (-1, 31):
        with pytest.raises(Refused, match="up to 30 days"):
            await club.lobby.set_holiday(FOX, days)
    await club.lobby.set_holiday(FOX, 5)
    await club.restart()
    await club.wait(4 * DAY)
    assert "on holiday until" in words(club, mine)
    await club.wait(DAY)
    await club.wait(HOUR)
    assert (left(club, mine), left(club, others)) == (47 * HOUR, 23 * HOUR)
    await club.lobby.set_holiday(FOX, 30)
    await club.lobby.set_holiday(FOX, 0)
    await club.wait(HOUR)
    assert left(club, mine) == 46 * HOUR


async def test_someone_who_comes_just_in_time_may_finish_while_they_keep_moving(club):
    room = await club.table(FOX, OWL, clock_days=1, **MONTHS)
    await club.wait(DAY - 30)
    async with club.visit(room, FOX) as (_, viewer):
        room.table.answer(viewer, room.table.prompt.number, "roll")
        await club.wait(120)
        assert room.table.prompt.seat == 0
        await club.wait(600)
        assert room.table.prompt.seat == 1


async def test_it_is_off_until_the_creator_sets_it_and_then_gives_the_whole_time(club):
    room = await club.table(FOX, OWL)
    await club.wait(90 * DAY)
    assert words(club, room) == "waiting for Fox for 90 days"
    for account, days, why in ((OWL, 1, "creator"), (FOX, 2, "one, three or seven")):
        with pytest.raises(Refused, match=why):
            await terms.set_clock(room, account, days)
    await terms.set_clock(room, FOX, 7)
    await club.wait(DAY)
    assert left(club, room) == 6 * DAY
    await terms.set_clock(room, FOX, 0)
    await club.wait(90 * DAY)
    assert room.table.prompt.seat == 0
