from collections import Counter

import pytest

from paytable.core.engine.chance import derive, outcome
from tests.core.playing import played

DIE = played("payday", "roll").chance_outcomes()
DICE = played("payout", "roll").chance_outcomes()


def test_the_dice_of_a_seed_never_change():
    """Saved games rely on these. If this fails, the change is wrong, not the test."""
    assert "".join(outcome(1, number, DIE)[-1] for number in range(20)) == "41364644635521566654"
    assert [outcome(2026, number, DICE) for number in range(3)] == ["dice 4 6", "dice 4 6", "dice 4 5"]
    assert derive("bot", 1, 0) == 6566203823248379


def test_the_order_of_the_outcomes_does_not_matter():
    assert all(outcome(7, number, DICE) == outcome(7, number, DICE[::-1]) for number in range(100))


def test_outcomes_come_as_often_as_their_probability():
    seen = Counter(outcome(3, number, DICE) for number in range(18_000))
    for move, probability in DICE:
        assert seen[move] == pytest.approx(18_000 * probability, rel=0.15)
