"""What makes a long game pleasant: the library, recaps, statements, orders, undo and replay."""

import re

from paytable.core.records.history import History
from paytable.tui.play.replay import Replay
from tests.games import history_of, moves_of, played_on, setup_of
from tests.stored import stored
from tests.tui.driving import playing
from tests.tui.prompts import on


def words(text):
    return " ".join(text.split())


async def test_resuming_says_what_happened_since_my_last_turn():
    moves = "roll, die 1, card water, roll, die 2, die 5, roll, die 1, card roof"
    async with playing(history_of("payday", moves, ("human", "normal", "normal"))) as fox:
        assert words(fox.text_of("Log")).startswith(
            "Since your last turn, 2 turns ago: Owl +$5,000, Hare -$3,000. Owl wins $5,000 in the sweepstakes."
        )


async def test_someone_whose_orders_have_played_for_them_is_told_what_they_missed():
    orders = {"roll": "always", "lottery": "always", "sell": "always", "repay": "always"}
    async with playing(History(setup_of(months=6).with_seat(0, orders=orders)), size=(120, 40)) as fox:
        await fox.sees("[p] Pass")
        scores, made = stored().game.scores(), len(stored().steps)
        await fox.press("p")
        assert sum(step.move == "roll" and step.seat == 0 for step in stored().steps[made:]) > 1
        change = stored().game.scores()[0] - scores[0]
        assert re.search(
            rf"Since your last choice, \d+ turns ago:.* Fox [+-]\${abs(change):,}", words(fox.text_of("Log"))
        )


async def test_a_month_ends_with_a_statement_for_each_seat():
    moves = "roll, die 1, card meteorite, buy, roll, die 2, roll, die 1"
    async with playing(on("deal", moves)) as fox:
        await fox.press("enter")
        rows = [words(row) for row in fox.text_of("SheetBox").splitlines()]
        assert "Salary Deals Prizes Bills Fees Interest Change" in rows
        assert "F Fox +$3,500 -$7,000 $0 $0 $0 -$400 -$3,900" in rows
        assert "O Owl +$3,500 $0 $0 $0 $0 $0 +$3,500" in rows
        await fox.press("space")
        await fox.sees("Owl · Your turn")
        await fox.press("m")
        assert "Statement: month 1" in fox.text


async def test_undo_goes_back_to_the_choice_and_the_log_says_so():
    async with playing(history_of("payday", "roll, die 4, card meteorite", undo=True), size=(120, 40)) as fox:
        await fox.press("u")
        assert "no choice to undo" in fox.text
        await fox.press("b", "space", "u")
        assert moves_of(stored()) == ["roll", "die 4", "card meteorite"]
        assert "Buy Meteorite?" in fox.text
        assert "Undo was used here" in fox.text_of("Log")
        assert "Meteorite" not in fox.text_of("SidebarView")


async def test_the_replay_steps_both_ways_by_move_and_by_month():
    history = played_on(history_of(months=3))
    async with playing() as fox:
        await fox.app.push_screen(Replay(history))
        await fox.press("down", "down", "right")
        here = fox.text
        assert "Month 3 of 3" in here
        assert f"move {history.chapters[2] + 1} of" in here
        await fox.press("end")
        assert "Game over" in fox.text
        await fox.press("up", "up", "down", "right", "right", "left")
        assert fox.text == here
        await fox.press("home", "space")
        await fox.until(lambda: fox.page.session.moment.moves > 3)
