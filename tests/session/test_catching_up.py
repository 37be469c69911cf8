"""Catching up, and the names of a seat's former players, with no app."""

import pytest
from msgspec.structs import replace

from paytable.core.payday.rules.events import Borrowed
from paytable.core.records.history import History
from paytable.saves.hosted import ChatLine
from paytable.session.chat import age
from paytable.session.games import narrator_for
from paytable.session.play.catching_up import Away, catch_up
from paytable.session.play.recap import recap
from paytable.session.play.replaying import ReplaySession
from paytable.session.play.watching import WatchSession
from paytable.session.reports.review import review
from paytable.session.story import OPENING
from paytable.session.words.text import plain
from paytable.tui.drawing.catching_up import lay_out
from paytable.tui.drawing.rows import width_of
from tests.games import history_of, played_on, setup_of
from tests.session.stand_ins import Frontend, session_at
from tests.tui.prompts import on

CAMPAIGN = {"months": 4, "season": 2, "twists": True, "month_turns": True}


def away_from(history, until):
    """Play on with an AI in every seat, so that nobody has seen any of it."""
    since = len(history.steps)
    ahead = played_on(History(history.setup, [(step.move, "") for step in history.steps]), until)
    for step in ahead.steps[since:]:
        history.play(step.move, "normal")
    return history


def missed(history, away=None, *, seat=0, has_recap=True):
    return catch_up(narrator_for(history), seat, away or Away(), shared=False, has_recap=has_recap)


def told(news):
    return [plain(each.text) for each in news]


def said(*texts):
    return [ChatLine(0, "Owl", text, 1000.0 + number) for number, text in enumerate(texts)]


@pytest.fixture(scope="module")
def long_absence():
    history = History(setup_of("payday", ["human"] * 6, seed=5, **CAMPAIGN))
    return away_from(history, lambda h: h.game.chapter == 4)


def test_the_standings_say_what_changed_since_the_last_visit(long_absence):
    since = long_absence.chapters[1]
    then, now = long_absence.game_at(since).scores(), long_absence.game.scores()
    report = missed(long_absence, Away(since))
    assert (report.since, report.span.partition(", ")[2]) == (since, "months 2 to 4")
    order, former = (sorted(range(6), key=lambda seat: -scores[seat]) for scores in (now, then))
    assert order != former
    for place, (seat, rank) in enumerate(zip(order, report.standings, strict=True)):
        climb, change = former.index(seat) - place, now[seat] - then[seat]
        assert long_absence.setup.seats[seat].name in plain(rank.name)
        assert plain(rank.climb) == (f"{'▲' if climb > 0 else '▼'}{abs(climb)}" if climb else "")
        assert plain(rank.change) == f"{'+' if change > 0 else '-'}${abs(change):,}"
    assert f"${abs(now[0] - max(now[1:])):,}" in plain(report.summary)


def test_a_seasons_end_its_twist_and_an_ai_standing_in_come_before_any_sum(long_absence):
    news = missed(long_absence, Away(long_absence.chapters[1])).news
    assert [each.kind for each in news[:3]] == ["season", "twist", "stand-in"]
    assert told(news)[0].startswith("Season 1 goes to ")
    assert told(news)[1].startswith("Season 2's twist: ")
    assert told(news)[2] == "An AI played for Fox from month 2."
    assert len({each.kind for each in news[:7]}) >= 5


@pytest.mark.parametrize("edition", ["standard", "hard-times", "classic"])
def test_news_is_never_routine_and_a_first_loan_is_told_once(edition):
    history = played_on(History(setup_of("payday", ["normal"] * 4, edition=edition, months=6, season=3, twists=True)))
    news = narrator_for(history).news(0)
    assert not [text for text in told(news) if "salary" in text or "interest:" in text or "repays" in text]
    borrowers = {event.seat for event in history.events() if isinstance(event, Borrowed)}
    loans = [each.seat for each in news if each.kind == "loan"]
    assert loans
    assert len(loans) == len(set(loans))
    assert set(loans) <= borrowers


def test_a_month_with_only_a_salary_has_no_headline():
    history = on("deal", "roll, die 1, card meteorite, pass, roll, die 2")
    assert plain(recap(narrator_for(history), 0, shared=False).text).endswith("Owl +$3,500.")


def test_a_sale_is_told_with_its_profit_and_a_jackpot_with_its_sum(long_absence):
    news = narrator_for(long_absence).news(0)
    for each in news:
        paid = [event for event in long_absence.steps[each.move].events if getattr(event, "reason", "") == each.kind]
        if each.kind in ("sale", "jackpot"):
            assert any(f"${event.amount:,}" in plain(each.text) for event in paid)
    sales = [(each, long_absence.steps[each.move].events) for each in news if each.kind == "sale"]
    profits = [
        f"a profit of ${event.amount - event.subject.cost:,}." in plain(each.text)
        for each, events in sales
        for event in events
        if getattr(event, "reason", "") == "sale"
    ]
    assert sum(profits) > len(profits) / 2  # the others came from a yard sale or a perk
    assert "jackpot" in {each.kind for each in news}


def test_a_new_leader_is_news():
    history = history_of("payday", "roll, die 2, die 1, roll, die 2, die 5", ("human", "normal"))
    assert "Owl takes the lead from Fox." in told(missed(history, Away(3, said("hi"))).news)


def test_a_game_that_ended_meanwhile_is_caught_up_with_only_if_a_visit_is_known():
    history = away_from(History(setup_of("payout", ["human"] * 3)), lambda _: False)
    report = missed(history, Away(3))
    assert (told(report.news)[0], report.onward) == (plain(narrator_for(history).verdict()), "See the results")
    assert "home" in {each.kind for each in report.news}
    assert missed(history, Away(len(history.steps))) is missed(history) is None


async def test_a_round_at_a_full_table_keeps_its_one_line_and_a_long_absence_gets_the_page(long_absence):
    history = history_of("payday", ", ".join(["roll, die 2, die 1"] * 6), ["human", *["normal"] * 5])
    async with session_at(history) as fox:
        assert fox.session.missed is None
        assert plain(fox.picture.aside.text).startswith("Since your last turn, 5 turns ago")
    assert missed(long_absence).turns > 100
    assert missed(long_absence, Away(len(long_absence.steps) - 3)) is None


def test_unread_chat_gets_the_page_unless_it_fits_under_the_log():
    history = history_of()
    assert missed(history, Away(0, said("a")), has_recap=False) is None
    assert missed(history, Away(0, said("a")), has_recap=True)
    assert missed(history, Away(0, said("a", "b")), has_recap=False).turns == 0


@pytest.mark.parametrize("messages", [0, 1, 3, 200])
def test_six_seats_the_news_and_three_of_the_longest_messages_fit_the_smallest_screen(long_absence, messages):
    unread = said(*(f"<{number}> {'and so on ' * 20}"[:190] + f" [{number}]" for number in range(messages)))
    report = replace(missed(long_absence), away=Away(0, unread, 9000))
    rows, all_read = lay_out(report, "Score", 78, 21)
    text = "\n".join(map(plain, rows))
    assert len(rows) <= 21
    assert max(map(width_of, rows)) <= 78
    assert all(place in text for place in ("1st", "6th", "Season 1 goes to"))
    assert all(f"<{n}>" in text and f"[{n}]" in text for n in range(messages)[-3:])
    assert all_read == (messages <= 3) == ("197 more" not in text)


@pytest.mark.parametrize(("seconds", "words"), [(-5, "now"), (59, "now"), (60, "1m ago"), (86_399, "23h ago")])
def test_a_message_has_an_age(seconds, words):
    assert age(ChatLine(0, "Owl", "hi", 1000), 1000 + seconds) == words
    assert age(ChatLine(0, "Owl", "hi"), 1000) == ""


async def test_watching_shows_every_missed_beat_even_to_a_player_whose_pace_is_instant():
    history = played_on(History(setup_of("payday", ["normal"] * 3, months=2)))
    since, pictures = len(history.steps) - 120, []
    session = WatchSession(history, Frontend(pace="instant"), since)
    session.on_picture = pictures.append
    await session.play()
    narrator, shown = narrator_for(history), iter(picture.scene.text for picture in pictures)
    beats = [beat for move in range(since, len(history.steps)) for beat in narrator.beats(move) if beat and beat.length]
    assert all(beat.text in shown for beat in beats)
    assert {picture.scene.progress[1] for picture in pictures} == {120}


def handed_over(game, **options):
    """Fox's seat goes to Zed after the first month or round."""
    history = played_on(History(setup_of(game, ("human", "human"), **options)), lambda h: h.game.chapter == 2, "random")
    history.setup = history.setup.handed_over(0, len(history.steps), name="Zed", token="")
    return played_on(history, level="random"), history.chapters[1]


@pytest.mark.parametrize(("game", "options"), [("payday", {"months": 2}), ("payout", {})])
def test_the_log_and_the_replay_keep_a_former_players_name(game, options):
    history, at = handed_over(game, **options)
    replay = ReplaySession(history, Frontend(), len(history.steps))
    story = replay.picture.story
    early, late = (
        [plain(each) for move in moves for each in story.sentences(move)]
        for moves in (range(OPENING, at), range(at, len(history.steps)))
    )
    assert early.pop() == "→ Zed takes over Fox's seat."
    assert ("Fox" in str(early), "Zed" in str(early), "Fox" in str(late), "Zed" in str(late)) == (1, 0, 0, 1)
    for moves, shown, hidden in [(1, "F Fox", "Zed"), (at - 1, "F Fox", "Zed"), (at + 1, "Z Zed", "Fox")]:
        replay.go_to(moves)
        picture = replay.picture
        assert plain(picture.sidebar.standings[0].seat) == shown
        assert plain(picture.board.pawns[0][1]) == shown[0]
        assert hidden not in str((picture.scene, picture.sidebar))


async def test_statements_highlights_and_the_review_keep_a_former_players_name():
    history, at = handed_over("payday", months=2)
    narrator, end = narrator_for(history), len(history.steps)
    assert [plain(make().rows[0][0]) for make in narrator.statements(end)] == ["F Fox", "Z Zed"]
    stories = [plain(story) for moves in (at, end) for _, _, story in narrator.highlights(moves)]
    assert any(story.startswith("Fox") for story in stories)
    assert all(("Zed" if story.endswith("month 1") else "Fox") not in story for story in stories)
    _, decisions = await review(narrator, Frontend().compute, lambda _: None)
    mine = {(each.at < at, plain(each.what)[:3]) for each in decisions if history.steps[each.at].seat == 0}
    assert (True, "Fox") in mine
    assert mine <= {(True, "Fox"), (False, "Zed")}
