"""The hall of fame on the screen and in the plain mode."""

import asyncio

import pytest

from paytable.core.records.history import History
from paytable.core.records.setup import Seat, new_setup
from paytable.session.words.text import plain
from paytable.tui.drawing.fame import podium
from tests.games import NAMES, played_on
from tests.plain.listener import hear
from tests.saves.test_fame import finished
from tests.stored import save
from tests.tui.driving import playing


@pytest.mark.parametrize("size", [(80, 24), (40, 18)])
async def test_home_says_where_you_stand_and_leads_to_each_persons_record(size):
    two = {"players": ("human", "human"), "names": ("Fox", "[b]Owl")}
    save(finished(**two), finished(game="payout"))
    async with playing(size=size) as fox:
        await fox.sees("in 2 games")
        await fox.press("a")
        await fox.sees("Fox ──")
        await fox.press("g")
        await fox.press("up" if fox.page.query_one("Ranking").highlighted else "down")
        await fox.sees("[b]Owl ──")
        assert "Pay Day" in fox.rows[0]
        await fox.press("space")
        await fox.sees("Pay Day, 1 month")


async def test_an_empty_hall_says_how_to_get_in():
    async with playing() as fox:
        await fox.press("a")
        await fox.sees("Finish a game")


async def test_the_results_tell_of_a_best_in_both_modes():
    async with playing(finished()) as fox:
        await fox.sees("First personal best for Fox")
    listener = await asyncio.to_thread(hear, "home", "hall", "fox", game=1)
    for words in (
        "First personal best for Fox",
        "Hall of fame: Fox, ",
        "Against Normal AI",
        "Best at Pay Day, 1 month",
    ):
        assert words in listener.text


async def test_six_peoples_bests_and_a_tally_leave_the_results_their_banner():
    seats = [Seat(name, "human", wins=1) for name in NAMES[:6]]
    async with playing(played_on(History(new_setup("payday", seats, options={"months": 1})))) as fox:
        await fox.sees("New personal bests")
        assert all(name in fox.text.partition("personal bests")[2].partition("Game over")[0] for name in NAMES[:6])
        assert fox.page.query_one("Banner").size.height >= 3


def test_an_empty_podium_says_how_to_get_on_it():
    assert "Win a game to stand here." in "".join(map(plain, podium([], 36, 9, ascii_only=False)))
