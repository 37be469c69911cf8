"""The review of a game."""

import re

from paytable.tui.play.review import ReviewPage
from tests.games import history_of, played_on
from tests.tui.driving import playing

NO_BAR = str.maketrans(dict.fromkeys("▁▂▃▄▅▆▇█", " "))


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
            assert mistake.why in " ".join(fox.text_of("Mistakes").translate(NO_BAR).split())
            await fox.press("down")


async def test_a_long_review_shows_progress_and_can_be_cancelled():
    async with playing() as fox:
        await fox.app.push_screen(ReviewPage(played_on(history_of(months=100))))
        await fox.until(lambda: re.search(r" [1-9]\d?%", fox.text))
        await fox.press("escape")
        await fox.sees("New game")
        await fox.until(lambda: not fox.working)
