"""Whom a table asks under `month_turns`."""

import pytest

from paytable.core.payday.rules.events import ClocksWentBack
from paytable.core.records.history import History
from tests.core.test_table import answer, running, sit
from tests.games import setup_of


async def played(edition, orders=None, **options):
    """Three people take the first choice at every prompt. Also gives each move made for one in another's month."""
    setup = setup_of(players=["human"] * 3, edition=edition, month_turns=True, months=4, seed=2, **options)
    for seat in range(3):
        setup = setup.with_seat(seat, orders=orders or {})
    async with running(History(setup)) as table:
        viewer, history = await sit(table, 0, 1, 2), table.history
        while not history.game.over:
            roller = next((step.seat for step in reversed(history.steps) if step.move == "roll"), 0)
            assert table.prompt.seat == roller or history.game.stage in ("roll", "perk")
            await answer(table, viewer)
    for_onlookers, roller = set(), 0
    for step in history.steps:
        roller = step.seat if step.move.startswith(("roll", "perk")) else roller
        if step.seat not in (None, roller):
            for_onlookers.add((step.move.split()[0], step.made_by))
    return history, for_onlookers


@pytest.mark.parametrize(
    ("edition", "orders", "move"),
    [
        ("standard", {}, "ticket"),
        ("standard", {"lottery": "never"}, "pass"),
        ("classic", {}, "pass"),
        ("classic", {"poker": "always"}, "ante"),
    ],
)
async def test_the_table_answers_for_whoever_looks_on(edition, orders, move):
    _, for_onlookers = await played(edition, orders)
    assert for_onlookers == {(move, "order")}


async def test_the_clocks_going_back_move_only_the_seat_whose_month_it_is():
    history, for_onlookers = await played("classic", two_dice=True, season=2, twists=True)
    moved = [event.seats for event in history.events() if isinstance(event, ClocksWentBack)]
    assert {len(seats) for seats in moved} == {1}
    assert for_onlookers == {("pass", "order")}
