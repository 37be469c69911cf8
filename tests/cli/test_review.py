import json

from tests.core.playing import CASES

PARTS = ("par", "luck", "choices", "others")
FINISHED = [case for case in CASES if "position" in case and case["position"]["over"]]


def reviewed(paytable, tmp_path, case):
    (tmp_path / "r.json").write_text(json.dumps(case["record"]))
    seats = json.loads(paytable("review", tmp_path / "r.json", "--json").out)["seats"]
    assert [sum(seat[part] for part in PARTS) for seat in seats] == case["position"]["scores"]
    return seats, paytable("review", tmp_path / "r.json").out


def test_review_prints_its_figures_without_a_terminal(paytable, tmp_path):
    _, printed = reviewed(paytable, tmp_path, next(each for each in FINISHED if not seasons_in(each)))
    assert "Luck" in printed
    assert "Season" not in printed


def test_review_prints_each_season(paytable, tmp_path):
    case = next(each for each in FINISHED if seasons_in(each) > 1)
    seats, printed = reviewed(paytable, tmp_path, case)
    assert "Season" in printed
    for seat in seats:
        assert len(seat["seasons"]) == seasons_in(case)
        assert all(sum(season[part] for season in seat["seasons"]) == seat[part] for part in (*PARTS, "result"))


def test_moves_are_listed_under_whoever_made_them(paytable, tmp_path):
    moves = ["roll", "die 4", "card cello", "pass", "roll", "die 4"]
    seats, former = [{"name": "Mole"}, {"name": "Owl"}], [{"seat": 0, "name": "Fox", "until": 4}]
    record = {"format": 1, "game": "payday", "seats": seats, "moves": moves, "former_names": former}
    (tmp_path / "r.json").write_text(json.dumps(record))
    printed = paytable("review", tmp_path / "r.json").out
    assert (printed.count("Fox"), printed.count("Mole")) == (2, 0), printed


def seasons_in(case):
    length = case["record"].get("options", {}).get("season")
    return -(-case["position"]["month"] // length) if length else 0
