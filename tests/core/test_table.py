"""The table, against a real database."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest

from paytable.core.records.history import History
from paytable.core.table.table import THROW, Table
from paytable.core.table.viewer import Viewer
from paytable.saves.library import Library
from paytable.saves.paths import games_path
from paytable.saves.saved_game import SavedGame
from tests.games import history_of, moves_of, setup_of
from tests.stored import stored


@asynccontextmanager
async def running(history=None, game_id=None):
    library = Library.at(games_path())
    saved = SavedGame(library, game_id or library.add(history))
    table = Table(saved.open()[0], saved)
    task = asyncio.create_task(table.run())
    try:
        await table.settled()
        yield table
    finally:
        task.cancel()
        saved.close()
        library.database.close()


async def sit(table, *seats, keeps_up=True, on_change=lambda: None):
    def notify():
        on_change()
        if keeps_up:
            table.report(viewer, len(table.history.steps), watching=True)

    viewer = Viewer(frozenset(seats), notify, seen=len(table.history.steps))
    table.sit(viewer)
    await table.settled()
    return viewer


async def answer(table, viewer, move=None):
    game = table.history.game
    assert table.answer(viewer, table.prompt.number, move or (THROW if game.to_move is None else game.choices[0]))
    await table.settled()


async def test_every_move_is_in_the_database_before_any_viewer_hears_of_it():
    heard = []
    async with running(History(setup_of("payout", ("greedy", "random")))) as table:
        await sit(table, on_change=lambda: heard.append(moves_of(stored()) == moves_of(table.history)))
        assert table.history.game.over
    assert len(heard) > 20
    assert all(heard)


async def test_a_late_doubled_illegal_or_foreign_answer_is_dropped():
    async with running(history_of("payout")) as table:
        fox, owl = await sit(table, 0), await sit(table, 1)
        first = table.prompt.number
        assert not table.answer(owl, first, "roll")
        assert not table.answer(fox, first, "rob")
        assert not table.answer(Viewer(frozenset({0}), print), first, "roll")
        assert table.answer(fox, first, "roll")
        assert not table.answer(fox, first, "roll")
        await table.settled()
        assert not table.answer(fox, first, table.history.game.choices[0])


async def test_a_person_throws_their_own_die_but_cannot_pick_its_number():
    async with running(history_of("payday", "roll, die 2")) as table:
        fox = await sit(table, 0)
        assert not table.answer(fox, table.prompt.number, "die 6")
        await answer(table, fox, THROW)
        assert table.history.steps[2].made_by == "chance"


async def test_a_prompt_with_one_answer_plays_itself():
    async with running(history_of("payout", "roll, dice 4 4")) as table:
        assert (table.history.steps[2].move, table.history.steps[2].made_by) == ("use 4", "forced")


async def test_stopping_and_resuming_at_every_prompt_buys_no_new_dice():
    setup = setup_of("payday", ("human", "random"), months=1)
    async with running(History(setup)) as straight:
        fox = await sit(straight, 0)
        while straight.prompt:
            await answer(straight, fox)
    async with running(History(setup)):
        pass
    while not stored(2).game.over:
        async with running(game_id=2) as table:
            fox = await sit(table, 0)
            if table.prompt:
                await answer(table, fox)
    assert stored(2).steps == stored(1).steps


async def test_with_nobody_watching_an_ai_game_stands_still():
    async with running(History(setup_of("payday", ("greedy", "greedy")))) as table:
        assert not table.history.steps


async def test_with_nobody_watching_play_goes_as_far_as_a_persons_decision():
    async with running(History(setup_of("payout", ("greedy", "greedy", "human")))) as table:
        assert table.prompt.seat == 2


async def test_the_table_keeps_to_its_fastest_viewer():
    async with running(History(setup_of("payout", ("greedy", "greedy")))) as table:
        await sit(table, keeps_up=False)
        assert 0 < len(table.history.steps) < 5
        await sit(table)
        assert table.history.game.over


@pytest.mark.parametrize(("players", "pauses"), [(("greedy", "greedy"), True), (("greedy", "human"), False)])
async def test_only_a_table_where_no_person_decides_can_be_paused(players, pauses):
    async with running(History(setup_of("payout", players))) as table:
        table.pause(True)
        await sit(table)
        assert (table.paused, not table.history.steps) == (pauses, pauses)


async def test_standing_orders_decide_and_stop_only_for_real_choices():
    orders = {"roll": "always", "lottery": "never", "sell": "always", "repay": "always"}
    async with running(History(setup_of(months=6).with_seat(0, orders=orders))) as table:
        fox, asked = await sit(table, 0), set()
        while table.prompt:
            asked.add(table.history.game.stage)
            await answer(table, fox)
    ordered = {step.move.split()[0] for step in stored().steps if step.made_by == "order"}
    assert (asked, ordered) == ({"offer"}, {"roll", "pass", "sell", "repay"})


async def test_an_order_for_while_away_waits_for_a_person_who_is_here():
    async with running(history_of()) as table:
        fox = await sit(table, 0)
        table.amend_seat(0, orders={"roll": "away", "lottery": "away"})
        await table.settled()
        assert table.prompt.seat == 0
        table.leave(fox)
        await table.settled()
        assert (table.history.steps[0].made_by, stored().setup.seats[0].orders["roll"]) == ("order", "away")


async def test_a_seat_handed_over_does_not_run_away_and_can_be_taken_back():
    async with running(History(setup_of(months=12))) as table:
        table.amend_seat(0, stand_in="normal")
        await table.settled()
        assert (table.prompt, table.history.steps) == (None, [])
        await sit(table, 0, keeps_up=False)
        table.amend_seat(0, stand_in=None)
        await sit(table, 0)
        assert (table.history.steps[0].made_by, table.prompt.seat) == ("normal", 0)


async def test_undo_returns_to_the_last_real_choice_and_the_dice_stay_the_same():
    async with running(History(setup_of("payout", undo=True))) as table:
        fox = await sit(table, 0)
        while table.history.game.stage != "use":
            await answer(table, fox)
        at_choice, first_prompt = moves_of(table.history), table.prompt.number
        for _ in range(2):  # the choice, and the next roll
            await answer(table, fox)
        afterwards = moves_of(table.history)
        table.undo()
        await table.settled()
        assert moves_of(stored()) == moves_of(table.history) == at_choice
        assert stored().setup.undos == (len(at_choice),)
        assert not table.answer(fox, first_prompt, table.history.game.choices[0])
        for _ in range(2):
            await answer(table, fox)
        assert moves_of(table.history) == afterwards


async def test_undo_needs_the_option_and_asks_even_where_an_order_now_stands():
    moves = "roll, die 6, ticket 1"
    async with running(history_of("payday", moves)) as table:
        assert table.undo_point() is None
    async with running(history_of("payday", moves, undo=True)) as table:
        table.amend_seat(0, orders={"lottery": "always"})
        table.undo()
        await table.settled()
        assert (moves_of(table.history), table.prompt.seat) == (["roll", "die 6"], 0)


async def test_an_undo_that_fails_half_way_changes_nothing():
    async with running(history_of("payday", "roll, die 6, ticket 1", undo=True)) as table:
        with closing(sqlite3.connect(games_path())) as db:
            db.execute("CREATE TRIGGER fail BEFORE INSERT ON setups BEGIN SELECT RAISE(ABORT, 'no room'); END")
        table.undo()
        await table.settled()
        assert "no room" in str(table.trouble)
        assert len(stored().steps) == len(table.history.steps) == 3


async def test_an_ai_decides_for_a_covered_seat_until_it_is_uncovered():
    async with running(history_of("payout")) as table:
        table.cover(0, "greedy")
        await table.settled()
        assert (table.history.steps[0].made_by, table.prompt.seat) == ("greedy", 1)
        assert stored().setup.seats[0].level is None
        table.uncover({0, 1})
        owl = await sit(table, 1)
        while table.prompt.seat == 1:
            await answer(table, owl)
        assert not table.covered


async def test_orders_for_an_absence_wait_while_the_seat_counts_as_present():
    async with running(history_of("payday")) as table:
        table.count_as_present({0})
        table.amend_seat(0, orders={"roll": "away"})
        await table.settled()
        assert not table.history.steps
        table.count_as_present(set())
        await table.settled()
        assert table.history.steps[0].made_by == "order"
