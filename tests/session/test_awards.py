"""The awards at the end of a game."""

import re

import pytest

from paytable.core.payday.rules.events import Borrowed, Opened, Paid
from paytable.core.payout.rules import events as payout
from paytable.core.records.history import History
from paytable.session.awards.giving import awards
from paytable.session.games import narrator_for
from paytable.session.words.text import plain
from paytable.tui.plain.looking_back import results
from paytable.tui.plain.speech import spoken
from tests.games import played_on, setup_of

GAMES = [
    ("payday", {"months": 1}),
    ("payday", {"months": 2, "season": 1}),
    ("payday", {"months": 2, "edition": "classic"}),
    ("payout", {}),
    ("payout", {"knockout": True, "shortcuts": True}),
]


def finished(game, seats, seed, **options):
    return played_on(History(setup_of(game, ["easy"] * seats, seed=seed, **options)), level="random")


@pytest.mark.parametrize(("game", "options"), GAMES)
@pytest.mark.parametrize("seats", [2, 6])
def test_everyone_but_the_winners_has_an_award_of_their_own(game, options, seats):
    for seed in range(4):
        history = finished(game, seats, seed, **options)
        given = awards(narrator_for(history))
        assert sorted([*(each.seat for each in given), *history.game.winners()]) == list(range(seats))
        assert len({each.title for each in given}) == len(given)
        assert all(plain(each.deed) != "made it a game" for each in given)


def test_awards_are_true():
    checked = set()
    for game, options in GAMES:
        for seed in range(8):
            history = finished(game, 6, seed, **options)
            scores, events = history.game.scores(), list(history.events())
            for award in awards(narrator_for(history)):
                seat, figure = award.seat, int(re.sub(r"\D", "", plain(award.deed)) or 0)
                won = [each for each in events if isinstance(each, Paid | payout.Paid) and each.payee == seat]
                homes = [each.seat for each in events if isinstance(each, payout.Claimed)]
                facts = {
                    "Steady Hand": not any(isinstance(each, Borrowed) and each.seat == seat for each in events),
                    "Photo Finish": figure == max(scores) - scores[seat],
                    "Jackpot Hunter": figure in [each.amount for each in won if each.reason == "jackpot"],
                    "Pen Pal": figure == sum(isinstance(each, Opened) and each.seat == seat for each in events),
                    "Merry Bandit": figure == sum(each.amount for each in won if each.reason == "robbery"),
                    "Vault Keeper": figure == sum(each.amount for each in won if each.reason == "vault"),
                    "Speedy Feet": homes[:1] == [seat],
                }
                assert facts.get(award.title, True), award
                checked.add(award.title)
    assert checked >= set(facts)


def test_the_plain_mode_says_levels_and_awards():
    narrator = narrator_for(finished("payday", 3, 1, months=1))
    heard = " ".join(map(spoken, results(narrator)))
    assert heard.count("(easy AI)") >= 2
    assert heard.count(" award: ") == 2
