"""The cards that make a seat pay, collect or move ahead."""

from collections import Counter

import pytest

from paytable.core import IllegalMove
from paytable.core.ai import make_bot
from paytable.core.ai.coach import hint
from tests.core.playing import calendar, edition, play, played

MAIL = [
    {"id": "fence", "kind": "pay", "amount": 4000, "title": "Their fence"},
    {"id": "ladder", "kind": "collect", "amount": 500, "title": "Your ladder"},
    {"id": "tip", "kind": "advance", "title": "A tip", "count": 2},
    {"id": "water", "kind": "bill", "amount": 300, "title": "Water"},
]


def opening(letters, *days, moves="", seats=3):
    days = calendar({"kind": "mail", "letters": letters}, *days)
    return played("payday", f"roll, die 1, {moves}", seats, edition=edition(days=days, mail=MAIL))


def test_the_neighbors_deck_has_the_mix_of_the_1990s_printing():
    mail = edition(name="neighbors")["mail"]
    kinds = Counter(card["kind"] for card in mail for _ in range(card.get("count", 1)))
    assert kinds == {"bill": 19, "moneygram": 6, "pay": 8, "collect": 8, "advance": 7}
    for kind, bounds in (("pay", (200, 2000)), ("collect", (100, 2000))):
        amounts = [card["amount"] for card in mail if card["kind"] == kind]
        assert (min(amounts), max(amounts)) == bounds


def test_copies_share_one_move_that_is_weighted_by_the_copies_left():
    game = opening(2)
    assert dict(game.chance_outcomes())["card tip"] == 2 / 5
    game.play("card tip")
    assert dict(game.chance_outcomes())["card tip"] == 1 / 4


def test_a_seat_pays_another_of_its_choice_borrowing_if_it_must_before_the_next_letter():
    game = opening(2, moves="card fence")
    assert game.legal_moves() == ["target 1", "target 2"]
    game.play("target 2")
    assert (game.scores(), game.position()["seats"][0]["loan"], game.to_move) == ([-500, 3500, 7500], 1000, None)


def test_a_seat_collects_from_another_of_its_choice():
    assert opening(1, moves="card ladder, target 1").scores() == [4000, 3000, 3500]


def test_the_move_ahead_comes_after_the_other_letters_happens_once_and_resolves_the_new_day():
    game = opening(3, "buyer", "yard-sale", "deal", "deal", moves="card tip, card tip")
    with pytest.raises(IllegalMove):
        game.play("advance deal")
    game.play("card water")
    assert game.legal_moves() == ["advance deal", "advance buyer"]
    play(game, "advance deal, card cello, pass")
    assert (game.position()["seats"][0]["day"], game.to_move) == (4, 1)


def test_only_what_is_ahead_this_month_is_offered():
    assert opening(1, "buyer", moves="card tip").legal_moves() == ["advance buyer"]
    game = opening(1, "radio", moves="card tip")
    assert (game.position()["seats"][0]["day"], game.to_move, game.legal_moves()) == (1, 1, ["roll"])


@pytest.mark.parametrize(("card", "move"), [("ladder", "target 2"), ("fence", "target 1")])
def test_the_ai_and_the_coach_take_from_the_leader_and_give_to_the_last(card, move):
    game = opening(1, moves=f"card {card}")
    game.households[2].cash += 3000
    assert {hint(game)[0].move, make_bot("normal").choose(game), make_bot("expert").choose(game)} == {move}
