import asyncio
import re
from decimal import Decimal

import pytest

from paytable.core.table.store import StoreError
from paytable.core.table.table import Table
from paytable.saves.backups import back_up
from paytable.saves.library import Library
from paytable.saves.paths import games_path
from paytable.saves.saved_game import SavedGame
from paytable.session.play.venue import Venue
from paytable.session.words.text import line, marked
from paytable.tui.plain.asking import amount_in
from paytable.tui.plain.game import PlainGame
from paytable.tui.plain.speech import spoken
from paytable.tui.plain.talk import Talk
from tests.plain.listener import Listener, enter_until, game_of, hear, library, saved
from tests.session.stand_ins import Frontend, NoStore, think_at_once
from tests.terminal import PATIENCE

SIX = ("Fox", *(f"{name}:normal" for name in ("Owl", "Hare", "Mole", "Wren", "Toad")))


def moves_of(history, seat=0):
    return [step.move for step in history.steps if step.seat == seat]


@pytest.mark.parametrize(
    ("written", "heard"),
    [
        ("take +1¢, or pay 11¢", "take 1 cent, or pay 11 cents"),
        ("Fox +$500, Owl -$20", "Fox plus $500, Owl minus $20"),
        ("── Month 1 is over. ──", "Month 1 is over."),
        ("★ Hot-air balloon · $100×die", "Hot-air balloon, $100 a dot"),
        ("a\x1b[2Jb\nc\0", "a[2Jb c"),
        (line(marked("pawn-1", "Z"), " ", marked("name-1", "Zoë ★ +1"), " wins"), "Zoë ★ +1 wins"),
    ],
)
def test_symbols_become_words_but_names_are_left_alone(written, heard):
    assert spoken(written) == heard


@pytest.mark.parametrize("typed", ["3000", "$3,000", "3 000", "3000.00", "3k", "$3K", "repay 3,000", "0.003m"])
def test_an_amount_is_read_as_people_type_it(typed):
    assert amount_in(typed) == Decimal(3000)


@pytest.mark.parametrize("typed", ["", "$", "-3000", "3,00", "three", "1e3", "9" * 99])
def test_what_is_no_amount(typed):
    assert amount_in(typed) is None


def test_a_loan_is_repaid_by_amount_and_a_wrong_one_is_told_what_is_allowed():
    listener = hear(enter_until("or an amount"), "1,500", "$900k", "lots", "$1k", game=game_of(seed=2, months=6))
    assert "The nearest amounts that are allowed are $1,000 and $2,000." in listener.text
    assert re.search(r"The most is \$[\d,]+\.", listener.text)
    assert "Or type an amount, in digits." in listener.text
    assert [move for move in moves_of(saved()) if move.startswith("repay")][-1] == "repay 1000"


def test_a_choice_is_taken_by_number_or_by_name_and_can_be_undone():
    listener = hear(enter_until("2. Pass"), "7", "2", "undo", "buy", game=game_of(undo=True))
    assert "Type 1 or 2, or press Enter for Buy" in listener.text
    assert listener.text.index("Fox passes on") < listener.text.index("Undone.")
    assert "buy" in moves_of(saved())
    assert "pass" not in moves_of(saved())


def test_any_free_lottery_ticket_can_be_had_though_one_is_listed():
    listener = hear(enter_until("Enter the lottery?"), "ticket 9", "ticket 6", game=game_of(months=6))
    assert listener.text.count(". Ticket ") == 1
    assert "You can have ticket " in listener.text
    assert "ticket 6" in moves_of(saved())


def test_the_words_answer_without_playing():
    listener = hear("", "money", "m owl", "board", "days", "standings", "last", "hint", "help", game=game_of())
    money, owl, board, days, standings, last, _, words = ("\n".join(lines) for lines in listener.said[2:10])
    game = saved().game
    assert f"Fox has {game.money(game.households[0].cash)} in cash." in money
    assert f"Owl has {game.money(game.households[1].cash)} in cash." in owl
    assert f"on day {game.households[0].day}" in board
    assert days.count(" ahead: ") == 6
    assert game.money(max(game.scores())) in standings
    assert last.startswith("Fox rolls")
    assert all(word in words for word in ("money", "board", "days", "standings", "last", "hint", "quit"))
    assert moves_of(saved()).count("roll") == 1


def test_a_hint_gives_the_number_to_type():
    listener = hear(enter_until("2. Pass"), "hint", game=game_of())
    assert re.match(r"The coach would (buy, choice 1|pass, choice 2)\. ", listener.said[-2][0])


def test_the_tutor_asks_before_a_costly_mistake():
    def worst(listener):
        return None if "Tutor:" in listener.latest else "2" if "2. Pass" in listener.latest else ""

    listener = hear("settings", "tutor", "", worst, "", game=game_of(months=4))
    assert re.search(r"Tutor: are you sure\? That gives up \$.*\n1\. Buy.* instead: .*\n2\. Pass anyway", listener.text)
    assert "buy" in moves_of(saved())


def test_what_a_summary_leaves_out_can_be_heard():
    game = game_of(seats=SIX, month_turns=True)
    listener = hear(
        enter_until("type last to hear it"), "last", lambda at: "" if "more line" in at.latest else None, game=game
    )
    summary, rest = listener.text.split("type last to hear it")
    assert "more lines (Enter to go on, s to skip)" in rest
    assert "Mole rolls" not in summary
    assert "Mole rolls" in rest


def test_orders_hand_the_seat_over_and_it_can_be_taken_back():
    listener = hear(
        "orders", "", "played by", "normal", "", "orders", "", "played by", "a person", "", "", game=game_of("payout")
    )
    assert "Enter to go on, or type skip to go to the end: " in listener.prompts
    assert listener.prompts[-1].startswith("Fox, ")
    assert saved().setup.seats[0].level is None
    assert not saved().game.over


def test_the_length_changes_only_when_it_is_agreed():
    hear("length", "add 3", "", game=game_of())
    assert saved().game.months == 2
    assert "the game ends after month 5" in hear("length", "add 3", "y", game=1).text
    assert saved().game.months == 5


def test_seasons_and_statements_are_told():
    game = game_of(months=3, season=1, twists=True)
    listener = hear(enter_until("Season 2 goes to"), "statement 2", "seasons", game=game)
    assert "Nest egg: Fox " in listener.text
    assert listener.said[-3][0].startswith("Statement: month 2")
    assert listener.said[-2][1].startswith("Nest egg: Fox ")


def test_the_end_has_results_a_review_a_replay_and_a_rematch():
    listener = hear(
        enter_until("Game over."), "how", "review", "", "replay", "2", "stop", "rematch", game=game_of("payout")
    )
    game = saved().game
    assert f"wins with {max(game.scores())} cents!" in listener.text
    assert all(words in listener.text for words in ("Final count.", "Luck", "Enter to hear round 3"))
    assert [seat.name for seat in saved(2).setup.seats] == ["Owl", "Fox"]
    assert listener.said[-1] == ["Your game is saved. To carry on, run: paytable resume 2 --plain"]


def test_a_failed_save_is_tried_again_and_owned_up_to(monkeypatch, tmp_path):
    def full(*_):
        raise StoreError("the disk is full")

    def make_room(_):
        monkeypatch.setattr(Library, "save", save)

    save = Library.save
    monkeypatch.setattr(Library, "save", full)
    listener = hear("", "export", str(tmp_path / "copy.json"), lambda _: "", game=game_of())
    assert "Play is paused: the game cannot be saved. The disk is full." in listener.text
    assert (tmp_path / "copy.json").exists()
    assert listener.said[-1][0] == "The last move could not be saved: the disk is full."
    assert "is saved" not in listener.text
    assert "Fox rolls" in hear("", make_room, "", game=1).text
    assert "roll" in moves_of(saved())


@pytest.mark.damage
def test_a_damaged_database_is_recovered_from_home():
    hear("", game=game_of())
    back_up(games_path())
    games_path().write_bytes(b"not a database" * 100)
    listener = hear("", "")
    assert listener.said[0][0].startswith("The saved games are damaged.")
    assert "1. Continue: Pay Day" in listener.text
    assert listener.prompts[-1].startswith("Fox, ")


def test_a_game_that_is_open_elsewhere_can_be_taken_over():
    games = library()
    other = SavedGame(games, games.add(game_of()))
    other.open()
    listener = hear("", "", game=1)
    assert "open in another terminal" in listener.said[0][-4]
    assert other.taken_over()
    assert "roll" in moves_of(saved())
    other.close()
    games.database.close()


class Patient(Listener):
    """Answers only when the test does."""

    def __init__(self):
        super().__init__()
        self.typed = asyncio.Queue()

    async def ask(self, prompt, *, secret=False):
        self.prompts.append(prompt)
        self.said.append([])
        return await self.typed.get()

    async def until(self, words):
        async with asyncio.timeout(PATIENCE):
            while words not in self.text:  # noqa: ASYNC110
                await asyncio.sleep(0)


async def test_a_waiting_player_hears_the_others_and_is_then_asked():
    table = Table(game_of("payout", ("Fox", "Owl")), NoStore(), think=think_at_once)
    fox, owl = Patient(), Patient()
    games = [PlainGame(Talk(each), Venue(table, frozenset([seat])), Frontend()) for seat, each in enumerate((fox, owl))]
    running, *playing = map(asyncio.create_task, [table.run(), *(game.run() for game in games)])
    await owl.until("While you wait")
    owl.typed.put_nowait("1")
    await owl.until("It is not your turn.")
    for _ in range(2):
        fox.typed.put_nowait("")
    await owl.until("Owl, Enter to roll")
    assert owl.text.count("Waiting for Fox.") == owl.text.count("Fox moves") == 1
    owl.typed.put_nowait("rules")
    await owl.until("More of the rules")
    for game in games:
        game.finish("closed")
    assert await asyncio.gather(*playing) == ["closed", "closed"]
    assert table.viewers == []
    running.cancel()
