from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from paytable.core.editions import built_in_files
from paytable.core.payday.books import Books
from paytable.core.payday.statement import statements
from paytable.core.records.history import History
from tests.games import history_of, moves_of, played_on

CAMPAIGNS = st.builds(
    lambda seed, seats, name: played_on(
        history_of(players=["human"] * seats, seed=seed, months=4, edition=name), level="random"
    ),
    st.integers(0, 10**6),
    st.integers(2, 6),
    st.sampled_from(list(built_in_files("payday"))),
)


@given(CAMPAIGNS)
def test_a_months_statement_adds_up_to_the_change_in_net_worth(history):
    for start, end in pairwise([*history.chapters, len(history.steps)]):
        accounts = statements(history.events(start, end), len(history.setup.seats))
        before, after = history.game_at(start).scores(), history.game_at(end).scores()
        assert [account.total() for account in accounts] == [
            now - then for now, then in zip(after, before, strict=True)
        ]
        assert {account["Salary"] for account in accounts} == {history.game.edition.salary}


@given(CAMPAIGNS)
def test_the_ledger_ends_at_the_loan(history):
    books = Books(len(history.setup.seats))
    for step in history.steps:
        books.enter(step.events)
    balances = [book.ledger[-1].balance if book.ledger else 0 for book in books.of]
    assert balances == [household.loan for household in history.game.households]


@given(CAMPAIGNS, st.floats(0, 1))
def test_rewinding_gives_the_history_that_stopping_there_would_have(history, share):
    keep = int(share * len(history.steps))
    short = History(history.setup, [(move, "") for move in moves_of(history)[:keep]])
    history.rewind(keep)
    assert (history.chapters, history.chance_moves) == (short.chapters, short.chance_moves)
    assert moves_of(played_on(history)) == moves_of(played_on(short))
