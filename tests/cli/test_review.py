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


def seasons_in(case):
    length = case["record"].get("options", {}).get("season")
    return -(-case["position"]["month"] // length) if length else 0
