"""The statements screen's export."""

from paytable.session.reports.spreadsheet import statements_csv
from tests.games import history_of
from tests.tui.driving import playing


async def test_the_statements_go_to_a_new_file_and_never_over_another(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first, second, third = (tmp_path / f"statements{ending}.csv" for ending in ("", "-2", "-23"))
    first.write_text("mine")
    async with playing(history := history_of()) as fox:
        await fox.press("m", "e")
        await fox.sees(second.name)
        second.write_text("mine too")
        await fox.press("enter")
        await fox.sees("exists")
        fox.page.query_one("TextField").value = third.name
        await fox.press("enter")
        await fox.sees("Exported")
    assert (first.read_text(), second.read_text()) == ("mine", "mine too")
    assert third.read_bytes() == statements_csv(history)
