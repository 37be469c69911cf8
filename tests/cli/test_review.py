import json

from tests.core.playing import CASES


def test_review_prints_its_figures_without_a_terminal(paytable, tmp_path):
    (tmp_path / "r.json").write_text(json.dumps(CASES[2]["record"]))
    seats = json.loads(paytable("review", tmp_path / "r.json", "--json").out)["seats"]
    assert [seat["par"] + seat["luck"] + seat["choices"] + seat["others"] for seat in seats] == CASES[2]["position"][
        "scores"
    ]
    assert "Luck" in paytable("review", tmp_path / "r.json").out
