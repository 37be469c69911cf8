"""Keys that arrive together, as they do over a slow link, do what they would have done one by one."""

import pytest

from tests.games import history_of, moves_of
from tests.stored import save, stored
from tests.terminal import ENTER, Tty
from tests.tui.driving import playing
from tests.tui.prompts import PROMPTS


def test_one_burst_goes_through_a_list_a_dialog_and_a_form():
    save(history_of())
    with Tty() as tty:
        tty.shows("New game")
        tty.send("g" + "dn" + "nOur year" + ENTER)
        tty.until(lambda: "Our year" in tty.text and "1 game" in tty.text)
    assert stored().setup.title == "Our year"


@pytest.mark.parametrize(
    "keys", [("o", "enter"), ("escape", "enter"), ("question_mark", "b", "escape")], ids=["orders", "menu", "help"]
)
async def test_a_key_meant_for_the_next_page_does_not_answer_the_prompt_under_it(keys):
    history = PROMPTS["deal"][0]()
    before = moves_of(history)
    async with playing(history) as fox:
        await fox.sees("Buy")
        for key in (*keys, "p"):
            fox.tap(key)
        await fox.until(lambda: moves_of(stored()) != before)
    assert moves_of(stored())[len(before)] == "pass"


async def test_a_key_typed_after_leaving_a_game_does_not_answer_its_prompt():
    history = PROMPTS["deal"][0]()
    async with playing(history) as fox:
        await fox.sees("Buy")
        for key in ("escape", "q", "g"):
            fox.tap(key)
        await fox.sees("1 game")
        for key in ("enter", "escape", "q", "enter"):
            fox.tap(key)
        await fox.settle()
    assert moves_of(stored()) == moves_of(history)


async def test_quitting_does_not_wait_for_the_keys_before_it():
    async with playing(PROMPTS["deal"][0]()) as fox:
        await fox.sees("Buy")
        for key in (*["question_mark"] * 100, "b", "ctrl+c"):
            fox.tap(key)
        await fox.app.task
    assert "buy" not in moves_of(stored())
