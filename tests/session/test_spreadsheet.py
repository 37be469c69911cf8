"""Statements as CSV."""

import csv
import io

import pytest
from hypothesis import given, settings

from paytable.session.reports.spreadsheet import statements_csv
from tests.core.generated import HISTORIES
from tests.games import history_of, played_on

PARTS = ("salary", "deals", "prizes", "bills", "fees", "interest", "new_season")


def rows_of(history):
    return list(csv.DictReader(io.StringIO(statements_csv(history).decode("utf-8-sig"), newline="")))


def check_sums(history):
    rows, scores = rows_of(history), history.game_at(0).scores()
    months, seats = range(1, history.game.month + 1), range(1, len(scores) + 1)
    assert [(int(row["month"]), int(row["seat"])) for row in rows] == [(m, seat) for m in months for seat in seats]
    for row in rows:
        seat = int(row["seat"]) - 1
        assert sum(int(row[part]) for part in PARTS) == int(row["change"])
        assert int(row["opening"]) == scores[seat]
        scores[seat] += int(row["change"])
        assert int(row["score"]) == scores[seat]
    assert scores == history.game.scores()


@settings(max_examples=60, deadline=None)
@given(HISTORIES)
def test_the_amounts_add_up_under_any_edition_and_house_rules_finished_or_not(history):
    check_sums(history)
    history.rewind(history.setup.seed % len(history.steps))
    check_sums(history)


def test_a_season_ends_on_the_nest_egg_and_the_next_opens_with_the_starting_cash():
    history = played_on(history_of(months=4, season=2, edition="classic"))
    cash = str(history.game.edition.starting_cash)
    seen = [(row["season"], row["new_season"]) for row in rows_of(history)[::2]]
    assert seen == [("1", "0"), ("1", "0"), ("2", cash), ("2", "0")]
    assert [int(row["score"]) for row in rows_of(history)[2:4]] == [each.nest_egg for each in history.game.households]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-A1", "@SUM(A1)", "＝1+1", "007", "1/2", "1e5"])
def test_a_name_that_a_spreadsheet_would_work_out_stays_text(name):
    assert rows_of(history_of(names=(name, "Owl")))[0]["name"] == f"'{name}"


@pytest.mark.parametrize("name", ["Zoë", "狐", 'Fox, "Jr"', "R2-D2", "4th Fox"])
def test_any_other_name_is_as_it_was_typed(name):
    assert rows_of(history_of(names=(name, "Owl")))[0]["name"] == name


def test_a_seat_that_changed_hands_has_the_name_of_each_month():
    history = played_on(history_of(months=2))
    history.setup = history.setup.handed_over(0, history.chapters[1], name="Zed")
    assert [row["name"] for row in rows_of(history)] == ["Fox", "Owl", "Zed", "Owl"]
