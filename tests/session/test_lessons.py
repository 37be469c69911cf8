"""A first game that teaches."""

import asyncio
from typing import get_args

import pytest

from paytable.core.payday.rules.edition import DayKind, LetterKind
from paytable.core.payday.rules.options import Options
from paytable.core.payout.rules.game import Options as Variants
from paytable.core.records.history import History
from paytable.saves.accounts import Accounts
from paytable.saves.experience import finished_setups
from paytable.saves.hosted import HostedTables, Hosting, server_database
from paytable.saves.library import Library
from paytable.saves.paths import games_path
from paytable.saves.settings import changes_for
from paytable.session.lessons import payday, payout
from paytable.session.lessons.courses import COURSES
from paytable.session.play.prompting import WARY_SECONDS
from paytable.session.play.venue import Venue
from paytable.session.presets import CAMPAIGN
from paytable.session.words.text import plain
from paytable.tui.drawing.wrapping import wrap
from tests.games import history_of, played_on, setup_of
from tests.session.stand_ins import session_at

PLAYERS = ("human", "greedy")
RULES = {
    "by the box": ("payday", {"months": 12}),
    "1975": ("payday", {"edition": "classic", "months": 36}),
    "neighbors": ("payday", {"edition": "neighbors", "months": 12, "month_turns": True, "buy_back": True}),
    "campaign": ("payday", CAMPAIGN.options),
    "payout": ("payout", {"knockout": True, "shortcuts": True}),
}


def lessons_in(pictures):
    """Each time that one came up."""
    shown = [plain(each.aside.text) if each.aside.whole else "" for each in pictures]
    return [text for text, before in zip(shown, ["", *shown], strict=False) if text and text != before]


def topics_in(pictures):
    return [text.partition(":")[0] for text in lessons_in(pictures)]


def lessons_called_for(history):
    course, game = COURSES[history.setup.game], history.setup.start()
    found = list(course.opening(game))
    for step in history.steps:
        *positions, game = game.unfold(step.move)
        found += [each for pair in zip(step.events, positions, strict=True) for each in course.about(*pair)]
    return found


async def go_on(player, times):
    for _ in range(times):
        player.frontend.clock.time += WARY_SECONDS
        await player.do("accept")


def test_every_kind_of_day_letter_and_house_rule_has_a_lesson():
    assert set(payday.DAYS) == set(get_args(DayKind))
    assert set(payday.LETTERS) == set(get_args(LetterKind))
    assert set(payday.HOUSE_RULES) == set(Options.__struct_fields__) - {"months"}
    assert set(payout.VARIANTS) == set(Variants.__struct_fields__)


@pytest.mark.parametrize("rules", RULES)
def test_every_lesson_comes_up_in_play_and_takes_one_row(rules):
    game, options = RULES[rules]
    histories = [History(setup_of(game, ["greedy"] * 4, seed=seed, **options)) for seed in range(3)]
    lessons = {each for history in histories for each in lessons_called_for(played_on(history, level="random"))}
    assert {each.key for each in lessons} == COURSES[game].syllabus(histories[0].setup)
    assert [each.text for each in lessons if len(wrap(each.words, 78)) > 1] == []


def test_lessons_have_the_editions_figures_and_fit_with_the_largest():
    edition = setup_of(edition="classic").edition | {"currency": "CHF", "salary": 1_000_000, "loan_step": 1_000}
    game = setup_of(edition=edition | {"interest_percent": 25, "savings_limit": 5_000}, months=240).start()
    assert "CHF1,000,000" in payday.lesson("day pay-day", game).text
    assert "CHF25 for every CHF100" in payday.lesson("interest", game).text
    names = [key.removeprefix("payday ") for key in COURSES["payday"].syllabus(setup_of(edition="classic"))]
    for lesson in (payday.lesson(name, game, 1_000_000_000, "c" * 40) for name in names):
        assert len(wrap(lesson.words, 78)) <= 2


async def test_a_first_game_teaches_each_thing_once_across_a_resume_and_a_second_teaches_only_what_is_new():
    history = history_of(players=PLAYERS)
    async with session_at(history, lessons=True) as fox:
        assert topics_in(fox.pictures) == ["How to win"]
        assert "Roll the die" in fox.prompt
        await go_on(fox, 6)
    async with session_at(history, lessons=True, taught=fox.frontend.settings.taught) as resumed:
        await resumed.play_to_the_end()
    topics = topics_in(fox.pictures) + topics_in(resumed.pictures)
    assert len(topics) == len(set(topics)) == len({each.key for each in lessons_called_for(history)})

    taught = resumed.frontend.settings.taught
    async with session_at(history_of(players=PLAYERS, seed=2, two_dice=True), lessons=True, taught=taught) as second:
        await second.play_to_the_end()
    assert topics_in(second.pictures) == ["Two dice"]


async def test_a_lesson_stays_for_as_long_as_it_takes_to_read_at_a_fast_pace():
    async with session_at(history_of("payout", players=PLAYERS), lessons=True, pace="fast") as fox:
        began = fox.frontend.clock.time
        await fox.do("accept")
        assert topics_in(fox.pictures) == ["How to win", "Two dice"]
        assert fox.frontend.clock.time - began > len(lessons_in(fox.pictures)[-1].split()) / 2.5
        moves = len(fox.session.history.steps)
        await fox.do("accept")
        assert len(fox.session.history.steps) == moves, "a key meant for the lesson answered the prompt after it"


async def test_at_the_instant_pace_lessons_stand_beside_prompts_and_cost_no_key():
    presses = []
    for lessons in (False, True):
        async with session_at(history_of(players=PLAYERS), lessons=lessons, pace="instant") as fox:
            presses.append(0)
            while "results" not in fox.requests:
                presses[-1] += 1
                await fox.do("accept")
    assert presses[0] == presses[1]
    assert len(topics_in(fox.pictures)) > 10


async def test_lessons_can_be_stopped_and_start_afresh_when_turned_on():
    async with session_at(history_of(players=PLAYERS), lessons=True) as fox:
        await fox.do("stop_lessons")
        await go_on(fox, 4)
        assert topics_in(fox.pictures) == ["How to win"]
        await fox.frontend.change_settings(**changes_for("lessons", True))
        await go_on(fox, 2)
        assert topics_in(fox.pictures).count("How to win") == 2


async def test_no_lesson_is_left_beside_the_end_of_the_game():
    whole = played_on(history_of(players=PLAYERS, months=1))
    history = played_on(history_of(players=PLAYERS, months=1), lambda each: len(each.steps) >= len(whole.steps) - 1)
    async with session_at(history, lessons=True, pace="fast") as fox:
        await fox.play_to_the_end()
        assert lessons_in(fox.pictures)
        assert not fox.session.picture.aside.whole


async def test_a_spectator_is_not_taught():
    async with session_at(history_of(players=("greedy", "greedy"), months=1), lessons=True) as watcher:
        await asyncio.wait_for(watcher.play_to_the_end(), 30)
    assert (lessons_in(watcher.pictures), watcher.frontend.settings.taught) == ([], None)


async def test_games_finished_before_there_were_lessons_count(monkeypatch):
    library = Library.at(games_path())
    library.add(played_on(history_of(months=1)))
    library.add(played_on(history_of("payout", players=("greedy", "greedy"))))
    library.add(history_of("payout"))
    setups = finished_setups(library.database)
    library.database.close()

    async def finished_before(_venue):
        return setups

    monkeypatch.setattr(Venue, "finished_before", finished_before)
    for game, topics in (("payday", []), ("payout", ["How to win"])):
        async with session_at(history_of(game, players=PLAYERS), lessons=True) as fox:
            assert topics_in(fox.pictures) == topics


def test_on_a_server_only_an_accounts_own_games_count():
    database = server_database()
    fox, owl = (Accounts(database).create(name, "", name).id for name in ("Fox", "Owl"))
    history = played_on(history_of("payout", players=PLAYERS))
    HostedTables(database).host(history, Hosting(creator=fox, holders=(fox, None), started=True))
    assert [[each.game for each in finished_setups(database, account)] for account in (fox, owl)] == [["payout"], []]
    database.close()
