"""A letter's own words are on its card or in the sentence about it, and never in both."""

import pytest

from paytable.core.payday.rules.events import Opened
from paytable.session.games import narrator_for
from paytable.session.scene import Scene
from paytable.session.words.text import plain
from paytable.tui.game.prompt import _paint
from paytable.tui.phone.prompt import prompt
from tests.games import history_of, played_on

WAYS = {
    "80x24": lambda scene: _paint(scene, 80, 5, False),
    "120x40": lambda scene: _paint(scene, 120, 7, True),
    "phone": lambda scene: prompt(scene, (), 40, 5, 9, 14),
}


@pytest.mark.parametrize("way", WAYS)
def test_what_a_letter_says_shows_once(way):
    history = played_on(history_of(months=6))
    narrator, kinds = narrator_for(history), set()
    for move, step in enumerate(history.steps):
        for event, beat in zip(step.events, narrator.beats(move), strict=True):
            if isinstance(event, Opened):
                word = max(event.letter.title.split(), key=len)
                shown = " ".join(map(plain, WAYS[way](Scene((), beat.text, beat.art, caption=beat.caption))))
                assert shown.count(word) == event.letter.title.count(word) + plain(beat.caption).count(word), shown
                assert event.letter.title in plain(beat.text)  # which the log keeps
                kinds.add(event.letter.kind)
    assert {"advertisement", "bill", "postcard", "moneygram"} <= kinds
