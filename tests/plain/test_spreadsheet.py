"""Statements as CSV, from the plain mode."""

from paytable.session.reports.spreadsheet import statements_csv
from tests.games import history_of, played_on
from tests.plain.listener import hear
from tests.stored import save


def test_a_saved_games_statements_go_to_a_new_file_only(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(history := played_on(history_of()))
    heard = hear("saved", "2", "statements", "", "saved", "2", "statements", "statements.csv")
    assert (tmp_path / "statements.csv").read_bytes() == statements_csv(history)
    assert "already exists" in heard.text
