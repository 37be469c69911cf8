"""What makes a long game pleasant: the library, recaps, statements, orders, undo and replay."""

import json
import re

import pytest

from paytable.core.records.history import History
from paytable.saves.backups import back_up
from paytable.saves.paths import games_path
from paytable.tui.play.replay import Replay
from tests.games import history_of, moves_of, played_on, setup_of
from tests.stored import save, stored
from tests.tui.driving import playing
from tests.tui.prompts import on


def words(text):
    return " ".join(text.split())


async def test_saved_games_lists_renames_exports_replays_and_deletes(tmp_path):
    save(played_on(history_of("payout")), history_of("payday", "roll, die 2, die 6"))
    async with playing() as fox:
        await fox.press("g")
        await fox.sees("2 games")
        assert "Pay Day Month 1 of 2 #2 · just now Fox, Owl Leader: Fox $9,500" in words(fox.text)
        await fox.press("n")
        await fox.type("[b]Winter[/b]")
        await fox.press("enter")
        await fox.sees("[b]Winter[/b] · Pay Day")

        file = tmp_path / "game.json"
        file.write_text("precious")
        await fox.press("e")
        await fox.sees("to this file")
        await fox.type(str(file))
        await fox.press("enter")
        await fox.sees("That file exists")
        assert file.read_text() == "precious"
        await fox.press("down", "enter")
        await fox.sees("Exported")
        assert json.loads(file.read_text())["title"] == "[b]Winter[/b]"

        await fox.press("enter", "r")
        await fox.sees("move 0 of 3")
        await fox.press("escape", "down", "d", "enter")
        assert len(fox.app.library.listings()) == 2, "Enter alone keeps the game"
        await fox.press("d", "y")
        await fox.sees("1 game ")
        await fox.press("enter")
        await fox.sees("Owl · Your turn")


async def test_an_unreadable_game_says_why_and_is_marked():
    save(history_of("payday", "roll, die 2"))
    async with playing() as fox:
        with fox.app.library.database.writing() as db:
            db.execute("UPDATE moves SET move = 'rob'")
        await fox.press("g")
        await fox.sees("1 game")
        await fox.press("enter")
        await fox.sees("move 1: 'rob'")
        await fox.press("enter")
        await fox.sees("Unreadable")


async def test_a_damaged_database_is_set_aside_and_the_backup_offered(home):
    save(history_of())
    back_up(games_path())
    games_path().write_bytes(b"junk" * 2000)
    async with playing() as fox:
        await fox.sees("Restore the backup of")
        await fox.press("enter", "enter")
        await fox.sees("Continue")
    assert [file.read_bytes() for file in home.glob("games-damaged-*.db")] == [b"junk" * 2000]


async def test_resuming_says_what_happened_since_my_last_turn():
    moves = "roll, die 1, card water, roll, die 2, die 5, roll, die 1, card roof"
    async with playing(history_of("payday", moves, ("human", "normal", "normal"))) as fox:
        assert words(fox.text_of("Log")).startswith(
            "Since your last turn, 2 turns ago: Owl +$5,000, Hare -$3,000. Owl wins $5,000 in the sweepstakes."
        )


async def test_someone_whose_orders_have_played_for_them_is_told_what_they_missed():
    orders = {"roll": "always", "lottery": "always", "sell": "always", "repay": "always"}
    async with playing(History(setup_of(months=6).with_seat(0, orders=orders)), size=(120, 40)) as fox:
        await fox.sees("[p] Pass")
        scores, made = stored().game.scores(), len(stored().steps)
        await fox.press("p")
        assert sum(step.move == "roll" and step.seat == 0 for step in stored().steps[made:]) > 1
        change = stored().game.scores()[0] - scores[0]
        assert re.search(
            rf"Since your last choice, \d+ turns ago:.* Fox [+-]\${abs(change):,}", words(fox.text_of("Log"))
        )


async def test_a_wide_terminal_shows_the_selected_games_board_and_a_narrow_one_replays_nothing():
    save(history_of("payout"), history_of("payday", "roll, die 2, die 6"))
    async with playing() as fox:
        await fox.press("g")
        await fox.sees("2 games")
        assert not fox.working
        await fox.pilot.resize_terminal(140, 40)
        await fox.sees("JACKPOT")
        assert "$9,500" in fox.text_of("Preview")
        await fox.press("down")
        await fox.until(lambda: "⬢" in fox.text_of("Preview"))


async def test_a_month_ends_with_a_statement_for_each_seat():
    moves = "roll, die 1, card meteorite, buy, roll, die 2, roll, die 1"
    async with playing(on("deal", moves)) as fox:
        await fox.press("enter")
        rows = [words(row) for row in fox.text_of("Band").splitlines()]
        assert "Salary Deals Prizes Bills Fees Interest Change" in rows
        assert "F Fox +$3,500 -$7,000 $0 $0 $0 -$400 -$3,900" in rows
        assert "O Owl +$3,500 $0 $0 $0 $0 $0 +$3,500" in rows
        await fox.press("space")
        await fox.sees("Owl · Your turn")
        await fox.press("m")
        assert "Statement: month 1" in fox.text


@pytest.mark.parametrize(
    ("game", "wanted"), [("payday", ["Best deal", "Biggest jackpot", "$0"]), ("payout", ["Richest payout", "20¢"])]
)
async def test_the_chart_shows_scores_over_time_and_the_highlights(game, wanted):
    async with playing(played_on(history_of(game, seed=2, **({"months": 8} if game == "payday" else {})))) as fox:
        await fox.sees("Final board")
        await fox.press("b", "c")
        await fox.sees("Highlights")
        assert all(text in fox.text for text in wanted)
        assert sum("\u2800" < character <= "\u28ff" for character in fox.text) > 60


@pytest.mark.parametrize("moves", ["", "roll, dice 1 1, use 1"], ids=["all level", "nearly level"])
async def test_the_chart_shows_every_token_however_close_the_seats_are(moves):
    async with playing(history_of("payout", moves, ["human"] * 6)) as fox:
        await fox.press("c")
        await fox.sees("Highlights")
        above_the_axis = fox.text_of("ScoreChart").rpartition("\n")[0]
        assert sorted(filter(str.isupper, above_the_axis)) == sorted("FOHMWT")


async def test_orders_are_saved_with_the_game_and_a_seat_can_be_handed_over_and_taken_back():
    async with playing(History(setup_of(months=240))) as fox:
        await fox.press("o", "down", "down", "down", "right", "right", "enter")
        assert stored().setup.seats[0].orders == {"lottery": "never"}
        await fox.press("o", "down", "right")
        fox.tap("enter")
        await fox.sees("Fox (AI)")
        await fox.until(lambda: len(stored().steps) > 10)
        fox.tap("z")
        await fox.sees("Paused")
        await fox.press("o", "down", "left", "enter")
        await fox.until(lambda: fox.page.table.prompt or "Statement" in fox.text)
        assert stored().setup.seats[0].stand_in is None
        assert not stored().game.over


async def test_undo_goes_back_to_the_choice_and_the_log_says_so():
    async with playing(history_of("payday", "roll, die 4, card meteorite", undo=True), size=(120, 40)) as fox:
        await fox.press("u")
        assert "no choice to undo" in fox.text
        await fox.press("b", "space", "u")
        assert moves_of(stored()) == ["roll", "die 4", "card meteorite"]
        assert "Buy Meteorite?" in fox.text
        assert "Undo was used here" in fox.text_of("Log")
        assert "Meteorite" not in fox.text_of("LoanLedger")


async def test_the_replay_steps_both_ways_by_move_and_by_month():
    history = played_on(history_of(months=3))
    async with playing() as fox:
        await fox.app.push_screen(Replay(history))
        await fox.press("down", "down", "right")
        here = fox.text
        assert "Month 3 of 3" in here
        assert f"move {history.chapters[2] + 1} of" in here
        await fox.press("end")
        assert "Game over" in fox.text
        await fox.press("up", "up", "down", "right", "right", "left")
        assert fox.text == here
        await fox.press("home", "space")
        await fox.until(lambda: fox.page.frame.at > 3)


async def test_exporting_from_a_deleted_directory_says_so(tmp_path, monkeypatch):
    save(history_of())
    async with playing() as fox:
        await fox.press("g")
        await fox.sees("1 game")
        await fox.press("e")
        await fox.sees("to this file")
        (tmp_path / "gone").mkdir()
        monkeypatch.chdir(tmp_path / "gone")
        (tmp_path / "gone").rmdir()
        await fox.press("enter")
        await fox.sees("The current directory cannot be found")
