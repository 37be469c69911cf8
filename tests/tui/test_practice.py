"""Practice on the screen."""

from paytable.core.ai.puzzles import weigh
from paytable.saves.practice import Card
from paytable.session.practice.puzzle import Puzzle
from paytable.session.practice.round import Round
from paytable.tui.play.practice import PuzzlePage
from tests.games import history_of, played_on
from tests.tui.driving import playing


async def test_the_review_leads_to_a_round_that_ends_with_its_score():
    async with playing(played_on(history_of(two_dice=True), level="random")) as fox:
        await fox.sees("Review")
        await fox.press("v")
        await fox.sees("p Practice")
        await fox.press("p")
        await fox.sees("From a finished game")
        for number in range(1, 6):
            await fox.sees(f"Puzzle {number} of 5")
            await fox.press("down", "enter", "space")
        await fox.sees("learned so far")
        await fox.press("enter")
        await fox.sees("; better: ")


async def test_a_phone_can_reach_every_choice_of_a_long_puzzle_with_none_highlighted_at_first():
    def five_perks(history):
        return history.game.stage == "perk" and len(history.game.choices) >= 5

    history = played_on(history_of(players=["human"] * 6, months=6, season=1, twists=True), five_perks)
    puzzle = Puzzle(1, Card(0, 0), history, weigh(history.game), None)
    async with playing(size=(40, 18)) as fox:
        await fox.app.push_screen(page := PuzzlePage(Round(fox.app), puzzle))
        await fox.sees("More ▸")
        assert page.session.picture.scene.highlighted is None
        await fox.click("◂ Back")
        assert page.session.picture.scene.choices[-1].label in fox.text
