"""The home screen and the list of saved games."""

import json

import pytest

from paytable.saves.backups import back_up
from paytable.saves.paths import games_path
from tests.games import NAMES, history_of, played_on
from tests.stored import save
from tests.tui.driving import playing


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


async def test_saved_games_gives_each_ais_level_as_fully_as_there_is_room_for():
    save(history_of(players=("human", "easy", "expert")), history_of(players=["human"] * 3 + ["normal"] * 3))
    async with playing() as fox:
        await fox.press("g")
        await fox.sees("Fox, Owl (easy AI), ")
        assert f"{NAMES[5]} (••)" in fox.text


@pytest.mark.damage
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


@pytest.mark.damage
async def test_a_damaged_database_is_set_aside_and_the_backup_offered(home):
    save(history_of())
    back_up(games_path())
    games_path().write_bytes(b"junk" * 2000)
    async with playing() as fox:
        await fox.sees("Restore the backup of")
        await fox.press("enter")
        await fox.sees("is kept as")
        await fox.press("enter")
        await fox.sees("Continue")
    assert [file.read_bytes() for file in home.glob("games-damaged-*.db")] == [b"junk" * 2000]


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


async def test_peoples_text_stays_text_on_the_home_menu_the_list_the_preview_and_the_dialog():
    title = "[/][@click=quit]x $x 狐"
    save(history_of())
    async with playing(size=(160, 40)) as fox:
        fox.app.library.rename(1, title)
        await fox.press("g")
        await fox.until(lambda: title in fox.text_of("GameList") and title in fox.text_of("Preview"))
        await fox.press("d")
        await fox.sees(f"{title} (month 1")
        await fox.press("n", "escape")
        await fox.until(lambda: title in fox.text_of("HomeMenu"))


async def test_the_keys_follow_the_selected_game():
    save(played_on(history_of("payout")), history_of())
    async with playing() as fox:
        await fox.press("g")
        await fox.sees("enter Resume")
        await fox.press("down")
        await fox.sees("enter Results")
        await fox.press("d", "y")
        await fox.sees("enter Resume")
        await fox.press("delete", "y")
        await fox.sees("No saved games yet")
        await fox.until(lambda: fox.rows[-1].strip() == "esc Back")


async def test_the_logo_follows_a_change_to_ascii_made_on_another_page():
    async with playing() as fox:
        await fox.press("g")
        await fox.sees("No saved games yet")
        await fox.app.change_settings(ascii=True)
        await fox.press("escape")
        await fox.sees("######")
