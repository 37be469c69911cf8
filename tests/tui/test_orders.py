"""The page of standing orders."""

from paytable.core.records.history import History
from tests.games import setup_of
from tests.stored import stored
from tests.tui.driving import playing


async def test_orders_are_saved_with_the_game_and_a_seat_can_be_handed_over_and_taken_back():
    async with playing(History(setup_of(months=240))) as fox:
        await fox.press("o", "down", "down", "down", "right", "right", "enter")
        assert stored().setup.seats[0].orders == {"lottery": "never"}
        await fox.press("o", "down", "right")
        fox.tap("enter")
        await fox.sees("Fox (")
        await fox.until(lambda: len(stored().steps) > 10)
        fox.tap("z")
        await fox.sees("Paused")
        await fox.press("o", "down", "left", "enter")
        await fox.until(lambda: fox.page.session.table.prompt or "Statement" in fox.text)
        assert stored().setup.seats[0].stand_in is None
        assert not stored().game.over
