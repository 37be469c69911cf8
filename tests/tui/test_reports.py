"""The chart, statements and details."""

import pytest

from tests.games import history_of, played_on
from tests.tui.driving import playing


@pytest.mark.parametrize(
    ("game", "wanted"), [("payday", ["Best deal", "Biggest jackpot", "$0"]), ("payout", ["Richest payout", "20¢"])]
)
async def test_the_chart_shows_scores_over_time_and_the_highlights(game, wanted):
    async with playing(played_on(history_of(game, seed=2, **({"months": 8} if game == "payday" else {})))) as fox:
        await fox.sees("Final board")
        await fox.press("b", "c")
        await fox.sees("Highlights")
        assert all(text in fox.text for text in wanted)
        assert sum("\u2800" < character <= "\u28ff" for character in fox.text) > 60


@pytest.mark.parametrize("moves", ["", "roll, dice 1 1, use 1"], ids=["all level", "nearly level"])
async def test_the_chart_shows_every_token_however_close_the_seats_are(moves):
    async with playing(history_of("payout", moves, ["human"] * 6)) as fox:
        await fox.press("c")
        await fox.sees("Highlights")
        above_the_axis = fox.text_of("ScoreChart").rpartition("\n")[0]
        assert sorted(filter(str.isupper, above_the_axis)) == sorted("FOHMWT")
