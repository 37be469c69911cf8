"""Names that look blank or alike are refused when they are typed, and never when they were stored."""

import unicodedata

import pytest

from paytable.core import BadSetup
from paytable.core.records.setup import Seat, check_new_seats, new_setup
from paytable.core.text.checks import appearance

INVISIBLE = "\ufe0f\ufe00\U000e0100\u034f\u00ad\u200b\u200d\u2060\u180b\u17b4\u115f\u2800\U0001d159\u00a0"
ENGLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"
WALES = "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


@pytest.mark.parametrize("mark", INVISIBLE, ids=ascii)
def test_an_invisible_character_makes_no_name_and_no_difference(mark):
    with pytest.raises(BadSetup, match="cannot be blank"):
        check_new_seats([Seat(f"{mark} {mark}"), Seat("Owl")])
    for twin in ("Ann" + mark, mark + "Ann"):
        with pytest.raises(BadSetup, match="looks like 'Ann'"):
            check_new_seats([Seat(twin), Seat("Ann")])


@pytest.mark.parametrize("name", ["\u3164", "\uffa0", "Jo\u3164Ann", "Ann\uffa0"], ids=ascii)
def test_a_hangul_filler_is_refused_anywhere(name):
    with pytest.raises(BadSetup, match=r"cannot be blank|invisible filler"):
        check_new_seats([Seat(name), Seat("Owl")])


def test_no_variation_selector_or_tag_shows():
    names = {letter: unicodedata.name(letter, "") for letter in map(chr, (*range(0x10000), *range(0xE0000, 0xE1000)))}
    marks = [letter for letter, name in names.items() if "VARIATION SELECTOR" in name or name.startswith("TAG ")]
    assert len(marks) > 350
    assert {appearance(f"A{mark}nn") for mark in marks} == {"Ann"}


@pytest.mark.parametrize(
    ("one", "other"), [("Jo Ann", "Jo\u2800Ann"), ("Jo Ann", "Jo  Ann"), ("Zo\u00eb", "Zoe\u034f\u0308")]
)
def test_spacing_and_the_encoding_of_accents_make_no_difference(one, other):
    with pytest.raises(BadSetup, match="looks like"):
        check_new_seats([Seat(one), Seat(other)])


def test_a_token_must_show_and_differ_too():
    with pytest.raises(BadSetup, match="a token cannot be blank"):
        check_new_seats([Seat("Fox", token="\u2800"), Seat("Owl")])
    with pytest.raises(BadSetup, match="a token that looks like 'F'"):
        check_new_seats([Seat("Fox", token="F"), Seat("Owl", token="F\u034f")])
    assert new_setup("payout", [Seat("\uffa0Fox"), Seat("Owl")]).seats[0].token == "F"


@pytest.mark.parametrize(
    "names",
    [
        ("❤\ufe0f", "👩\u200d🚀", "1\ufe0f\u20e3", "1", ENGLAND, WALES),
        ("می\u200cخواهم", "ශ්\u200dරී", "क्\u200dष", "葛\U000e0100", "⠁⠝⠝"),
        ("Ann", "ann", "Jo Ann", "JoAnn"),
    ],
)
def test_names_that_need_joiners_or_selectors_are_kept_as_typed(names):
    seats = [Seat(name) for name in names]
    check_new_seats(seats)
    assert tuple(seat.name for seat in new_setup("payout", seats).seats) == names
