"""The hall of fame from the lobby."""

from tests.games import history_of
from tests.saves.test_fame import finished
from tests.terminal import ENTER, ESC


async def test_a_newcomers_lobby_points_to_the_hall_and_to_practice_and_gives_each_ai_its_level(served):
    await served.table(history=history_of(players=("human", "expert")), seats=("Fox", "Owl"))
    client = await served.lobby("Hare")
    await client.shows("a Hall of fame   r Practice")
    await client.shows("Owl (expert AI)")


async def test_the_lobby_says_where_you_stand_and_opens_the_hall_on_you(served):
    game = finished(game="payout", players=("human", "human"))
    await served.table(history=game)
    loser = ("Fox", "Owl")[1 - game.game.winners()[0]]
    client = await served.lobby(loser)
    await client.shows(f"{loser} · 2nd of 2 · 0 wins in 1 game")
    await client.press("a", f"{loser} ──")
    await client.press(ESC, "Online (")
    await client.press(ENTER, f"personal best for {loser}")
