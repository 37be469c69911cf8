"""Which beats are big moments, and how a session shows them."""

from collections import Counter
from itertools import pairwise

import pytest

from paytable.core.engine.game import ROLL
from paytable.core.payday.rules.events import Borrowed, SeasonEnded
from paytable.session.games import narrator_for
from paytable.session.play.replaying import ReplaySession
from paytable.session.words.text import plain
from tests.games import history_of, played_on
from tests.session.stand_ins import FakeClock, Frontend, session_at

FOUR = ["normal"] * 4


def big_beats(history, narrator=None):
    narrator = narrator or narrator_for(history)
    return [(move, beat) for move in range(len(history.steps)) for beat in narrator.beats(move) if beat and beat.big]


def before_a_first_loan(players=("human", "normal")):
    """Fox has been offered a deal that it would have to borrow for."""
    history = history_of(players=players)
    return played_on(history, lambda history: "buy" in history.game.choices)


class StageClock(FakeClock):
    """A big moment stays until it is skipped."""

    session = None

    async def sleep(self, seconds, unless):
        staging = self.session and self.session._staging
        await (unless.wait() if staging and unless is staging._over else super().sleep(seconds, unless))


@pytest.mark.parametrize("edition", ["standard", "classic", "hard-times"])
def test_big_moments_are_rare_in_a_year_whatever_the_sums(edition):
    kinds, turns = Counter(), 0
    for seed in range(3):
        history = played_on(history_of(players=FOUR, months=12, seed=seed, edition=edition))
        kinds.update(beat.big.kind for _, beat in big_beats(history))
        turns += sum(step.move == ROLL for step in history.steps)
    assert set(kinds) == {"jackpot", "sale", "loan", "lead"}
    assert turns / 80 < kinds.total() < turns / 20


def test_each_season_and_only_each_seats_first_loan_is_big():
    history = played_on(history_of(players=FOUR, months=6, season=2, edition="hard-times"))
    moments = [beat.big for _, beat in big_beats(history)]
    loans = [event for event in history.events() if isinstance(event, Borrowed)]
    firsts = {loan.seat: loan.amount for loan in reversed(loans)}
    assert len(loans) > len(firsts)
    assert sorted((big.seat, big.amount) for big in moments if big.kind == "loan") == sorted(firsts.items())
    bests = [max(event.worths) for event in history.events() if isinstance(event, SeasonEnded)]
    assert [big.amount for big in moments if big.kind == "season"] == bests


@pytest.mark.parametrize(("game", "options"), [("payday", {"months": 12}), ("payout", {})])
def test_a_new_leader_is_on_top_and_most_changes_go_untold(game, options):
    told = flips = 0
    for seed in range(4):
        history = played_on(history_of(game, players=FOUR, seed=seed, **options))
        turns = [history.game_at(at).leaders() for at, step in enumerate(history.steps) if step.move == ROLL]
        flips += sum(then != now for then, now in pairwise(turns))
        changes = [(move, beat) for move, beat in big_beats(history) if "takes the lead" in plain(beat.text)]
        for move, beat in changes:
            (leader,) = history.game_at(move + 1).leaders()
            assert f"{history.setup.seats[leader].name} takes the lead" in plain(beat.text)
            assert history.game_at(history.chapters[history.chapter_at(move) - 1]).leaders() != [leader]
        told += len(changes)
    assert 0 < told < flips / 4


def test_the_same_moments_are_told_after_an_undo_and_in_any_order():
    history = played_on(history_of(players=FOUR, months=12))
    narrator = narrator_for(history)
    lead = next(move for move, beat in big_beats(history, narrator) if beat.big.kind == "lead")
    history.rewind(lead - 5)
    played_on(history, level="random")
    for move in reversed(range(len(history.steps))):
        narrator.beats(move)
    told, afresh = ([(move, beat.big) for move, beat in big_beats(history, each)] for each in (narrator, None))
    assert told == afresh


@pytest.mark.parametrize("motion", [True, False])
async def test_the_figure_counts_up_or_with_motion_off_stands_still(motion):
    async with session_at(before_a_first_loan(), pace="normal", motion=motion) as fox:
        await fox.do("choose", "buy")
    stages = [picture.stage for picture in fox.pictures if picture.stage and picture.stage.seat == "Fox"]
    sums = [int(stage.counted.strip("$").replace(",", "")) for stage in stages]
    assert sums == sorted(sums)
    assert sums[-1] == 2000
    assert len(set(sums)) > 10 if motion else len(stages) == 1
    assert "borrows $2,000" in plain(stages[0].text)
    assert fox.picture.stage is None


async def test_at_the_instant_pace_nothing_is_staged_and_nothing_waits():
    async with session_at(history_of(players=("human", "normal")), pace="instant") as fox:
        await fox.play_to_the_end()
    assert big_beats(fox.session.history)
    assert not any(picture.stage or picture.flight for picture in fox.pictures)


async def test_in_company_a_big_moment_keeps_nobody_waiting_and_gives_way_to_a_prompt():
    history, late = before_a_first_loan(("human", "human")), []

    def late_key(picture):
        """It was meant for the big moment, and must not roll."""
        fox.pictures.append(picture)
        if fox.session.table.prompt and fox.session.table.prompt.seat == 0 and picture.scene.choices and not late:
            late.append(picture)
            fox.session.accept()

    async with session_at(history, seats=[0], pace="normal") as fox:
        clock = StageClock()
        clock.session, clock.time, fox.frontend.clock = fox.session, fox.frontend.clock.time, clock
        await fox.do("choose", "buy")
        assert fox.session.table.prompt.seat == 1
        assert fox.session.moment.moves == len(history.steps)
        assert fox.picture.stage.kind == "loan"
        fox.session.on_picture = late_key
        fox.session.table.cover(1, "greedy")
        await fox.settle()
        assert late
        assert history.game.turn == 0
        assert ROLL in history.game.choices
        assert fox.session.table.prompt.seat == 0
        assert fox.picture.stage is None


async def test_a_replay_stages_them_too():
    history = played_on(history_of(players=FOUR, months=1))
    session, stages = ReplaySession(history, Frontend(pace="fast", motion=False)), []
    session.on_picture = lambda picture: picture.stage and stages.append(picture.stage.text)
    await session.play()
    assert stages == [beat.text for _, beat in big_beats(history)] != []


@pytest.mark.parametrize("game", ["payday", "payout"])
async def test_coins_travel_and_no_sentence_is_in_the_prompt_and_at_the_end_of_the_log(game):
    async with session_at(history_of(game, players=("human", "normal")), pace="normal") as fox:
        await fox.play_to_the_end()
    ends = {end for picture in fox.pictures if picture.flight for end in (picture.flight.source, picture.flight.target)}
    assert {"pawn-0", "pawn-1", "#jackpot" if game == "payday" else "#vault-0"} <= ends
    for picture in fox.pictures:
        story = picture.story
        logged = story.sentences(story.moves) or story.sentences(story.moves - 1)
        assert not logged or picture.scene.text is not logged[-1]
