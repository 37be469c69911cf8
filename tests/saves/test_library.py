import pytest

from paytable.core.records.history import History
from paytable.core.table.store import OpenElsewhere, StoreError, summarize
from paytable.saves.errors import NoSuchGame, UnreadableGame
from paytable.saves.saved_game import SavedGame
from tests.games import history_of, moves_of, played_on


async def roll(saved, history):
    await saved.save(len(history.steps), [("roll", "human")], summarize(history.setup, history.game), None)


def test_listing_replays_nothing(library, monkeypatch):
    library.add(played_on(history_of(), lambda history: history.game.month == 2))
    monkeypatch.delattr(History, "play")
    (game,) = library.listings()
    assert (game.progress, game.seats, game.over) == ("Month 2 of 2", ("Fox", "Owl"), False)


def test_a_title_is_text_and_a_deleted_id_is_never_used_again(library):
    library.add(history_of())
    library.rename(1, "'); DROP TABLE games; --")
    assert library.load(1).setup.title == library.listings()[0].title == "'); DROP TABLE games; --"
    library.delete(1)
    assert library.database.rows("SELECT * FROM setups") == []
    assert library.add(history_of()) == 2
    with pytest.raises(NoSuchGame):
        library.load(1)


@pytest.mark.damage
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE moves SET move = 'buy' WHERE game_id = 2 AND number = 1",
        "UPDATE moves SET move = x'ff00' WHERE game_id = 2",
        "DELETE FROM moves WHERE game_id = 2 AND number = 1",
        "UPDATE setups SET setup = '{\"rules\": ' WHERE game_id = 2",
        "UPDATE setups SET setup = '[]' WHERE game_id = 2",
        "UPDATE setups SET setup = json_set(setup, '$.rules', 2) WHERE game_id = 2",
        "DELETE FROM setups WHERE game_id = 2",
        "UPDATE games SET moves = 'many', seats = x'ff1b', played_at = 1e300 WHERE id = 2",
    ],
)
def test_an_unreadable_game_is_marked_and_the_others_are_not_affected(library, damage):
    for _ in range(2):
        library.add(history_of("payday", "roll, die 2"))
    with library.database.writing() as db:
        db.execute(damage)
    with pytest.raises(UnreadableGame, match="saved game 2"):
        library.load(2)
    assert {game.id: bool(game.fault) for game in library.listings()} == {1: False, 2: True}
    assert library.latest_unfinished().id == 1
    assert moves_of(library.load(1)) == ["roll", "die 2"]


async def test_only_the_latest_to_take_a_game_over_can_save_it(library):
    library.add(history_of())
    first, second = SavedGame(library, 1), SavedGame(library, 1)
    history, mine = first.open()
    assert (mine, second.open()[1]) == (True, False)
    with pytest.raises(OpenElsewhere):
        await roll(second, history)
    assert second.open(take_over=True)[1]
    assert (first.taken_over(), second.taken_over()) == (True, False)
    await roll(second, history)
    second.close()
    with pytest.raises(OpenElsewhere):  # its copy of the game is stale, even though the other has gone
        await roll(first, history)
    assert moves_of(library.load(1)) == ["roll"]


def test_saving_to_a_file_that_was_deleted_is_an_error(library):
    library.add(history_of())
    library.database.path.unlink()
    with pytest.raises(StoreError, match="moved or deleted"):
        library.add(history_of())
