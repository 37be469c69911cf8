"""By the box, 1975 and Campaign, in New game."""

from pathlib import Path

import pytest

from paytable.core.editions import built_in_files
from paytable.saves.paths import editions_dir, settings_path
from paytable.session.presets import OWN_RULES, PRESETS
from tests.stored import stored
from tests.tui.driving import playing
from tests.tui.test_forms import open_set_up

CAMPAIGN = {"months": 12, "two_dice": True, "season": 3, "twists": True}


async def change(fox, title, *keys):
    fox.page.set_focus(next(each for each in fox.page.query("Choice") if each.field.title == title))
    await fox.press(*keys)


async def start(fox, game_id=1):
    await fox.press("enter")
    await fox.sees("esc Menu")
    return stored(game_id).setup


@pytest.mark.parametrize(
    ("steps", "options", "savings"), [(0, {"months": 2}, False), (1, {"months": 2}, True), (2, CAMPAIGN, False)]
)
async def test_each_preset_is_explained_and_starts_its_game(steps, options, savings):
    preset = PRESETS["payday"][steps]
    async with playing() as fox:
        await open_set_up(fox)
        await fox.press("down", "down", *["right"] * steps)
        await fox.sees(f"(●) {preset.title}")
        assert preset.about in fox.text
        assert "Decks" not in fox.text
        assert "hard-times" not in fox.text
        setup = await start(fox)
    assert (setup.chosen_options, "savings_percent" in setup.edition) == (options, savings)


async def test_a_preset_can_be_adjusted_and_is_remembered_as_adjusted():
    async with playing() as fox:
        await open_set_up(fox)
        await fox.click("Campaign")
        await change(fox, "Months", "2", "4")
        await fox.sees("(●) Campaign")
        await change(fox, "Buy back", "right")
        await fox.sees(OWN_RULES)
        await start(fox)
    async with playing() as fox:
        await open_set_up(fox)
        assert (await start(fox, 2)).chosen_options == CAMPAIGN | {"months": 24, "buy_back": True}


@pytest.mark.parametrize(("then", "options"), [((), {"season": 3, "twists": True}), (["left"] * 3, {})])
async def test_twists_bring_a_season_and_go_with_it(then, options):
    async with playing() as fox:
        await open_set_up(fox)
        await change(fox, "Twists", "right")
        await change(fox, "Season", *then)
        assert (await start(fox)).chosen_options == {"months": 2, **options}


async def test_the_first_releases_last_set_up_opens_with_the_box_rules(home):
    home.mkdir()
    settings_path().write_bytes((Path(__file__).parents[1] / "saves/formats/settings-1.json").read_bytes())
    async with playing() as fox:
        await open_set_up(fox)
        assert all(words in fox.text for words in ("▸ Payout!", "Zoë", "quick", "Draw lots"))
        assert "Campaign" not in fox.text
        await fox.press("left")
        await fox.sees("(●) By the box")


async def test_1975_is_the_built_in_edition_even_beside_ones_own_called_classic():
    editions_dir().mkdir(parents=True)
    (editions_dir() / "classic.toml").write_bytes(built_in_files("payday")["standard"].read_bytes())
    async with playing() as fox:
        await open_set_up(fox)
        await fox.click("1975")
        assert "savings_percent" in (await start(fox)).edition
