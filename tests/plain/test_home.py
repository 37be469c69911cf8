import re
from random import Random

import pytest

from paytable.core.records.setup import Seat
from paytable.core.table.store import StoreError
from paytable.saves.library import Library
from paytable.saves.paths import settings_path
from paytable.saves.settings import LastSetup, Settings, load_settings, save_settings
from tests.plain.listener import SPEAKABLE, game_of, hear, library, saved


def test_the_first_game_is_two_enters_away():
    assert hear("", "").prompts[-1] == "Fox, Enter to roll the die: "


def test_every_part_of_the_set_up_can_be_changed_and_is_remembered():
    rules = ("house rules", "month turns", "buy back", "edition", "hard-times", "undo", "")
    seats = ("seats", "how many", "9", "4", "mole", "person", "Fox", "x" * 17, "Zoë", "who starts", "zoë", "")
    listener = hear("new", "preset", "campaign", "months", "241", "5", *rules, *seats, "")
    setup = saved().setup
    assert [(seat.name, seat.player) for seat in setup.seats][:3] == [
        ("Zoë", "human"),
        ("Fox", "human"),
        ("Owl", "normal"),
    ]
    assert all(setup.options[rule] for rule in ("two_dice", "twists", "month_turns", "buy_back", "season"))
    assert (setup.options["months"], setup.edition["name"], setup.allow_undo) == (5, "hard-times", True)
    for refusal in ("Type a number from 1 to 240", "Type a number from 2 to 6", "Two seats have the name", "too long"):
        assert refusal in listener.text
    assert "Zoë starts" in hear("new").text


def test_a_menu_that_comes_round_again_says_only_what_changed():
    assert hear("new", "months", "3").said[3] == ["New game.", "6. Months: 3"]


def test_a_remembered_form_that_no_longer_holds_is_mended():
    last = LastSetup("gone", (Seat("Fox", "wizard"),), 5, {"payday": {"months": 999}}, {"payday": "deleted"})
    save_settings(settings_path(), Settings(last_setup=last))
    hear("", "")
    assert len(saved().setup.seats) == 2


def test_the_setting_turns_on_and_off():
    for wanted in (True, False):
        hear("settings", "always", "")
        assert load_settings(settings_path())[0].plain is wanted


@pytest.mark.parametrize("game", ["1", "2"])
def test_every_section_of_the_rules_can_be_heard(game):
    sections = iter(range(2, 12))

    def each_in_turn(listener):
        return "" if "to go on" in listener.prompts[-1] else next(map(str, sections), None)

    listener = hear("how to play", game, each_in_turn)
    assert "Equal scores share the win" in listener.text
    assert [text for text in listener.text.splitlines() if not SPEAKABLE.fullmatch(text)] == []


def test_a_long_list_of_games_comes_in_parts_and_any_can_be_chosen():
    games = library()
    for seed in range(30):
        games.add(game_of(seed=seed))
    listener = hear("saved", "more", "31", "rename", "First", "saved", "2", "delete", "y")
    assert listener.said[1][-1].startswith("Type more for the other ")
    assert games.listing(1).title == "First"
    assert len(games.listings()) == 29
    games.database.close()


def test_endless_enters_end_even_if_no_game_can_be_saved(monkeypatch):
    def full(*_):
        raise StoreError("the disk is full")

    monkeypatch.setattr(Library, "add", full)
    assert hear(lambda _: "").text.count("The disk is full.") == 3


def test_enter_keeps_a_seats_name():
    hear("new", "seats", "owl", "easy", "", "", "preset", "1975", "")
    assert (saved().setup.seats[1].name, saved().setup.seats[1].player) == ("Owl", "easy")
    assert saved().setup.edition["name"] == "classic"


@pytest.mark.parametrize("seed", [0, 2])
def test_a_random_walk_through_the_menus_stays_speakable(seed, tmp_path, monkeypatch):
    def at_random(listener):
        choices = [
            text[0] for text in listener.said[-1] if text[1:3] == ". " and not re.search("Quit|Review|Expert", text)
        ]
        others = ["", "1", "?", "x", "leave", "orders", "length", "y", "stop"]
        return chance.choice(choices * 3 + others) if len(listener.prompts) < 120 else None

    chance = Random(seed)
    monkeypatch.chdir(tmp_path)  # for exports
    listener = hear(at_random)
    assert len(listener.prompts) > 50
    assert [text for text in listener.text.splitlines() if not SPEAKABLE.fullmatch(text)] == []


def test_endless_wrong_answers_end():
    assert hear(lambda _: "what?").said[-1] == ["Goodbye."]
