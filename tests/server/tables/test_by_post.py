import pytest

from paytable.core.engine.game import ROLL
from paytable.core.table.table import THROW
from paytable.server.limits import Refused
from paytable.server.tables import announcing, lobby, nudges, terms, waiting
from paytable.server.tables.clock import DAY
from tests.server.tables.conftest import FOX, HARE, MOLE, OWL

SEASON = {"months": 3, "season": 3, "twists": True, "two_dice": True, "month_turns": True}


async def test_a_season_takes_one_visit_and_one_notice_each_a_month(club):
    room = await club.table(FOX, OWL, "normal", HARE, game="payday", options=SEASON)
    visits = await club.play_out(room)
    assert [account for account, _ in visits] == club.told.who("turn_began") == [FOX, OWL, HARE] * 3
    assert [move.split()[0] for _, move in visits] == ["perk"] * 3 + [ROLL] * 6


@pytest.mark.parametrize("edition", ["standard", "classic"])
async def test_without_month_turns_every_call_is_for_a_real_choice(club, edition):
    room = await club.table(FOX, OWL, HARE, game="payday", options={"months": 3, "edition": edition})
    first_moves = {move.split()[0] for _, move in await club.play_out(room)}
    assert not first_moves & {ROLL, THROW, "ticket"}
    assert {step.move.split()[0] for step in room.history.steps} & {"ticket", "ante"}, "there was a contest"


async def test_someone_at_the_table_rolls_for_themselves_and_is_not_asked_out_of_turn(club):
    room = await club.table(FOX, "normal", game="payday", options={"months": 4}, by_post=False)
    async with club.visit(room, FOX) as (_, viewer):
        await terms.set_by_post(room, FOX, True)
        await club.rest()
        game = room.history.game
        while prompt := room.table.prompt:
            assert game.turn == 0
            room.table.answer(viewer, prompt.number, THROW if game.to_move is None else game.choices[-1])
            await room.table.settled()
    steps = [step for step in room.history.steps if step.seat == 0]
    assert {step.made_by for step in steps if step.move == ROLL} == {"human"}
    assert any(step.move.startswith("ticket") and step.made_by == "order" for step in steps)
    assert len(club.told.of("turn_began")) == 1, "only for the turn before they came"


async def test_word_of_a_turn_is_on_disk_before_its_table_notes_that_it_was_told(club):
    noted = []

    async def stored():
        hosting = club.lobby.directory.get(1).hosting
        noted.append((club.told[-1][0], hosting.sitting.told))

    club.told.stored = stored
    await club.play_out(await club.table(FOX, OWL, game="payday", options={"months": 1, "month_turns": True}))
    assert noted == [("turn_began", False), ("turn_began", False)]


async def test_only_the_creator_switches_and_the_game_stays_as_it_was(club):
    room = await club.table(FOX, OWL, by_post=False, timer=30)
    options = room.setup.options
    club.lobby.enter(club.accounts[OWL])
    assert (room.history.steps, room.absence.timing) == ([], True)
    with pytest.raises(Refused, match="creator"):
        await terms.set_by_post(room, OWL, True)
    await terms.set_by_post(room, FOX, True)
    await club.rest()
    assert (room.history.game.stage, room.absence.timing) == ("use", False)
    assert club.storage.tables.load(room.id).setup.options == options
    assert club.told.who("turn_began") == [FOX]


async def test_the_ais_finish_with_nobody_watching_and_the_result_is_told_once_and_kept(club):
    room = await club.table(FOX, "normal", game="payday", options={"months": 1, "month_turns": True})
    async with club.visit(room, FOX) as (_, viewer):
        viewer.watching, game = True, room.history.game
        while prompt := room.table.prompt:
            viewer.seen = 0
            room.table.answer(viewer, prompt.number, THROW if game.to_move is None else game.choices[0])
            await room.table.settled()
            if game.turn == 0:
                room.table.report(viewer, len(room.history.steps), watching=True)
                await room.table.settled()
        assert not game.over
    await club.restart()
    await club.lobby.open(room.id)
    await club.rest()
    (seat,) = game.winners()
    winner, score = room.setup.seats[seat].name, game.money(game.scores()[seat])
    assert club.told.of("result") == [(FOX, f"{winner} won with {score}.")]
    assert waiting.result_in_words(club.listed(room)).startswith(f"Won by {winner} {score} · 20")


async def test_a_turn_is_told_once_even_in_the_lobby_and_across_visits_and_restarts(club):
    club.lobby.enter(club.accounts[FOX])
    room = await club.table(FOX, OWL)
    async with club.visit(room, FOX):
        pass
    await club.restart()
    async with club.visit(room, OWL):
        await club.wait(DAY)
    assert [kind for kind, *_ in club.told] == ["turn_began"]
    await club.play(room, FOX)
    assert [told[:2] for told in club.told[1:]] == [("turn_ended", None), ("turn_began", OWL)]


async def test_someone_who_was_at_the_table_when_the_server_stopped_is_told_later(club):
    room = await club.table(FOX, OWL, game="payday", options=SEASON)
    visit = club.visit(room, OWL)
    await visit.__aenter__()
    await club.play(room, FOX)
    await club.restart()
    assert (club.told.who("turn_began"), club.replayed) == ([FOX], [])
    await club.wait(60)
    assert club.told.who("turn_began") == [FOX, OWL]


@pytest.mark.parametrize(("kind", "told"), [("stalled", [FOX]), ("result", [FOX, OWL])])
async def test_word_that_a_crash_came_before_is_sent_once_after_the_restart(club, monkeypatch, kind, told):
    async def too_late(_room):
        pass

    with monkeypatch.context() as patch:
        patch.setattr(announcing, "review", too_late)
        if kind == "stalled":
            await club.table(None, FOX)
        else:
            await club.play_out(await club.table(FOX, OWL, game="payday", options={"months": 1}, by_post=False))
    assert not club.told.of(kind)
    monkeypatch.setattr(lobby, "_RECONNECT_SECONDS", 120)
    for _ in range(2):
        await club.restart(crash=True)
        assert club.told.who(kind) == told
    assert not club.lobby.rooms


async def test_someone_who_leaves_the_table_open_is_told_and_can_be_nudged_after_ten_minutes(club):
    room = await club.table(FOX, OWL, game="payday", options=SEASON)
    async with club.visit(room, OWL):
        await club.play(room, FOX)
        await club.wait(599)
        assert (club.told.who("turn_began"), bool(nudges.why_not(room, FOX))) == ([FOX], True)
        await club.wait(1)
        assert await nudges.nudge(room, FOX) == "Owl"
        await club.wait(DAY)
        assert club.told.who("turn_began") == [FOX, OWL]


async def test_the_longest_wait_comes_first_and_next_goes_round_them_all(club):
    live = await club.table(FOX, OWL, by_post=False)
    await club.table(OWL, FOX)
    await club.wait(60)
    first, second = await club.table(FOX, HARE), await club.table(FOX, MOLE)
    fox = club.player(FOX)
    assert fox.table_to_land_at().id == first.id
    assert [fox.next_table(at).id for at in (None, live.id, first.id, second.id)] == [1, first.id, second.id, 1]
    assert club.player(OWL).next_table(2) is club.player(HARE).table_to_land_at() is None


async def test_a_table_can_nudge_once_a_day(club):
    room = await club.table(FOX, OWL, HARE)
    assert "only just begun" in nudges.why_not(room, OWL)
    await club.wait(3600)
    assert "table's players" in nudges.why_not(room, MOLE)
    assert await nudges.nudge(room, OWL) == "Fox"
    await club.restart()
    room = await club.lobby.open(room.id)
    with pytest.raises(Refused, match="in the last day"):
        await nudges.nudge(room, HARE)
    await club.wait(DAY)
    await nudges.nudge(room, HARE)
    assert club.told.of("nudge") == [(FOX, "Owl"), (FOX, "Hare")]
    await club.lobby.set_holiday(FOX, 3)
    await club.wait(DAY)
    assert nudges.why_not(room, OWL) == "Fox is on holiday"
