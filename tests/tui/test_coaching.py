import re

import pytest

from paytable.tui.old.screens.page import Command
from paytable.tui.play.review import ReviewPage
from tests.games import history_of, moves_of, played_on
from tests.stored import stored
from tests.tui.driving import playing
from tests.tui.prompts import PROMPTS

NO_BAR = str.maketrans("█│", "  ")


@pytest.mark.parametrize(
    "name",
    ["deal", "sell", "ticket", "repay", "target", "advance", "which die", "rob", "vault", "knockout", "shortcut"],
)
async def test_h_ranks_the_choices_and_enter_takes_the_best(name):
    history = PROMPTS[name][0]()
    async with playing(history) as fox:
        question = fox.text_of("PromptBox")
        await fox.press("h")
        await fox.sees("Coach, the best choice:")
        best = fox.page.prompt.highlighted.move
        await fox.press("h")
        assert fox.text_of("PromptBox") == question
        await fox.press("h")
        await fox.sees("Coach, the best choice:")
        await fox.press("enter")
        assert moves_of(stored())[len(history.steps)] == best


@pytest.mark.parametrize(("keys", "move"), [(["y"], "buy"), (["enter"], "pass"), (["n", "p"], "pass")])
async def test_the_tutor_asks_before_a_costly_mistake(keys, move):
    async with playing(PROMPTS["deal"][0]()) as fox:  # a calendar with no Buyer
        assert not fox.app.settings.tutor
        await fox.app.change_settings(tutor=True)
        await fox.press("b")
        await fox.sees("are you sure?")
        assert len(stored().steps) == 3
        await fox.press(*keys)
        await fox.until(lambda: moves_of(stored())[3:] == [move])


async def test_the_review_follows_a_game_and_opens_the_replay_at_a_mistake():
    async with playing(played_on(history_of(months=1), level="random")) as fox:
        await fox.sees("Review")
        await fox.press("v")
        await fox.sees("; better: ")
        assert "Luck" in fox.text
        mistake = fox.page.query_one("Mistakes").selected
        await fox.press("enter")
        assert f"move {mistake.at} of" in fox.text
        assert "chose to" in fox.text
        await fox.press("escape", "escape")
        await fox.sees("Final board")


async def test_the_review_gives_every_reason_whole_on_the_smallest_screen():
    async with playing() as fox:
        await fox.app.push_screen(ReviewPage(played_on(history_of(months=3), level="easy")))
        await fox.sees("; better: ")
        mistakes = fox.page.query_one("Mistakes")
        for mistake in mistakes.entries:
            assert mistake.verdict.telling.reason in " ".join(fox.text_of("Mistakes").translate(NO_BAR).split())
            await fox.press("down")


async def test_a_long_review_shows_progress_and_can_be_cancelled():
    async with playing() as fox:
        await fox.app.push_screen(ReviewPage(played_on(history_of(months=100))))
        await fox.until(lambda: re.search(r" [1-9]\d?%", fox.text))
        await fox.press("escape")
        await fox.sees("New game")
        await fox.until(lambda: not fox.working)


async def test_the_key_bar_never_promises_a_key_that_a_choice_has_taken():
    async with playing(PROMPTS["deal"][0](), size=(200, 50)) as fox:
        fox.page.draw(fox.page.offer([], [], [Command("c", "Continue here")]))
        assert "l Log" in fox.text_of("KeyBar")
        assert "Chart" not in fox.text_of("KeyBar")
