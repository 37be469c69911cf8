"""Each beat has a picture of its own, with nothing in it that has yet to be told."""

import pytest

from paytable.core.records.history import History
from paytable.session.games import narrator_for
from paytable.session.words.art import Card, Slip
from paytable.session.words.text import plain
from tests.games import setup_of
from tests.session.stand_ins import session_at, words_of

PLAYERS = ("human", "human", "human", "easy")


@pytest.fixture
async def pictures():
    async with session_at(History(setup_of(players=PLAYERS, seed=11)), pace="normal") as family:
        await family.play_to_the_end()
    return family.pictures


def acting(picture):
    return [plain(each.seat) for each in picture.sidebar.standings if each.acting]


async def test_the_game_is_not_over_until_the_last_pawn_is_home(pictures):
    def tells_the_end(picture):
        return picture.heading.progress == "Game over" or any(each.won for each in picture.sidebar.standings)

    end = next(index for index, picture in enumerate(pictures) if tells_the_end(picture))
    assert plain(pictures[end].scene.title) == "Final reckoning"
    assert {space for space, _ in pictures[end].board.pawns} == {0}
    final = [each.score for each in pictures[-1].sidebar.standings]
    on_the_way = [each for each in pictures[end - 12 : end] if any(0 < space < 31 for space, _ in each.board.pawns)]
    assert on_the_way
    assert all([each.score for each in picture.sidebar.standings] != final for picture in on_the_way)


@pytest.mark.parametrize("seats", [(), (0, 1, 2, 3)], ids=["watching", "at a shared keyboard"])
async def test_the_marker_and_the_panels_stay_with_a_bill_or_a_pay_slip(seats):
    history = History(setup_of(players=["human"] * 4 if seats else ["easy"] * 4, seed=11))
    async with session_at(history, seats=seats, pace="normal") as family:
        await family.play_to_the_end()
    bills = [each for each in family.pictures if isinstance(each.scene.art, Card) and each.scene.art.kind == "Bill"]
    slips = [each for each in family.pictures if isinstance(each.scene.art, Slip)]
    assert len(bills) > 5
    assert len(slips) > 16
    for picture in bills + slips:
        seat = plain(picture.scene.title).partition(" · ")[0]
        assert acting(picture) == [seat]
        assert plain(picture.sidebar.panels.name) == seat[2:]
    assert all(picture.scene.art.title == picture.sidebar.panels.mailbox.bills[-1].title for picture in bills)
    assert all(picture.scene.art == picture.sidebar.panels.mailbox.slip for picture in slips)


@pytest.mark.parametrize("pace", ["instant", "normal"])
async def test_every_statement_waits_for_the_player_and_so_does_the_last(pace):
    async with session_at(History(setup_of(players=PLAYERS, seed=11)), pace=pace) as family:
        for month in (1, 2):
            while not family.picture.sheet:
                await family.do("accept")
            await family.settle()
            assert family.picture.sheet.title == f"Statement: month {month}"
            assert family.picture.heading.progress == f"Month {month} of 2"
            assert "results" not in family.requests
            await family.do("skip")
        assert words_of(family.picture.scene).startswith("The end")


@pytest.mark.parametrize("name", ["Aardvark", "Zebra"])
def test_renaming_a_seat_changes_no_color(name):
    def colors(setup):
        return [narrator_for(History(setup)).name.color(seat) for seat in range(4)]

    setup = setup_of(players=PLAYERS)
    for seat in range(4):
        assert colors(setup.with_seat(seat, name=name)) == [0, 1, 2, 3]
    assert colors(setup.rematch([0]).with_seat(2, name=name)) == [1, 2, 3, 0]
