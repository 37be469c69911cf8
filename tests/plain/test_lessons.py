"""Lessons and slow reading, in the plain mode."""

import re

import pytest

from paytable.session.presets import CAMPAIGN
from tests.games import moves_of
from tests.plain.listener import SPEAKABLE, enter_until, game_of, hear, saved
from tests.session.test_slow_reader import before, three_letters

SIX = ("Fox", *(f"{name}:greedy" for name in ("Owl", "Hare", "Mole", "Wren", "Toad")))


@pytest.mark.parametrize(
    ("game", "options", "least"),
    [("payday", {}, 18), ("payday", {**CAMPAIGN.options, "months": 4}, 22), ("payout", {"shortcuts": True}, 7)],
)
def test_a_first_game_teaches_within_the_line_limit_and_a_second_does_not(game, options, least):
    first = hear(enter_until("How the scores came about"), game=game_of(game, SIX, **options), lessons=True)
    lessons = re.findall(r"^Lesson\. .*", first.text, re.MULTILINE)
    assert lessons[0].startswith("Lesson. How to win")
    assert lessons[0] in first.said[0]
    assert len(set(lessons)) == len(lessons) >= least
    assert all(map(SPEAKABLE.fullmatch, lessons))
    assert "Lesson." not in hear(*[""] * 8, game=game_of(game, SIX, 2, **options), lessons=True).text


def test_a_slow_reader_opens_each_letter():
    listener = hear("", "", "", "", game=before(three_letters), slow_reader=True)
    assert listener.prompts[1:4] == ["Enter to open a letter: "] * 3
    assert [" ".join(lines).count("Fox gets") for lines in listener.said[1:4]] == [0, 1, 1]


def test_the_enter_that_opens_letters_does_not_buy_what_they_offer():
    game = before(lambda _, game: game.stage == "insure", edition="classic")
    listener = hear(*[""] * 8, game=game, slow_reader=True)
    assert "Insure" in listener.text
    assert saved().game.stage == "insure"
    hear("", game=1, slow_reader=True)
    assert "insure" in moves_of(saved())[len(game.steps) :]
