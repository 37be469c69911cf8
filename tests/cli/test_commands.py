import json

import pytest

from paytable.saves.paths import games_path
from tests.core.playing import CASES, edition
from tests.games import history_of, played_on
from tests.stored import save

SEATS = ("--seat", "Fox", "--seat", "Owl:normal")


FINISHED = [case for case in CASES if case["position"]["over"]]


@pytest.mark.parametrize("case", [FINISHED[0], FINISHED[-1]], ids=["payday", "payout"])
def test_show_prints_the_position(paytable, tmp_path, case):
    (tmp_path / "game.json").write_text(json.dumps(case["record"]))
    assert json.loads(paytable("show", tmp_path / "game.json", "--json").out) == case["position"]
    winner = case["record"]["seats"][case["position"]["winners"][0]]["name"]
    assert f"Game over. Won by {winner}." in paytable("show", tmp_path / "game.json").out


def test_saves_lists_the_latest_first_with_names_as_typed(paytable):
    assert paytable("saves", "--json").out.strip() == "[]"
    finished = played_on(history_of("payout"))
    save(history_of("payday", "roll, die 2", names=("[/]", "[b]o")), finished)
    listed = [
        [game[key] for key in ("id", "game", "over", "moves")] for game in json.loads(paytable("saves", "--json").out)
    ]
    assert listed == [[2, "payout", True, len(finished.steps)], [1, "payday", False, 2]]
    assert "[/], [b]o" in paytable("saves").out


def test_export_holds_the_whole_edition_and_overwrites_only_when_told(paytable, tmp_path):
    save(history_of("payday", "roll, die 2"))
    file = tmp_path / "game.json"
    file.write_text("precious")
    assert "--force" in paytable("export", 1, file).err
    assert file.read_text() == "precious"
    assert paytable("export", 1, file, "--force").code == 0
    record = json.loads(file.read_text())
    assert (record["moves"], record["made_by"], record["edition"]) == (
        ["roll", "die 2"],
        ["human", "chance"],
        edition(),
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "needs a terminal"),
        (("play", "payday", *SEATS), "needs a terminal"),
        (("dance",), "No such command"),
        (("play", "chess", *SEATS), "'chess' is not one of"),
        (("play", "payday", "--seat", "Fox"), "2 to 6 seats, not 1"),
        (("play", "payday", "--seat", "Fox", "--seat", "Fox"), "two seats have the name 'Fox'"),
        (("play", "payday", "--seat", "Fox", "--seat", "Owl:wizard"), "unknown AI level 'wizard'"),
        (("play", "payday", "--seat", "Fox", "--seat", "\x1b[2J"), "control character"),
        (("play", "payday", *SEATS, "--months", "0"), "at least 1"),
        (("play", "payday", *SEATS, "--knockout"), "no option 'knockout'"),
        (("play", "payday", *SEATS, "--pace", "warp"), "'warp' is not one of"),
        (("resume",), "no unfinished game"),
        (("resume", 10**30), "no saved game"),
        (("export", 4, "x.json"), "no saved game 4"),
        (("show", "missing.json"), "missing.json: cannot be read"),
        (("show", "."), "cannot be read"),
    ],
)
def test_a_mistake_gets_one_line_that_names_the_cause(paytable, arguments, cause):
    outcome = paytable(*arguments)
    assert (outcome.code != 0, outcome.out, outcome.err.count("\n")) == (True, "", 1)
    assert cause in outcome.err
    assert "\x1b" not in outcome.err
    assert paytable("saves", "--json").out.strip() == "[]"


def test_export_and_import_round_trip_exactly(paytable, tmp_path):
    history = played_on(history_of(undo=True, names=("Zoë", "山田")), lambda history: len(history.steps) > 50)
    history.setup = history.setup.with_seat(0, orders={"lottery": "never"}, stand_in="normal", wins=2)
    save(history)
    paytable("export", 1, tmp_path / "a.json")
    assert "game 2" in paytable("import", tmp_path / "a.json").out
    paytable("export", 2, tmp_path / "b.json")
    assert (tmp_path / "a.json").read_bytes() == (tmp_path / "b.json").read_bytes()


def test_a_bad_record_stores_nothing(paytable, tmp_path):
    (tmp_path / "r.json").write_text(json.dumps(CASES[2]["record"] | {"moves": ["roll", "roll"]}))
    assert "move 2: 'roll' is not allowed" in paytable("import", tmp_path / "r.json").err
    assert paytable("saves", "--json").out.strip() == "[]"


@pytest.mark.damage
def test_recover_restores_the_backup_and_leaves_a_sound_database_alone(paytable, tmp_path):
    (tmp_path / "r.json").write_text(json.dumps(CASES[2]["record"]))
    paytable("import", tmp_path / "r.json")
    assert "is sound" in paytable("recover").out
    games_path().write_bytes(b"junk" * 2000)
    assert "Run `paytable recover` to set it aside and restore the backup of" in paytable("saves").err
    assert "Restored" in paytable("recover").out
    assert len(json.loads(paytable("saves", "--json").out)) == 1


def test_a_shared_game_is_listed_by_the_host_and_can_be_brought_back(paytable, tmp_path):
    save(history_of("payday", "roll, die 2"))
    paytable("host", "share", 1)
    assert [(game["id"], game["moves"]) for game in json.loads(paytable("host", "tables", "--json").out)] == [(1, 2)]
    assert paytable("host", "export", 1, tmp_path / "back.json").code == 0
    assert json.loads((tmp_path / "back.json").read_text())["moves"] == ["roll", "die 2"]
    assert "Imported as game 2" in paytable("import", tmp_path / "back.json").out


@pytest.mark.parametrize("command", ["import", "show", "statements", "replay", "review"])
def test_a_database_given_as_a_record_gets_advice_that_brings_its_games_in(paytable, tmp_path, monkeypatch, command):
    save(history_of("payday", "roll, die 2"))
    paytable("backup", tmp_path / "copy")
    monkeypatch.setenv("PAYTABLE_HOME", str(tmp_path / "new"))
    refusal = paytable(command, tmp_path / "copy" / "games.db")
    place = tmp_path / "new" / "backups" / "games-copy.db"
    assert refusal.code == 1
    assert f"copy it to {place} and run `paytable recover`" in refusal.err
    place.parent.mkdir(parents=True)
    (tmp_path / "copy" / "games.db").rename(place)
    assert paytable("recover").code == 0
    assert [game["moves"] for game in json.loads(paytable("saves", "--json").out)] == [2]
