from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from paytable.core.payday.books import Books
from paytable.core.payday.rules.events import Moved, WentHome
from paytable.core.payday.statement import HEADINGS, statements
from paytable.core.records.history import History
from tests.core.generated import HISTORIES
from tests.games import moves_of, played_on


@given(HISTORIES)
def test_a_months_statement_adds_up_to_the_change_in_net_worth(history):
    for start, end in pairwise([*history.chapters, len(history.steps)]):
        rows = statements(history.events(start, end), len(history.setup.seats))
        before, after = history.game_at(start).scores(), history.game_at(end).scores()
        assert [row.total() for row in rows] == [now - then for now, then in zip(after, before, strict=True)]
        assert set().union(*rows) <= {*HEADINGS, *(["New season"] if history.game.options.season else [])}
        if not history.game.options.twists:
            assert {row["Salary"] for row in rows} == {history.game.edition.salary}


@given(HISTORIES)
def test_the_ledgers_follow_the_loan_and_the_savings_and_a_pay_slip_adds_up(history):
    books, game, arrived_with = Books(len(history.setup.seats)), history.game_at(0), {}
    for step in history.steps:
        *positions, game = game.unfold(step.move)
        books.enter(step.events)
        for book, household in zip(books.of, game.households, strict=True):
            balances = [entries[-1].balance if entries else 0 for entries in (book.ledger, book.savings)]
            assert (*balances, book.day) == (household.loan, household.savings, household.day)
        for event, position in zip(step.events, positions, strict=True):
            if isinstance(event, Moved):
                arrived_with[event.seat] = position.lander.cash
            elif isinstance(event, WentHome):
                assert books.of[event.seat].slip.change_in_cash == position.lander.cash - arrived_with[event.seat]


@given(HISTORIES, st.floats(0, 1))
def test_rewinding_gives_the_history_that_stopping_there_would_have(history, share):
    keep = int(share * len(history.steps))
    short = History(history.setup, [(move, "") for move in moves_of(history)[:keep]])
    history.rewind(keep)
    assert (history.chapters, history.chance_moves) == (short.chapters, short.chance_moves)
    assert moves_of(played_on(history)) == moves_of(played_on(short))
