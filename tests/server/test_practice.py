"""Practice for an account."""

from paytable.server.accounts.practice import AccountPracticeStore
from paytable.session.practice.round import Round
from tests.games import history_of, played_on
from tests.session.stand_ins import Frontend


def badly_played(until=lambda _: False):
    return played_on(history_of(two_dice=True), until, level="random")


def round_for(served, name):
    frontend, account = Frontend(), served.server.storage.accounts.get(name)
    frontend.practice_store = lambda: AccountPracticeStore(served.tables, account)
    return Round(frontend)


async def test_each_account_gets_only_its_own_decisions_from_finished_games(served):
    finished = await served.table(history=badly_played())
    await served.table(seats=("Elk", "Fox"), history=badly_played(lambda history: history.game.month == 2))
    for name, expected in (("Fox", (finished.id, 0)), ("Owl", (finished.id, 1)), ("Elk", (0, 0))):
        round_ = round_for(served, name)
        puzzles = [await round_.next_puzzle() for _ in range(3)]
        assert {(puzzle.card.game, puzzle.seat) for puzzle in puzzles} == {expected}


async def test_a_puzzle_missed_from_the_lobby_is_back_after_a_restart_for_that_account_alone(served):
    served.enrol("Owl")
    fox = await served.lobby("Fox")
    await fox.press("r", "Puzzle 1 of 5")
    await fox.press("p", "Not the best")
    await fox.press(" ", "Puzzle 2 of 5")
    await served.restart()
    assert (await round_for(served, "Fox").next_puzzle()).card.due
    assert not (await round_for(served, "Owl").next_puzzle()).card.due


async def test_the_plain_lobby_leads_to_practice(served, listen):
    fox = await listen("Fox")
    await fox.answer("practice", "Stop practicing")
    await fox.answer("pass", "It will come back next time.")
    await fox.answer("stop", "Lobby.")
