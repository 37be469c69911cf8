import pytest

from paytable.core.table.store import OpenElsewhere
from tests.games import moves_of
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
        best = fox.page.session.picture.scene.choices[0].move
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


async def test_the_key_bar_never_promises_a_key_that_a_choice_has_taken():
    async with playing(PROMPTS["deal"][0](), size=(200, 50)) as fox:
        await fox.sees("c Chart")
        fox.page.session.table.halt(OpenElsewhere())
        await fox.sees("[c] Continue here")
        await fox.until(lambda: "l Log" in fox.text_of("KeyBar") and "Chart" not in fox.text_of("KeyBar"))


@pytest.mark.parametrize("name", ["deal", "which die"])
async def test_a_reason_is_not_on_the_screen_twice(name):
    async with playing(PROMPTS[name][0](), size=(120, 40)) as fox:
        await fox.press("h")
        await fox.sees("Coach, the best choice:")
        best, second = (choice.detail[-1][0][:8] for choice in fox.page.session.picture.scene.choices)
        assert best in fox.text
        assert best not in fox.text_of("PromptBox")
        assert second in fox.text_of("PromptBox")


async def test_a_price_beside_an_estimate_says_what_it_is():
    async with playing(PROMPTS["sell"][0]()) as fox:
        await fox.press("h")
        await fox.sees("gets +$")
