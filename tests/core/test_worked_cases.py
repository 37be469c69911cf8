import json

import pytest

from paytable.core import new_game
from paytable.core.ai import make_bot
from paytable.core.records.record import format_record, parse_record
from tests.core.playing import CASES


def about(case):
    return f"{case['record']['game']}: {case['about']}"


def on_keys_of(expected, position):
    """A position may have more keys than a case states."""
    seats = [
        {key: seat[key] for key in stated} for seat, stated in zip(position["seats"], expected["seats"], strict=True)
    ]
    return {key: position[key] for key in expected} | {"seats": seats}


@pytest.mark.parametrize("case", CASES, ids=about)
def test_a_record_leads_to_its_position(case):
    history = parse_record(json.dumps(case["record"]))
    assert on_keys_of(case["position"], history.game.position()) == case["position"]
    assert parse_record(format_record(history)).game.position() == history.game.position()


@pytest.mark.parametrize("case", [case for case in CASES if "greedy" in case["about"]], ids=about)
def test_greedy_makes_every_choice_of_the_recorded_greedy_games(case):
    record = case["record"]
    game = new_game(record["game"], len(record["seats"]), edition=record["edition"], **record["options"])
    for move in record["moves"]:
        if game.to_move is not None:
            assert make_bot("greedy").choose(game) == move
        game.play(move)
