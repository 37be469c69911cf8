"""Playing through a session, with no app."""

import subprocess
import sys

import pytest

from paytable.core.ai.coach import hint
from paytable.core.records.history import History
from paytable.session.games import narrator_for
from paytable.session.play.replaying import ReplaySession
from paytable.session.words.text import plain
from tests.games import history_of, moves_of, played_on, setup_of
from tests.session.stand_ins import Frontend, session_at
from tests.tui.prompts import PROMPTS

GAMES = [("payday", {"months": 2}), ("payout", {"knockout": True, "shortcuts": True})]


def test_a_session_loads_no_textual():
    code = "import sys, paytable.session.play.local, paytable.session.play.playing; print('textual' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"


@pytest.mark.parametrize(("game", "options"), GAMES)
async def test_a_whole_game_is_the_same_at_every_pace_and_takes_longer_at_a_slower_one(game, options):
    moves, seconds = {}, {}
    for pace in ("instant", "fast", "slow"):
        history = History(setup_of(game, ("human", "normal", "easy"), **options))
        async with session_at(history, pace=pace) as fox:
            start = fox.frontend.clock.time
            await fox.play_to_the_end()
            assert f"{history.setup.seats[history.game.winners()[0]].name} wins" in fox.prompt
            moves[pace], seconds[pace] = moves_of(history), fox.frontend.clock.time - start
    assert moves["instant"] == moves["fast"] == moves["slow"]
    assert seconds["slow"] > 2 * seconds["fast"] > 3 * seconds["instant"]


@pytest.mark.parametrize(("game", "options"), GAMES)
async def test_every_sentence_of_the_log_is_shown_as_a_beat_in_its_order(game, options):
    history = History(setup_of(game, ("human", "normal", "easy"), **options))
    async with session_at(history, pace="normal") as fox:
        await fox.play_to_the_end()
    narrator, shown = narrator_for(history), iter(picture.scene.text for picture in fox.pictures)
    beats = [beat for move in range(len(history.steps)) for beat in narrator.beats(move) if beat and beat.length]
    assert len(beats) > 100
    assert all(beat.text in shown for beat in beats)


@pytest.mark.parametrize("name", ["deal", "repay", "which die"])
async def test_a_hint_ranks_the_choices_and_the_highlight_is_on_the_best(name):
    history = PROMPTS[name][0]()
    made, best = len(history.steps), hint(history.game)[0]
    async with session_at(history) as fox:
        asked = fox.picture.scene
        await fox.do("hint")
        assert plain(fox.picture.aside.text) == f"Coach, the best choice: {best.reason}."
        await fox.do("hint")
        assert fox.picture.scene == asked
        await fox.do("hint")
        await fox.do("accept")
    assert moves_of(history)[made] == best.move


async def test_someone_who_comes_back_is_told_what_happened():
    moves = "roll, die 1, card water, roll, die 2, die 5, roll, die 1, card roof"
    async with session_at(history_of("payday", moves, ("human", "normal", "normal"))) as fox:
        assert plain(fox.picture.aside.text) == (
            "Since your last turn, 2 turns ago: Owl +$5,000, Hare -$3,000. Owl wins $5,000 in the sweepstakes."
        )
        await fox.do("accept")
        assert not fox.picture.aside.text


async def test_a_session_answers_only_for_its_own_seats():
    history = PROMPTS["ticket"][0]()
    async with session_at(history, seats=[0]) as fox:
        assert "Waiting for Owl." in fox.prompt
        await fox.do("choose", "pass")
        await fox.do("accept")
    assert moves_of(history)[-1] == "ticket 1"


async def test_a_picture_never_changes_once_it_is_published():
    def told(picture):
        return repr(picture), picture.story.sentences(picture.story.moves - 1)

    async with session_at(History(setup_of(edition="hard-times"))) as fox:
        earlier = []
        while not fox.requests.count("results"):
            earlier.append((fox.picture, told(fox.picture)))
            await fox.do("accept")
    assert len({then[0] for _, then in earlier}) == len(earlier)
    assert all(told(picture) == then for picture, then in earlier)


def test_a_replay_shows_the_same_picture_whichever_way_it_came():
    history = played_on(history_of(months=4, edition="hard-times"))
    replay = ReplaySession(history, Frontend())

    def pictures(step):
        for _ in history.steps:
            picture = replay.picture
            yield picture.board, picture.sidebar, picture.scene
            replay.step(step)

    onward = list(pictures(1))
    replay.step(-1)
    assert list(pictures(-1)) == onward[::-1]
    assert any(sidebar.panels.ledger.rows for _, sidebar, _ in onward)
