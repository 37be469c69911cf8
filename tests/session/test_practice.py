"""Practice, with a real library and no screen."""

import pytest

from paytable.core.ai.coach import judge
from paytable.core.ai.puzzles import is_clear, seeded_position
from paytable.core.records.history import History
from paytable.saves.library import Library
from paytable.saves.paths import games_path, practice_path
from paytable.session.games import narrator_for
from paytable.session.practice import wording
from paytable.session.practice.round import Round
from paytable.session.practice.solving import ANSWERED, ONWARD, PuzzleSession
from paytable.session.practice.store import LocalPracticeStore
from paytable.session.words.text import plain
from tests.games import history_of, moves_of, played_on, reviewed
from tests.session.stand_ins import Frontend

DAY = 24 * 3600


class Learner(Frontend):
    """Each round starts from what is on the disk, as after a restart."""

    def __init__(self):
        super().__init__()
        self.library, self.time = Library.at(games_path()), 1e9

    def practice_store(self):
        return LocalPracticeStore(self.library)

    def round(self, reviewed=None):
        return Round(self, reviewed, now=lambda: self.time)

    async def answer_first(self, *, right):
        round_ = self.round()
        puzzle = await round_.next_puzzle()
        answer = round_.answer(puzzle, puzzle.advice[0 if right else -1].move)
        await round_.save()
        return answer

    async def puzzles(self, reviewed=None):
        round_ = self.round(reviewed)
        return [await round_.next_puzzle() for _ in range(5)]


@pytest.fixture
def fox():
    yield (learner := Learner())
    learner.library.database.close()


def badly_played(players=("human", "normal"), seed=1, **options):
    return played_on(history_of(players=players, two_dice=True, seed=seed, **options), level="random")


def test_seeded_puzzles_are_clear_and_of_both_games_and_many_kinds():
    games = [History(setup, [(move, "") for move in moves]).game for setup, moves in map(seeded_position, range(12))]
    assert all(game.to_move == 0 and is_clear(game, 0.7) for game in games)
    assert {(game.name, game.stage) for game in games} >= {
        *(("payday", stage) for stage in ("offer", "use", "sell", "repay", "advance")),
        *(("payout", stage) for stage in ("use", "meet", "vault")),
    }


async def test_a_round_is_the_persons_own_costliest_decisions_and_then_ends(fox):
    fox.library.add(history := badly_played())
    round_ = fox.round()
    puzzles = [await round_.next_puzzle() for _ in range(5)]
    assert await round_.next_puzzle() is None
    costliest = [mistake.at for mistake in reviewed(history)[1] if mistake.seat == 0]
    assert [puzzle.card.at for puzzle in puzzles[:3]] == costliest[:3]
    for puzzle in puzzles:
        assert puzzle.seat == 0
        assert [*moves_of(puzzle.history), puzzle.played] == moves_of(history)[: puzzle.card.at + 1]
        assert not puzzle.accepts(puzzle.played)


async def test_an_unfinished_game_gives_no_puzzles_even_from_its_review(fox):
    history = badly_played()
    history.rewind(len(history.steps) - 1)
    fox.library.add(history)
    assert not any(puzzle.played for puzzle in await fox.puzzles(history))


async def test_the_reviewed_game_comes_first(fox):
    games = [badly_played(seed=seed) for seed in (1, 2)]
    for history, game_id in zip(games, list(map(fox.library.add, games)), strict=True):
        assert {puzzle.card.game for puzzle in await fox.puzzles(history)} == {game_id}


async def test_a_missed_puzzle_comes_back_at_growing_intervals_until_it_is_learned(fox):
    fox.library.add(badly_played())
    missed = await fox.answer_first(right=False)
    assert (missed.right, missed.days) == (False, 0)

    async def is_back():
        return missed.puzzle.card.key in [puzzle.card.key for puzzle in await fox.puzzles()]

    for days in (1, 3, 7):
        answer = await fox.answer_first(right=True)
        assert (answer.puzzle.card.key, answer.days) == (missed.puzzle.card.key, days)
        fox.time += (days - 0.5) * DAY
        assert not await is_back()
        fox.time += 0.5 * DAY
    assert (await fox.answer_first(right=True)).days is None
    fox.time += 100 * DAY
    assert not await is_back()


async def test_a_second_miss_starts_the_waits_again_and_a_seeded_puzzle_comes_back_the_same(fox):
    first = await fox.answer_first(right=False)
    await fox.answer_first(right=True)
    fox.time += DAY
    await fox.answer_first(right=False)
    last = await fox.answer_first(right=True)
    assert (moves_of(last.puzzle.history), last.days) == (moves_of(first.puzzle.history), 1)
    assert (await fox.answer_first(right=True)).puzzle.card.at == 1


async def test_a_deleted_game_takes_its_puzzles_with_it(fox):
    game_id = fox.library.add(badly_played())
    await fox.answer_first(right=False)
    fox.library.delete(game_id)
    assert not any(puzzle.played for puzzle in await fox.puzzles())


async def test_a_game_that_is_no_longer_the_same_is_read_afresh(fox):
    fox.library.add(badly_played())
    missed = await fox.answer_first(right=False)
    practice_path().write_text(practice_path().read_text().replace(str(missed.puzzle.card.mark), "7"))
    assert not any(puzzle.card.due for puzzle in await fox.puzzles())


async def test_a_slow_machine_reads_a_game_a_little_at_a_time_and_finds_the_same(fox):
    fox.library.add(badly_played())
    expected, compute = [puzzle.card.at for puzzle in await fox.puzzles()], fox.compute
    practice_path().unlink()

    async def slowly(work, *args):
        fox.clock.time += 1
        return await compute(work, *args)

    fox.compute, round_ = slowly, fox.round()
    await round_.next_puzzle()
    assert not round_.progress.readings[1].done
    await fox.puzzles()
    assert [puzzle.card.at for puzzle in await fox.puzzles()] == expected


@pytest.mark.damage
@pytest.mark.parametrize("damage", [b"", b"\xff{", b'{"cards": [{"game": -1}]}'])
async def test_damaged_progress_starts_afresh(fox, damage):
    await fox.answer_first(right=False)
    practice_path().write_bytes(damage)
    assert not (await fox.answer_first(right=True)).puzzle.card.due


@pytest.mark.parametrize("damage", [b"", b"\xff{", b'{"cards": [{"game": -1}]}'])
async def test_damaged_progress_is_kept_aside_and_the_round_says_so(fox, damage):
    await fox.answer_first(right=False)
    practice_path().write_bytes(damage)
    round_ = fox.round()
    assert await round_.next_puzzle()
    assert practice_path().with_name("practice.damaged.json").read_bytes() == damage
    assert "practice.damaged.json" in plain(wording.standing(round_)[-1])
    assert not round_.trouble


async def test_practice_goes_on_when_nothing_can_be_stored_and_says_so(fox):
    practice_path().mkdir(parents=True)
    round_ = fox.round()
    assert await round_.next_puzzle()
    assert "may not be remembered" in plain(wording.standing(round_)[-1])


async def test_a_choice_as_good_as_the_coachs_is_right(fox):
    def lottery(history):
        return history.game.stage == "ticket" and history.game.to_move == 0

    puzzle = (await fox.puzzles())[0]
    history = played_on(history_of(), lottery)
    advice = [judge(history.game, move).played for move in history.game.choices]
    puzzle = type(puzzle)(1, puzzle.card, history, advice, None)
    answer = fox.round().answer(puzzle, advice[1].move)
    assert answer.right
    assert "as good as the coach's" in plain(wording.explanation(answer, narrator_for(history))[0])


async def test_nothing_is_highlighted_until_the_answer_and_then_the_reason_and_the_past_are_told(fox):
    fox.library.add(badly_played())
    round_, requests = fox.round(), []
    puzzle = await round_.next_puzzle()
    session = PuzzleSession(round_, puzzle, fox)
    session.on_request = requests.append
    session.accept()
    assert (session.picture.scene.highlighted, session.picture.board.aimed, requests) == (None, None, [])
    session.choose(puzzle.advice[0].move)
    told = plain(session.picture.scene.text)
    assert puzzle.verdict(puzzle.played).telling.reason in told
    assert f"Fox chose to {session.narrator.describe(puzzle.played)}" in told
    for move in ("compare", puzzle.played, ONWARD):
        session.choose(move)
    assert (requests, [answer.right for answer in round_.answers]) == ([ANSWERED, ONWARD], [True])


async def test_amounts_are_listed_so_that_none_is_the_default(fox):
    practice_path().parent.mkdir(parents=True, exist_ok=True)
    practice_path().write_text('{"next_seeded": 8}')
    puzzle = await fox.round().next_puzzle()
    question = wording.question(puzzle, narrator_for(puzzle.history))
    assert (question.stepper, question.start, question.scene.choices[0].move) == (None, None, "repay 0")
    assert {choice.move for choice in question.scene.choices} == {each.move for each in puzzle.advice}
