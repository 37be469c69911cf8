"""Results, reviews, details and the chart's figures, with no app."""

import re
from itertools import pairwise

import pytest
from msgspec.structs import replace

from paytable.core.records.history import History
from paytable.session.games import narrator_for
from paytable.session.narrator import Moment
from paytable.session.reports.chart import axis, samples
from paytable.session.reports.results import standings, tally
from paytable.session.reports.review import review
from paytable.session.words.text import plain
from tests.core.playing import calendar, edition
from tests.games import history_of, played_on, setup_of


def test_the_winner_stands_first_and_adds_to_the_tally():
    setup = setup_of(months=1)
    assert not tally(narrator_for(played_on(History(setup))))
    history = played_on(History(replace(setup, seats=tuple(replace(seat, wins=2) for seat in setup.seats))))
    narrator, (winner,) = narrator_for(history), history.game.winners()
    first, second = setup.seats[winner].name, setup.seats[1 - winner].name
    places = [plain(row[0]) for row in standings(narrator).rows]
    assert places == [f"★ 1st  {first[0]} {first}", f"  2nd  {second[0]} {second} normal AI"]
    assert plain(tally(narrator)) == f"Games won: {first} 3 · {second} 2"


async def test_a_reviews_figures_are_under_the_names_of_those_who_made_the_moves():
    history = played_on(history_of(months=3, season=1))
    history.setup = history.setup.handed_over(1, history.chapters[1], name="Mole")
    history.setup = history.setup.handed_over(0, len(history.steps), name="Hare")

    async def compute(work, *args):
        return work(*args)

    sheets, _ = await review(narrator_for(history), compute, lambda _share: None)
    names = [[plain(row[0]).split(" ", 1)[1] for row in sheet.rows] for sheet in sheets]
    assert names == [["Fox", "Owl, then Mole"], ["Fox", "Owl"], ["Fox", "Mole"], ["Fox", "Mole"]]


async def test_a_review_reports_its_progress_and_names_the_better_move():
    async def compute(work, *args):
        return work(*args)

    history, shares = played_on(history_of(months=1), level="random"), []
    (sheet,), decisions = await review(narrator_for(history), compute, shares.append)
    assert shares == sorted(shares)
    assert shares[-1] == 1
    assert [plain(row[-1]) for row in sheet.rows] == list(map(history.game.money, history.game.scores()))
    assert decisions[0].when.startswith("Month 1")
    assert "; better: " in plain(decisions[0].note)


@pytest.mark.parametrize(("low", "high"), [(0, 0), (20, 21), (-52_700, 6_100), (3_500, 987_654_321)])
@pytest.mark.parametrize("cells", [10, 14, 37])
def test_an_axis_fits_with_evenly_spaced_ticks(low, high, cells):
    scale = axis(low, high, cells, closest=2)
    assert 0 <= scale.place(low) <= scale.place(high) <= scale.length - 1 < cells
    (gap,) = {after - before for before, after in pairwise(scale.ticks())}
    assert gap >= 2


@pytest.mark.parametrize("moves", [0, 5, 100, None])
def test_samples_run_from_the_start_to_the_moment(moves):
    history = played_on(history_of(months=4))
    found = samples(history, Moment.after(history, moves))
    assert list(found[0].scores) == history.game_at(0).scores()
    assert list(found[-1].scores) == history.game_at(len(history.steps) if moves is None else moves).scores()
    assert [each.time for each in found] == sorted(each.time for each in found)


def test_details_have_more_of_the_ledger_than_the_sidebar():
    only_bills = edition(salary=100, days=calendar(*[{"kind": "mail", "letters": 1}] * 30))
    history = played_on(history_of(months=30, edition=only_bills))
    narrator, moment = narrator_for(history), Moment.after(history)
    ledger = narrator.panels(moment, 0).ledger
    assert len(narrator.details(moment, 0)[-1].rows) > len(ledger.interest) + len(ledger.rows)


def test_the_statements_changes_add_up_to_the_score_with_each_new_seasons_cash():
    history = played_on(history_of(months=4, season=2))
    sheets = [narrator_for(history).statement(month, len(history.steps)) for month in range(1, 5)]
    months = [[int(re.sub("[$,]", "", plain(cell))) for cell in sheet.rows[0][1:]] for sheet in sheets]
    assert [sheet.headings[0] for sheet in sheets] == ["Salary", "Salary", "New cash", "Salary"]
    assert months[2][0] == 3500
    assert [sum(month[:-1]) for month in months] == [month[-1] for month in months]
    assert 3500 + sum(month[-1] for month in months[:2]) == history.game.households[0].nest_egg
    assert 3500 + sum(month[-1] for month in months) == history.game.scores()[0]


@pytest.mark.parametrize(("twist", "words"), [("boom", "wait here"), ("cash-on-delivery", "right away")])
def test_an_empty_mailbox_says_what_becomes_of_bills_under_the_twist(twist, words):
    history = history_of("payday", f"twist {twist}", season=1, twists=True)
    assert words in narrator_for(history).details(Moment.after(history), 0)[0].purpose
