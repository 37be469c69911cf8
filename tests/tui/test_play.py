"""Playing through the interface."""

import pytest

from paytable.core.records.history import History
from paytable.saves.paths import settings_path
from paytable.saves.settings import load_settings
from paytable.tui.game.prompt import PromptBox
from tests.core.playing import edition
from tests.games import history_of, moves_of, played_on, setup_of
from tests.session.stand_ins import FakeClock, StoppedClock
from tests.stored import stored
from tests.tui.driving import playing
from tests.tui.prompts import PROMPTS, on

KNOCKED_OUT = {"knockout": True, "edition": edition("payout", starting_cents=6)}


def at(name):
    return PROMPTS[name][0]()


@pytest.mark.parametrize(
    ("game", "options"),
    [("payday", {"months": 2}), ("payout", {"edition": "quick", "knockout": True, "shortcuts": True})],
)
async def test_enter_alone_plays_a_whole_game_and_then_does_nothing(game, options):
    async with playing(History(setup_of(game, ("human", "normal", "random"), **options))) as fox:
        await fox.play_to_the_end()
        history = stored()
        assert history.game.over
        assert "Game over" in fox.text
        assert f"{history.setup.seats[history.game.winners()[0]].name} wins" in fox.text
        await fox.until(lambda: "★ 1st" in fox.text and "esc Back" in fox.text)
        results = fox.text
        await fox.press("enter", "space")
        assert fox.text == results
        await fox.press("b", "enter", "space")
        assert fox.text.count("Game over") == 1
        assert len(fox.app.library.listings()) == 1


async def test_a_game_with_no_people_plays_itself_to_the_end():
    async with playing(History(setup_of("payout", ("greedy", "normal")))) as watcher:
        await watcher.sees("Final board")


CONTINUED = ("deal", "repay", "which die")


@pytest.mark.parametrize("name", [name for name in PROMPTS if name not in CONTINUED])
async def test_a_saved_game_opens_at_its_prompt(name):
    history = at(name)
    async with playing(history) as fox:
        assert PROMPTS[name][1] in " ".join(fox.text_of("PromptBox").split())
        assert moves_of(stored()) == moves_of(history)


@pytest.mark.parametrize("name", CONTINUED)
async def test_continue_returns_to_the_prompt_that_was_open(name):
    history = at(name)
    async with playing(history) as fox:
        before = fox.text_of("PromptBox")
        assert PROMPTS[name][1] in " ".join(before.split())
        fox.tap("ctrl+q")
    async with playing() as fox:
        await fox.sees("▸ Continue")
        await fox.press("enter")
        await fox.sees("Saved")
        await fox.settle()
        assert fox.text_of("PromptBox") == before
        assert moves_of(stored()) == moves_of(history)


@pytest.mark.parametrize(
    ("name", "move"),
    [
        ("deal", "buy"),
        ("sell", "sell orchard"),
        ("ticket", "ticket 2"),
        ("repay", "repay 3000"),
        ("which die", "use 3"),
        ("rob", "rob"),
        ("vault", "vault circle"),
    ],
)
async def test_space_spends_nothing_and_enter_takes_the_plain_default(name, move):
    made = len(at(name).steps)
    async with playing(at(name)) as fox:
        await fox.press("space")
        assert len(stored().steps) == made
        await fox.press("enter")
        assert moves_of(stored())[made] == move


@pytest.mark.parametrize(
    ("name", "keys", "move"),
    [
        ("deal", ["p"], "pass"),
        ("deal", ["right", "enter"], "pass"),
        ("ticket", ["1", "5"], "ticket 5"),
        ("repay", ["left", "enter"], "repay 2000"),
        ("repay", ["right", "enter"], "repay 3000"),
        ("repay", ["n"], "repay 0"),
        ("sell", ["down", "enter"], "sell cello"),
        ("rob", ["s"], "step"),
        ("shortcut", ["1"], "shortcut 1"),
        ("shortcut", ["down", "space"], "roll"),
    ],
)
async def test_each_choice_has_its_key_and_the_arrows_reach_it(name, keys, move):
    async with playing(at(name)) as fox:
        await fox.press(*keys)
        assert moves_of(stored())[len(at(name).steps)] == move


async def test_the_mouse_chooses_explains_spaces_and_shows_another_seat():
    async with playing(at("deal")) as fox:
        await fox.click("Owl")
        assert "Owl's cash" in fox.text_of("SidebarView")
        await fox.click("Deal")
        assert "Day 1, Deal." in fox.text_of("Log")
        await fox.click("Pass")
        assert moves_of(stored())[-1] == "pass"


async def test_the_arrows_explore_the_board():
    async with playing(history_of()) as fox:
        await fox.press("x", "down")
        assert "Day 7, Day Trip. Pay $500 into the jackpot." in fox.text
        await fox.press("escape")
        assert "Day Trip" not in fox.text


async def test_a_doubled_key_answers_once():
    async with playing(at("which die")) as fox:
        scene = fox.page.session.picture.scene
        for _ in range(2):
            fox.page.query_one(PromptBox).post_message(PromptBox.Chosen(scene, "use 3"))
        await fox.settle()
        assert moves_of(stored())[2:] == ["use 3"]


async def test_a_new_choice_ignores_keys_for_a_moment():
    clock = StoppedClock()
    async with playing(at("deal"), pace="fast", clock=clock) as fox:
        await fox.sees("Buy with a loan")
        await fox.press("enter", "b")
        await fox.page.session.table.settled()
        assert moves_of(stored())[-1] == "card meteorite"
        clock.time += 0.31
        await fox.press("p")
        await fox.until(lambda: moves_of(stored())[-1] == "pass")


async def test_an_ai_turn_plays_in_beats_and_space_skips_to_my_prompt():
    async with playing(History(setup_of("payout", ("greedy",) * 5 + ("human",))), pace="slow") as toad:
        await toad.sees("Fox · Roll")
        await toad.sees("skips ahead")
        toad.tap("space")
        await toad.sees("Toad · Your turn")


async def test_plus_and_minus_change_the_pace_while_a_turn_plays_out():
    async with playing(History(setup_of("payout", ("greedy",) * 5 + ("human",))), pace="slow") as toad:
        await toad.sees("slow pace")
        await toad.press("minus", "plus", "plus")
        await toad.sees("fast pace")
        await toad.until(lambda: load_settings(settings_path())[0].pace == "fast")


async def test_once_my_pawn_is_home_one_skip_goes_to_the_end():
    history = history_of("payout", "roll, dice 6 6, use 6, vault circle", ("human", "greedy", "greedy"), **KNOCKED_OUT)
    async with playing(history, pace="slow") as fox:
        await fox.sees("skips ahead")
        fox.tap("space")
        await fox.sees("Final board")


async def test_a_forced_loan_is_announced_and_goes_into_the_ledger():
    async with playing(at("deal"), size=(120, 40)) as fox:
        await fox.press("b")
        assert "Fox is short, and borrows $4,000 from the bank for Meteorite." in fox.text_of("Log")
        assert "-$7,000" in fox.text_of("SidebarView")
        assert "Owl's cash" in fox.text_of("SidebarView"), "the panels follow whoever decides"
        await fox.press("tab")
        assert " ".join(fox.text_of("SidebarView").split()).endswith("Pay Day $400 M1 d1 Meteorite +$4,000")


async def test_pay_day_leaves_a_slip_with_its_five_steps():
    history = on(
        ["deal", {"kind": "mail", "letters": 1}, "buyer"],
        "roll, die 1, card meteorite, buy, roll, die 1, card cello, pass, roll, die 1, card water,"
        "roll, die 1, card gym, roll, die 6, repay 1000",
    )
    async with playing(history) as owl:
        await owl.press("tab")
        steps = [" ".join(row.split()) for row in owl.text_of("SidebarView").partition("Pay slip")[2].splitlines()[1:6]]
        assert steps == [
            "1 Salary +$3,500", "2 Interest -$400", "3 Repay loan -$1,000", "4 Bills -$300", "5 Back to Start ✓",
        ]  # fmt: skip


async def test_a_rematch_rotates_the_seats_and_keeps_a_tally():
    first = played_on(history_of("payday", players=("human", "normal"), months=1))
    winner = first.setup.seats[first.game.winners()[0]].name
    async with playing(first) as fox:
        await fox.sees("Rematch")
        colors = {seat.name: seat.color for seat in first.setup.seats}
        await fox.press("r")
        await fox.sees("Month 1 of 1")
        again = stored(2).setup
        assert [seat.name for seat in again.seats] == ["Owl", "Fox"]
        assert {seat.name: seat.color for seat in again.seats} == colors
        assert {seat.name for seat in again.seats if seat.wins} == {winner}
        await fox.play_to_the_end()
        assert f"Games won: {winner}" in fox.text or "Games won: Owl 1 · Fox 1" in fox.text


async def test_the_log_scrolls_back_to_the_first_move():
    history = played_on(history_of(), until=lambda history: len(history.steps) > 90 and history.game.stage == "roll")
    async with playing(history) as fox:
        await fox.press("l")
        latest = fox.text
        assert "The game begins" not in latest
        await fox.press("home")
        assert "The game begins. Fox goes first." in fox.text
        await fox.press("down", "pagedown", "up", "end")
        assert fox.text == latest


@pytest.mark.parametrize(("game", "options"), [("payday", {"months": 1}), ("payout", {"edition": "quick"})])
async def test_a_whole_game_plays_out_in_beats_on_a_fake_clock(game, options):
    clock = FakeClock()
    async with playing(History(setup_of(game, **options)), pace="normal", clock=clock) as fox:
        await fox.play_to_the_end()
        assert stored().game.over
        assert clock.time - StoppedClock.time > len(stored().steps) / 2


async def test_a_choice_clicked_while_exploring_gives_the_arrows_back_to_the_prompt():
    async with playing(history_of("payout", undo=True)) as fox:
        await fox.press("x")
        await fox.until(lambda: "Back to the game" in fox.text and "Undo" not in fox.text)
        await fox.click("Roll the dice")
        await fox.sees("u Undo")
        assert not fox.page.session.picture.exploring


async def test_the_board_cannot_be_explored_under_a_statement():
    async with playing(on("deal", "roll, die 1, card meteorite, buy, roll, die 2, roll, die 1")) as fox:
        await fox.press("enter")
        await fox.sees("Statement: month 1")
        await fox.press("x", "space")
        await fox.sees("Owl · Your turn")
