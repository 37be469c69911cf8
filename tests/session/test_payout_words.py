"""Where Payout!'s highlight starts, what the spaces ahead promise, and which beats are big."""

from collections import Counter

import pytest

from paytable.core.payout.rules.events import Claimed, Deposited, Paid, Took
from paytable.session.games import narrator_for
from paytable.session.narrator import Moment
from paytable.session.payout.narrator import PayoutNarrator
from paytable.session.scene import BigMoment, Transfer
from paytable.session.words.text import plain
from paytable.tui.plain.asking import Asking
from tests.core.playing import edition
from tests.games import history_of, played_on


def games(**options):
    for seed in range(10):
        history = history_of("payout", players=("human",) * (2 + seed % 5), seed=seed, **options)
        yield PayoutNarrator(played_on(history, level="random"))


def decisions(**options):
    for narrator in games(**options):
        game = narrator.history.game_at(0)
        for moves, step in enumerate(narrator.history.steps):
            if game.to_move is not None:
                yield narrator, game, narrator.question(Moment(game, moves), game.to_move)
            game = game.after(step.move)


def landing(game, pips):
    """The space and the gain, worked out from the printed rules."""
    seat, space = game.turn, min(game.spaces[game.turn] + pips, game.board.last)
    shapes, free = game.board.shapes[space], [shape for shape in range(6) if game.owners[shape] is None]
    if space > game.board.track_end:
        return space, max(game.vaults[shape] for shape in set(shapes) & set(free) or free)
    if rivals := game.pawns_on(space):
        return space, sum(min(pips, game.cents[rival]) for rival in rivals)
    return space, min(pips, game.vaults[shapes[0]]) or -min(pips, game.cents[seat])


@pytest.mark.parametrize("options", [{}, {"edition": "quick", "knockout": True, "shortcuts": True}])
def test_the_highlight_starts_on_what_gains_most_now_and_the_board_promises_the_truth(options):
    not_first = Counter()
    for narrator, game, question in decisions(**options):
        move, prospects = question.scene.choices[question.start].move, dict(question.scene.prospects)
        if game.stage == "use":
            dice = [int(each[-1]) for each in game.choices]
            assert move == f"use {max(dice, key=lambda pips: (landing(game, pips)[1], pips))}"
            assert prospects == dict(landing(game, pips) for pips in dice)
        elif game.stage == "roll":
            assert move == "roll"
            assert prospects == dict(landing(game, pips) for pips in range(1, 7))
        elif game.stage == "meet":
            assert move == "rob"
        else:
            assert game.vaults[game.shape_in(move)] == max(game.vaults[game.shape_in(each)] for each in game.choices)
        typed = Asking(narrator, question, own=True)
        assert typed.options[typed.default].value == move
        not_first[game.stage] += question.start > 0
    assert not_first["use"] > 50
    assert not_first["vault"] > 2


def bigs(moves, players=("human",) * 3, **options):
    narrator = PayoutNarrator(history_of("payout", moves, players, **options))
    return [beat.big for move in range(len(narrator.history.steps)) for beat in narrator.beats(move) if beat.big]


def test_big_moments():
    assert bigs("roll, dice 3 3, use 3") == []
    full = edition("payout", starting_vaults=[0, 0, 0, 0, 0, 6])
    assert bigs("roll, dice 6 6, use 6", edition=full) == [BigMoment("haul", 0, "Payout!", 6)]
    assert bigs("roll, dice 4 4, use 4," + "roll, dice 4 4, use 4, rob," * 2) == [
        BigMoment("robbery", 2, "Robbery!", 8)
    ]
    small = edition("payout", columns=3, rows=2)
    assert bigs("roll, dice 4 4, use 4, vault circle, roll, dice 4 4, use 4, vault triangle", edition=small) == [
        BigMoment("home", 0, "First home!", 3)
    ]
    poor = edition("payout", starting_cents=2)
    assert bigs("roll, dice 2 2, use 2, vault star", edition=poor, knockout=True) == [
        BigMoment("knockout", 0, "Knockout!", 0)
    ]


def test_coins_travel_whenever_cents_change_hands():
    seen = set()
    for narrator in games(edition="quick", shortcuts=True):
        for move, step in enumerate(narrator.history.steps):
            for event, beat in zip(step.events, narrator.beats(move), strict=True):
                if not getattr(event, "amount", 0):
                    assert beat.transfer is None
                elif isinstance(event, Paid):
                    target = f"vault-{event.shape}" if event.reason == "vault" else event.payee
                    assert beat.transfer == Transfer(event.payer, target)
                else:
                    ends = (event.seat, f"vault-{event.shape}")
                    assert beat.transfer == Transfer(*(ends if isinstance(event, Deposited) else ends[::-1]))
                seen.add(type(event))
    assert seen >= {Took, Deposited, Paid, Claimed}


def test_a_robbery_of_two_pawns_says_the_total_that_its_big_moment_shows():
    turns = "roll, dice 4 4, use 4, roll, dice 4 4, use 4, rob, roll, dice 4 4, use 4, rob"
    history = history_of("payout", turns, ["human"] * 3)
    first, last = narrator_for(history).beats(len(history.steps) - 1)
    assert (plain(first.text), plain(first.art.source)) == ("Hare robs Fox of 4¢.", "Fox")
    assert plain(last.text).startswith("Hare robs Owl of 4¢. That makes 8¢ in all.")
    assert last.big.amount == 8
