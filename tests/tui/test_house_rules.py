"""The house rules and the 1975 game on the smallest screen, with six seats."""

import pytest

from paytable.core.ai.coach import hint
from paytable.core.payday.rules.events import SeasonEnded
from paytable.core.records.history import History
from paytable.session.games import narrator_for
from paytable.session.narrator import Moment
from paytable.session.play.always import with_always
from paytable.session.play.choosing import Choosing
from paytable.session.play.questions import own_question
from paytable.session.words.text import plain
from paytable.tui.game.prompt import PromptBox
from tests.core.playing import calendar, edition
from tests.games import history_of, played_on, setup_of
from tests.session.test_payday_words import CAMPAIGN, EVERY_OPTION, at_random
from tests.tui.driving import playing
from tests.tui.prompts import PROMPTS, on

SIX = ("human",) * 6


def words(text):
    return " ".join(text.replace("│", " ").split())


def scene_of(narrator):
    history = narrator.history
    question = own_question(narrator, Moment.after(history), history.game.awaited)
    return Choosing(with_always(question, history.setup, history.game), 0).scene


@pytest.mark.parametrize(("name", "options"), [("classic", EVERY_OPTION | {"season": 2}), ("standard", CAMPAIGN)])
def test_no_prompt_is_cut_short(name, options):
    history = History(setup_of(players=SIX, edition=name, months=6, **options))
    narrator = narrator_for(history)
    for game in at_random(history, 5):
        if game.awaited is not None and game.stage not in ("roll", "perk"):
            scene = scene_of(narrator)
            top, *rows = map(plain, PromptBox(scene).paint(80, 5))
            assert "…" not in top + "".join(rows), "\n".join([top, *rows])
            assert not scene.text or plain(scene.text).split()[-1] in "".join(rows), "\n".join([top, *rows])


def test_a_lottery_ticket_on_credit_leaves_room_for_every_word():
    history = on("lottery", "roll, die 1, ticket 1", starting_cash=0)
    scene = scene_of(narrator_for(history))
    shown = "".join(map(plain, PromptBox(scene).paint(80, 5)))
    assert all(each in shown for each in ("adds $1,000 to your loan.", "Fox has 1.", "Always enter"))


async def test_keeping_ones_deals_stays_in_view_below_three_to_sell():
    buying = "".join(f", roll, die 1, card {deal}, buy" for deal in ("cello", "orchard", "meteorite"))
    moves = f"twist tax, row haggler, row pawnshop, perk pawnshop{buying}, roll, die 1"
    board = edition(days=calendar("deal", "deal", "deal"))
    async with playing(history_of("payday", moves, edition=board, season=1, twists=True, month_turns=True)) as fox:
        await fox.sees("Keep my deals")
        assert all(f"[{key}]" in fox.text for key in "123p")


async def test_the_board_marks_both_destinations():
    async with playing(history_of("payday", "roll, dice 3 5", SIX, two_dice=True)) as fox:
        assert "3─[3]" in fox.text_of("BoardView")
        assert "▸5─[5]" in fox.text_of("BoardView")
        await fox.press("3")
        assert "[5]" not in fox.text_of("BoardView")


async def test_the_longest_row_of_perks_shows_whole_and_then_gives_the_log_back():
    def longest_row(history):
        return history.game.stage == "perk" and len(history.game.choices) == max(history.game.options.decks.rows)

    history = played_on(history_of(players=SIX, months=3, **CAMPAIGN), until=longest_row)
    game = history.game.copy()
    async with playing(history) as fox:
        for special in (game.aside.twist, *game.aside.row):
            await fox.until(lambda each=special: each.sentence(game.edition) in words(fox.text))
        assert "Season 2 of 3" in fox.rows[0]
        await fox.press("2")
        await fox.sees("takes the perk")
        sidebar = fox.text_of("SidebarView")
        assert all(each in sidebar for each in (game.aside.twist.title, game.aside.row[1].title, "Nest egg"))


async def test_the_seasons_can_be_seen_again_from_the_results_and_the_months():
    history = played_on(history_of(players=SIX, edition="classic", months=2, **EVERY_OPTION))
    async with playing(history) as fox:
        await fox.sees("s Seasons")
        assert "Savings" in fox.text
        assert "…" not in fox.text_of("SheetTable")
        await fox.press("s")
        await fox.sees("Net worth at each season's end")
        await fox.press("escape", "b", "m")
        await fox.sees("Season 2 goes to")
        await fox.press("s")
        await fox.sees("Net worth at each season's end")
        await fox.press("escape", "escape", "c")
        await fox.sees("┊Season 2")


async def test_the_review_goes_season_by_season():
    history = played_on(history_of(months=2, season=1, edition=edition(days=calendar("sweepstakes", "deal", "buyer"))))
    second = [event for event in history.events() if isinstance(event, SeasonEnded)][1]
    async with playing(history) as fox:
        await fox.sees("Final board")
        await fox.press("v")
        await fox.sees("The whole game")
        await fox.sees("By season")
        await fox.press("right", "right")
        await fox.sees("Season 2")
        results = [row.split()[-1] for row in fox.text_of("SheetTable").splitlines()[2:]]
        assert results == list(map(history.game.money, second.worths))


@pytest.mark.parametrize("name", ["two dice", "ticket", "save", "perk"])
async def test_every_hint_can_be_read_whole(name):
    history = PROMPTS[name][0]()
    advice = hint(history.game.copy())
    async with playing(history) as fox:
        await fox.press("h")
        await fox.sees("best first")
        for each in advice[:3]:
            await fox.until(lambda reason=each.reason: reason in words(fox.text_of("Log")))
            assert "…" not in fox.text_of("PromptBox")
            await fox.press("down")
