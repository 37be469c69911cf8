import pytest

from paytable.core import BadSetup, IllegalMove, new_game
from paytable.core.ai import make_bot
from paytable.core.ai.bot import LEVELS
from tests.core.playing import play_out, played

GAMES = [("payday", {}), ("payout", {"edition": "quick", "knockout": True, "shortcuts": True})]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("name", "options"), GAMES)
def test_a_bot_plays_legally_repeats_itself_and_leaves_the_game_alone(level, name, options):
    moves = play_out(new_game(name, 3, **options), 4, [level] * 3)
    game, bots = new_game(name, 3, **options), [make_bot(level, 4) for _ in range(3)]
    for move in moves:
        before = game.position()
        if game.to_move is not None:
            assert bots[game.to_move].choose(game) == move
        assert game.position() == before
        game.play(move)


def test_random_picks_every_legal_move_about_equally():
    game, bot = played("payday", "roll, die 6"), make_bot("random", 1)
    picks = [bot.choose(game) for _ in range(7000)]
    assert all(900 < picks.count(move) < 1100 for move in game.legal_moves())


def test_normal_buys_with_time_to_find_a_buyer_and_not_without():
    assert make_bot("normal").choose(played("payday", "roll, die 4, card meteorite", months=3)) == "buy"
    late = played("payday", "roll, die 4, card tractor", months=1)
    late.lander.day = 25
    assert make_bot("normal").choose(late) == "pass"


def test_an_unknown_level_or_a_turn_of_chance_is_an_error():
    with pytest.raises(BadSetup, match="did you mean 'normal'"):
        make_bot("norml")
    with pytest.raises(IllegalMove, match="chance is to move"):
        make_bot("greedy").choose(played("payday", "roll"))
