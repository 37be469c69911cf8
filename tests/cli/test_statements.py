"""`paytable statements`."""

import codecs
import os
import subprocess
import sys

from paytable.session.reports.spreadsheet import statements_csv
from tests.games import history_of, played_on
from tests.stored import save


def test_the_csv_is_utf_8_for_excel_even_in_an_ascii_locale():
    save(history := played_on(history_of(names=("Zoë", "狐"))))
    environment = os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    command = [sys.executable, "-m", "paytable.cli", "statements", "1", "--csv"]
    written = subprocess.run(command, env=environment, capture_output=True, check=True).stdout
    assert written == statements_csv(history)
    assert written.startswith(codecs.BOM_UTF8)


def test_the_table_ends_on_the_final_scores(paytable):
    save(history := played_on(history_of(months=2, season=1)))
    lines = paytable("statements", 1).out.splitlines()
    assert [line.split()[-1] for line in lines[-2:]] == [f"{score:,}" for score in history.game.scores()]


def test_payout_has_no_statements(paytable):
    save(history_of("payout"))
    outcome = paytable("statements", 1, "--csv")
    assert (outcome.code, outcome.out) == (1, "")
    assert "Payout!, which has no monthly statements" in outcome.err
