import json

import pytest


@pytest.mark.parametrize(
    ("name", "game"), [(["standard"], "payday"), (["standard", "--game", "payout"], "payout"), (["quick"], "payout")]
)
def test_what_show_prints_passes_the_check_and_can_be_played(paytable, tmp_path, name, game):
    file = tmp_path / "mine.toml"
    file.write_text(paytable("edition", "show", *name).out, encoding="utf-8")
    assert "is a good" in paytable("edition", "check", file).out
    played = paytable("simulate", game, "--seat", "easy", "--seat", "easy", "--games", 1, "--edition", file, "--json")
    assert json.loads(played.out)["edition"] == name[0]


def test_list_shows_the_folders_editions_and_what_is_wrong_with_any(paytable, home):
    (home / "editions").mkdir(parents=True)
    (home / "editions" / "mine.toml").write_text(paytable("edition", "show", "neighbors").out, encoding="utf-8")
    (home / "editions" / "bad.toml").write_text('game = "chess"')
    listed = paytable("edition", "list")
    assert all(name in listed.out for name in ("hard-times", "neighbors", "quick", "mine"))
    assert "bad.toml: game: unknown game 'chess'" in listed.err
    seats = ("--seat", "Fox", "--seat", "Owl")
    assert (
        "it is for the game 'payday'"
        in paytable("play", "payout", *seats, "--edition", home / "editions" / "mine.toml").err
    )
    assert "did you mean 'mine'" in paytable("play", "payday", *seats, "--edition", "mien").err
    assert "unknown game 'chess'" in paytable("play", "payday", *seats, "--edition", "bad").err
