"""Playing on a phone, by taps alone."""

import subprocess
import sys

import pytest

from paytable.core.records.history import History
from paytable.tui.play.results import Results
from tests.core.playing import calendar, edition
from tests.games import history_of, moves_of, played_on, setup_of
from tests.stored import stored
from tests.tui.driving import playing
from tests.tui.prompts import PROMPTS
from tests.tui.tapping import PHONES, tap, tapped, touch, turn

SMALLEST, UPRIGHT, SIDEWAYS = PHONES


@pytest.mark.parametrize(
    ("game", "options", "size"), [("payday", {"months": 2}, SMALLEST), ("payout", {"edition": "quick"}, SIDEWAYS)]
)
async def test_a_whole_game_by_taps(game, options, size):
    async with playing(History(setup_of(game, ["human", "greedy"], **options)), size=size) as fox:
        for _ in range(200):
            if isinstance(fox.page, Results):
                break
            await fox.pilot.pause(0)
            _, cells = tapped(fox.page.query_one("PhoneView")._rows)
            await touch(fox, *next(cells[tag] for tag in ("key:enter", "choose:0", "key:space") if tag in cells)[0])
        assert stored().game.over
        await fox.sees("★ 1st")
        await tap(fox, "Final board")
        await tap(fox, "Replay")
        await fox.sees("move 0 of")
        await tap(fox, "»")
        assert fox.page.session.moment.moves == stored().chapters[1]
        await tap(fox, "Back")
        await tap(fox, "Rematch")
        await fox.sees("Fox · ")  # a roll, or a lottery that the new dice bring first


async def test_turning_keeps_the_amount_and_the_highlight():
    async with playing(PROMPTS["repay"][0](), size=UPRIGHT) as fox:
        await tap(fox, "−")
        for size in (SIDEWAYS, (80, 24), SMALLEST, (20, 8), UPRIGHT):
            await turn(fox, size)
            await fox.sees("Repay $2,000" if size > (20, 8) else "Paytable needs")
        await tap(fox, "Repay $2,000")
        assert "repay 2000" in moves_of(stored())
    async with playing(PROMPTS["deal"][0](), size=(80, 24)) as fox:
        assert not fox.page.query("PhoneView")
        await fox.press("right")
        for size in (*PHONES, (80, 24)):
            await turn(fox, size)
            await fox.sees("▸ [p] Pass")
        await fox.sees("esc Menu")
        assert not fox.page.query("PhoneView")


async def test_a_lottery_number_is_a_button():
    async with playing(PROMPTS["ticket"][0](), size=SMALLEST) as fox:
        await tap(fox, "  5  ")
        assert "ticket 5" in moves_of(stored())


async def test_choices_that_do_not_fit_are_a_page_away():
    async with playing(PROMPTS["knockout"][0](), size=SMALLEST) as fox:
        assert "circle" not in fox.text  # the highlight starts on the second page
        await tap(fox, "More ▸")
        await tap(fox, "circle")
        assert "vault circle" in moves_of(stored())


async def test_looking_around_by_taps():
    async with playing(history_of("payday", "roll, die 4, card meteorite"), size=UPRIGHT, recap=False) as fox:
        await tap(fox, "Radio")
        await fox.sees("Day 8, Radio Contest.")
        await tap(fox, "Board")
        await tap(fox, "Yard")
        await fox.sees("Day 21, Yard Sale.")
        await tap(fox, "Money")
        await tap(fox, "Owl")
        await fox.sees("Owl's cash")
        await tap(fox, "Hint")
        await fox.sees("chance to reach a Buyer")
        await tap(fox, "Hint")
        await tap(fox, "Log")
        await fox.sees("The game so far")
        await tap(fox, "Back")
        await tap(fox, "Menu")
        await fox.sees("Back to the game")
        assert len(stored().steps) == 3


async def test_a_key_spends_nothing_while_a_tab_hides_the_prompt():
    async with playing(PROMPTS["deal"][0](), size=SMALLEST) as fox:
        for key in ("b", "enter"):
            await tap(fox, "Money")
            await fox.press(key)
            await fox.sees("Buy with a loan")
        assert "buy" not in moves_of(stored())
        await fox.press("b")
        assert "buy" in moves_of(stored())


async def test_a_tap_skips_the_others_turns():
    async with playing(history_of(players=["human", "greedy"]), size=SMALLEST, pace="slow") as fox:
        await tap(fox, "Roll the die")
        await tap(fox, "tap to skip ahead")
        await fox.until(lambda: fox.page.session.picture.scene.choices)


async def test_the_whole_log_and_a_long_review_can_be_read_by_taps():
    history = played_on(History(setup_of("payout")))
    async with playing(history, size=SMALLEST) as fox:
        await tap(fox, "Review")
        await tap(fox, "Decisions")
        await fox.sees("The costliest decisions")
        await tap(fox, "Back")
        await tap(fox, "Final board")
        await tap(fox, "Menu")
        await tap(fox, "Log")
        end = fox.text
        await tap(fox, "▴ older")
        await fox.until(lambda: fox.text != end)
        await tap(fox, "▾ newer")
        await fox.until(lambda: fox.text == end)


async def test_a_statement_waits_for_a_tap():
    history = history_of("payday", "roll, die 6, roll, die 1", edition=edition(days=calendar("rest")))
    async with playing(history, size=SMALLEST) as fox:
        await tap(fox, "Roll the die")
        await fox.sees("Statement: month 1")
        await turn(fox, (80, 24))
        await fox.sees("space Continue")
        await turn(fox, SIDEWAYS)
        await tap(fox, "▸ Continue")
        await fox.sees("Roll the die")


def test_a_full_size_game_imports_nothing_for_a_phone():
    code = "import sys, paytable.tui.local.play, paytable.tui.play.results; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "paytable.tui.play.game_area" in modules
    assert "paytable.tui.phone" not in modules
