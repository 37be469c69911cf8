"""Recovery from inside the app."""

import threading

import pytest

from paytable.saves import recovery
from paytable.saves.backups import back_up
from paytable.saves.paths import games_path
from tests.games import history_of
from tests.saves.damage import everything, game, run_sql, zero_table
from tests.stored import opened, save
from tests.terminal import PATIENCE
from tests.tui.driving import playing

pytestmark = pytest.mark.damage


def stored_games():
    with opened() as library:
        return everything(library)


async def test_a_deleted_database_is_offered_back():
    save(game(1), game(2), game(3))
    before = stored_games()
    back_up(games_path())
    games_path().unlink()
    async with playing() as fox:
        await fox.sees("Restore the backup of")
        await fox.press("enter")
        await fox.sees("Restored games 1, 2, 3")
        await fox.press("enter")
        await fox.sees("Continue")
    assert stored_games() == before


async def test_an_unreadable_game_is_offered_back_and_opens():
    save(history_of(moves="roll, die 4, card cello"))
    back_up(games_path())
    run_sql(games_path(), "UPDATE moves SET move = 'rob'")
    async with playing() as fox:
        await fox.press("c")
        await fox.sees("Restore it from a backup")
        await fox.press("r")
        await fox.sees("is kept as")
        await fox.press("enter")
        await fox.sees("Buy")


@pytest.mark.parametrize("deleted", [False, True])
async def test_the_game_in_play_goes_on_under_its_own_id_with_every_move(deleted):
    save(game(2), history_of(moves="roll, die 4, card cello"))
    back_up(games_path())
    async with playing(game_id=2) as fox:
        await fox.press("b")
        played = stored_games()
        if deleted:
            games_path().unlink()
        else:
            fox.page._library.database.close()  # or SQLite would go on with the pages that it remembers
            zero_table(games_path(), "moves")
        await fox.press("space")
        await fox.sees("Recover")
        await fox.press("r", "r")
        await fox.sees("Restored")
        await fox.press("enter")
        await fox.sees("Saved")
    assert stored_games() == played
    assert "buy" in played[2]


async def test_the_app_goes_on_drawing_while_a_recovery_waits_for_the_disk(monkeypatch):
    save(game(1))
    back_up(games_path())
    games_path().unlink()
    disk, rebuild = threading.Event(), recovery.rebuild

    def slow_rebuild(*args):
        assert disk.wait(PATIENCE)
        rebuild(*args)

    monkeypatch.setattr(recovery, "rebuild", slow_rebuild)
    async with playing() as fox:
        await fox.sees("Restore the backup of")
        await fox.press("enter", "escape", "enter")
        await fox.sees("Checking every saved game")
        disk.set()
        await fox.sees("Restored game 1")
