"""A move's events, each with the position that it leaves."""

import pytest
from hypothesis import given

from paytable.core.engine.game import GameOver
from paytable.core.payday.rules import events as payday
from paytable.core.payday.statement import statements
from paytable.core.payout.rules import events as payout
from tests.core.generated import HISTORIES
from tests.games import history_of, played_on


def unfolded(history):
    """Each event of a game, between the positions before and after it."""
    game = history.game_at(0)
    for step in history.steps:
        *positions, end = game.unfold(step.move)
        assert end.position() == game.after(step.move).position()
        yield from zip([game, *positions], step.events, positions, strict=False)
        assert len(positions) == len(step.events)
        game = end


@pytest.mark.parametrize("edition", ["standard", "hard-times", "neighbors", "classic"])
def test_each_pay_day_event_changes_the_scores_by_just_what_it_says(edition):
    check_events(played_on(history_of(players=["random"] * 3, months=6, edition=edition), level="random"))


@given(HISTORIES)
def test_so_does_each_event_of_any_edition_under_any_house_rules(history):
    check_events(history)


def check_events(history):
    for before, event, after in unfolded(history):
        changes = [now - then for now, then in zip(after.scores(), before.scores(), strict=True)]
        assert changes == [account.total() for account in statements([event], len(changes))], event
        assert after.over == isinstance(event, GameOver)
        if isinstance(event, payday.Moved):
            assert (before.households[event.seat].day, after.households[event.seat].day) == (event.start, event.day.day)


def test_a_payout_pawn_has_moved_before_any_coin_does():
    history = played_on(history_of("payout", players=["random"] * 4, shortcuts=True), level="random")
    moves = [each for each in unfolded(history) if isinstance(each[1], payout.Moved)]
    assert len(moves) > 40
    for before, event, after in moves:
        assert (after.spaces[event.seat], after.scores()) == (event.space, before.scores())
