"""Practice on the screen."""

from tests.games import history_of, played_on
from tests.tui.driving import playing


async def test_the_review_leads_to_a_round_that_ends_with_its_score():
    async with playing(played_on(history_of(two_dice=True), level="random")) as fox:
        await fox.sees("Review")
        await fox.press("v")
        await fox.sees("p Practice")
        await fox.press("p")
        await fox.sees("From a game of yours")
        for number in range(1, 6):
            await fox.sees(f"Puzzle {number} of 5")
            await fox.press("down", "enter", "space")
        await fox.sees("learned so far")
        await fox.press("enter")
        await fox.sees("; better: ")
