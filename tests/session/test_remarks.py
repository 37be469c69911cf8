"""What AI players say at big moments."""

from typing import get_args

import pytest

from paytable.core.ai.bot import LEVELS
from paytable.core.records.history import History
from paytable.session.games import narrator_for
from paytable.session.remarks.choosing import remark_on
from paytable.session.scene import BigMoment, Kind
from paytable.session.words.text import plain
from paytable.tui.plain.telling import in_brief
from tests.games import history_of, played_on, setup_of
from tests.session.stand_ins import session_at


def remarks_in(history):
    narrator = narrator_for(history)
    moments = ((beat.big, move) for move in range(len(history.steps)) for beat in narrator.beats(move) if beat)
    return [plain(remark_on(narrator, big, move)) for big, move in moments if big]


def test_every_level_has_words_of_its_own_for_every_moment():
    heard = []
    for level in LEVELS:
        narrator = narrator_for(history_of(players=("human", level), months=6, season=3))
        said = {
            plain(remark_on(narrator, BigMoment(kind, seat, "", 1), 0)).removeprefix(f"Owl, {level} AI: ")
            for kind in get_args(Kind)
            for seat in (0, 1)
        }
        assert all(words[0] + words[-1] == "“”" and len(words) < 50 for words in said)
        heard += said
    assert len(set(heard)) == len(heard)


def test_nobody_speaks_for_a_person():
    history = History(setup_of(players=("human", "human")).with_seat(1, stand_in="easy"))
    assert not any(remark_on(narrator_for(history), BigMoment("jackpot", seat, "", 1), 0) for seat in (0, 1))


def test_a_year_has_few_repeats_and_is_the_same_after_a_resume():
    history = played_on(History(setup_of(months=12, season=3)))
    said = remarks_in(history)
    assert len(set(said)) >= 0.9 * len(said) > 8
    assert remarks_in(History(history.setup, [(step.move, step.made_by) for step in history.steps])) == said


@pytest.mark.parametrize("remarks", [True, False])
async def test_remarks_show_under_the_log_unless_they_are_turned_off(remarks):
    history = History(setup_of(months=1, seed=3))
    async with session_at(history, remarks=remarks, lessons=False) as fox:
        await fox.play_to_the_end()
    shown = {text for picture in fox.pictures if " AI: " in (text := plain(picture.aside.text))}
    assert bool(shown) == remarks
    assert shown <= set(remarks_in(history))
    lines, _ = in_brief(narrator_for(history), 0, len(history.steps), 1_000, remarks=remarks)
    assert any(text.startswith('Owl, normal AI: "') for text in lines) == remarks
