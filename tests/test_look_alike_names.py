"""Wherever a seat's name is typed it must show and differ, but a stored game opens as it is."""

import json

import pytest

from tests.terminal import run
from tests.tui.driving import playing

REFUSED = [("Owl\ufe0f", "looks like 'Owl'"), ("\u2800", "cannot be blank")]


@pytest.mark.parametrize(("name", "why"), REFUSED)
def test_the_command_line_refuses_them(name, why):
    refused = run("play", "payout", "--seat", name, "--seat", "Owl:easy")
    assert (refused.returncode, why in refused.stderr) == (1, True)


@pytest.mark.parametrize(("name", "why"), REFUSED)
async def test_the_form_refuses_them(name, why):
    async with playing() as fox:
        await fox.press("n")
        await fox.sees("Start the game")
        fox.page.query(".name").first().value = name
        await fox.press("enter")
        await fox.sees(why)


async def test_a_record_and_a_saved_game_with_such_names_still_open(tmp_path):
    names = ["Ann", "Ann\ufe0f", "\u2800"]
    seats = [{"name": name, "player": "human"} for name in names]
    record = {"format": 1, "game": "payout", "edition": "standard", "seed": 1, "seats": seats, "moves": []}
    (tmp_path / "old.json").write_text(json.dumps(record))
    run("import", tmp_path / "old.json", check=True)
    async with playing(game_id=1) as ann:
        await ann.sees("Your turn")
        setup = ann.page.session.table.setup
    assert [seat.name for seat in setup.rematch([0]).seats] == [*names[1:], names[0]]
