"""The screens follow the edition."""

import re

import pytest
from rich.cells import cell_len

from paytable.core.editions.template import format_edition
from paytable.core.records.history import History
from paytable.core.registry import GAMES
from tests.core.playing import calendar, edition
from tests.games import history_of, played_on, setup_of
from tests.stored import stored
from tests.tui.driving import playing

EUROS = edition(
    name="standard",
    currency="€",
    salary=777,
    days=calendar({"kind": "mail", "letters": 1}, {"kind": "expense", "amount": 5, "title": "[b]Tea"}, "deal", "buyer"),
) | {"name": "[red]Class 4"}


async def test_an_edition_in_the_folder_is_offered_and_its_game_outlives_the_file(home):
    (home / "editions").mkdir(parents=True)
    (home / "editions" / "broken.toml").write_text("game = ")
    (home / "editions" / "class.toml").write_text(format_edition(GAMES["payday"], EUROS), encoding="utf-8")
    async with playing(size=(120, 40)) as fox:
        await fox.press("n")
        await fox.sees("paytable edition list")
        await fox.click("standard")
        await fox.sees("class ")
        await fox.click("class ")
        await fox.sees("Previous")
        await fox.press("enter")
        await fox.sees("[red]Class 4")
    (home / "editions" / "class.toml").unlink()
    async with playing(game_id=1, size=(120, 40)) as fox:
        assert "[b]Tea" in fox.text
        seen = fox.text
        await fox.press("question_mark", "pagedown")
        assert "salary of €777" in fox.text
        await fox.press("escape")
        await fox.play_to_the_end()
        assert "$" not in seen + fox.text
    assert stored().setup.edition == EUROS


async def test_a_long_game_is_pointed_to_hard_times():
    async with playing() as fox:
        await fox.press("n")
        await fox.sees("Months")
        fox.page.query("#rules Choice")[2].focus()
        await fox.press("6")
        assert "hard-times" not in fox.text
        await fox.press("right")
        assert "hard-times" in fox.text


@pytest.mark.parametrize(("columns", "rows"), [(2, 1), (2, 7), (9, 2), (4, 4)])
async def test_any_grid_is_drawn_and_played(columns, rows):
    board = edition("payout", columns=columns, rows=rows, center=[["circle", "star"]])
    async with playing(History(setup_of("payout", ("human", *["greedy"] * 5), edition=board))) as fox:
        assert sum(map(fox.text_of("BoardView").count, "▸◂▾▴")) >= columns * rows - 1
        await fox.press("x", "right", "down", "escape")
        await fox.play_to_the_end()


async def test_runaway_debt_still_shows_at_month_240():
    ruin = edition(name="hard-times", salary=0, interest_percent=30)
    history = played_on(history_of(months=240, edition=ruin), lambda each: each.game.month == 240)
    assert history.game.scores()[0] < -(2**64)
    async with playing(history) as fox:
        assert re.search(r"-\$\d\.\de\d\d", fox.text_of("SidebarView"))
        for key in ("m", "c", "d"):
            await fox.press(key)
            await fox.until(lambda: re.search(r"\$\d\.\de\d\d", fox.text))
            assert {cell_len(row) for row in fox.rows} == {80}
            await fox.press("escape")
        await fox.play_to_the_end()
        assert "Net worth" in fox.text
