from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paytable.core import new_game
from paytable.core.ai import make_bot
from paytable.core.payout.ai.search import Search
from paytable.core.payout.rules.state import IN_VAULT
from tests.core.playing import edition, next_move, played


def solved(game, worth, known):
    """Seat 0's value by the real rules alone, with seat 1 against it."""
    if game.over:
        return worth(game)
    key = (
        game.stage,
        game.turn,
        game.to_move,
        game.choices,
        game.pips * (game.stage == "meet"),
        *game.spaces,
        *game.cents,
        *game.vaults,
        *game.owners,
    )
    if key not in known:
        values = {}
        for move in game.legal_moves():
            (after := game.copy()).play(move)
            values[move] = solved(after, worth, known)
        mean = sum(values[move] * chance for move, chance in game.chance_outcomes())
        known[key] = mean if game.to_move is None else (min if game.to_move else max)(values.values())
    return known[key]


def margin(game):
    return game.cents[0] - game.cents[1]


def winning(game):
    return (0 in game.winners()) / len(game.winners())


def endgame(seed, cents):
    """Two seats, a few spaces from home, with seat 0 to choose."""
    rng = Random(seed)
    while True:
        game = new_game("payout", edition=edition("payout", columns=4, rows=3, starting_cents=cents))
        while not game.over:
            left = sum(10 - space for space in game.spaces if space != IN_VAULT)
            if left <= 7 and game.to_move == 0 and len(game.choices) > 1:
                return game
            game.play(next_move(game, rng))


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.sampled_from([2, 20]))
def test_the_searchs_bare_copy_of_the_rules_agrees_with_the_real_ones(seed, cents):
    game = endgame(seed, cents)
    assert Search(0, [1, 1]).value(game, 12) == pytest.approx(solved(game, margin, {}))


def test_the_expert_gambles_when_the_safe_move_is_sure_to_lose():
    game = played("payout", "roll, dice 1 6")
    game.spaces, game.owners[0], game.vaults, game.cents = [57, IN_VAULT], 1, [0, 0, 0, 0, 3, 3], [20, 24]
    values = {}
    for move in game.legal_moves():
        (after := game.copy()).play(move)
        values[move] = (solved(after, margin, {}), solved(after, winning, {}))
    assert values["use 6"][0] > values["use 1"][0], "going home is better on average"
    assert values["use 6"][1] == 0 < values["use 1"][1], "but cannot win"
    assert make_bot("expert").choose(game) == "use 1"
