import pytest

from paytable.core import BadSetup, new_game
from paytable.core.records.setup import Seat, new_setup
from tests.games import setup_of


@pytest.mark.parametrize("name", ["A", "x" * 16, "山" * 8, "Zoe\u0308", "می\u200cخواهم", "[/]", "👩‍🚀", "Robert'); --"])
def test_a_name_may_be_in_any_script(name):
    assert setup_of(names=(name, "Owl")).seats[0].name == name


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("", "empty"),
        (" \u200b", "empty"),
        ("x" * 17, "too long"),
        ("山" * 9, "too long"),
        ("a" + "\u0301" * 200, "too long"),
        ("a\x1b[31m", "control"),
        ("a\nb", "control"),
        ("a\x9bb", "control"),
        ("a\u202eb", "control"),
        ("caf\udce9", "not text"),
        ("Owl", "two seats"),
        ("Owl ", "two seats"),
    ],
)
def test_a_name_that_cannot_be_shown_or_told_apart_is_refused(name, why):
    with pytest.raises(BadSetup, match=why) as refusal:
        setup_of(names=(name, "Owl"))
    assert str(refusal.value).isprintable()


def test_every_seat_gets_a_one_cell_token_of_its_own():
    seats = [Seat("Fox"), Seat("Finn"), Seat("山田"), Seat("Ivy", token="F")]
    assert [seat.token for seat in new_setup("payout", seats).seats] == ["O", "I", "1", "F"]


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ({"game": "paydya"}, "did you mean 'payday'"),
        ({"game": "payday", "seats": 7}, "2 to 6 seats, not 7"),
        ({"game": "payday", "months": 241}, "months: expected a whole number of at most 240"),
        ({"game": "payday", "months": True}, "months: expected a whole number"),
        ({"game": "payout", "months": 2}, "Payout! has no option 'months'"),
        ({"game": "payout", "edition": "../payout-quick"}, "unknown Payout! edition"),
        ({"game": "payout", "edition": {"game": "payday"}}, "it is for the game 'payday'"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_with_the_cause(arguments, why):
    with pytest.raises(BadSetup, match=why):
        new_game(**arguments)
