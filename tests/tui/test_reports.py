"""The chart, statements and details."""

import pytest

from paytable.core.records.history import History
from tests.core.playing import calendar, edition
from tests.games import history_of, played_on, setup_of
from tests.tui.driving import playing


@pytest.mark.parametrize(
    ("game", "wanted"), [("payday", ["Best deal", "Biggest jackpot", "$0"]), ("payout", ["Richest payout", "20¢"])]
)
async def test_the_chart_shows_scores_over_time_and_the_highlights(game, wanted):
    async with playing(played_on(history_of(game, seed=2, **({"months": 8} if game == "payday" else {})))) as fox:
        await fox.sees("Final board")
        await fox.press("b", "c")
        for text in ("Highlights", "┬", *wanted):
            await fox.sees(text)
        assert sum(character in "╭╮╰╯" for character in fox.text) > 10


@pytest.mark.parametrize("moves", ["", "roll, dice 1 1, use 1"], ids=["all level", "nearly level"])
async def test_the_chart_shows_every_token_however_close_the_seats_are(moves):
    async with playing(history_of("payout", moves, ["human"] * 6)) as fox:
        await fox.press("c")
        await fox.sees("Round  1")
        above_the_axis = fox.text_of("ScoreChart").partition("└")[0]
        assert sorted(filter(str.isupper, above_the_axis)) == sorted("FOHMWT")


async def test_statements_turn_back_to_the_first_month_and_no_further():
    async with playing(played_on(history_of(months=8))) as fox:
        await fox.sees("Final board")
        await fox.press("b", "m")
        await fox.sees("Statement: month 8")
        await fox.press("end", "down")
        await fox.sees("Statement: month 1")
        assert fox.text.count("Statement: ") == 1
        await fox.press("up")
        await fox.sees("Statement: month 2")


async def test_the_statements_include_the_season_whose_end_is_on_show():
    async with playing(history_of("payday", "roll, die 1", season=1, edition=edition(days=calendar()))) as fox:
        await fox.press("space")
        await fox.sees("Statement: month 1")
        await fox.press("space")
        await fox.sees("Season 1 goes to")
        await fox.press("m")
        await fox.sees("Statement: month 1")
        assert "so far" not in fox.text
        await fox.press("s")
        await fox.sees("Net worth at each season's end")


async def test_details_mark_the_focused_panel_and_go_from_seat_to_seat():
    async with playing(history_of()) as fox:
        await fox.press("d")
        await fox.sees("▸ Mailbox")
        await fox.press("left", "tab")
        await fox.sees("▸ Loan ledger")
        assert "Owl" in fox.rows[0]
        assert fox.text.count("▸") == 1


async def test_enter_does_nothing_at_the_results_but_the_mouse_does():
    async with playing(played_on(history_of(months=1))) as fox:
        await fox.sees("Final board")
        results = fox.page
        await fox.press("tab", "enter")
        assert fox.page is results
        await fox.click("[b] Final board")
        await fox.until(lambda: fox.page is not results)


async def test_names_stay_text_in_every_report():
    names = ("[/]", "[@click=quit]x", "[b]x$x", "山田太郎")
    history = played_on(History(setup_of(players=["human"] * 4, names=names, months=1)), level="random")
    async with playing(history, size=(120, 40)) as fox:

        async def shows_them(widget):
            await fox.until(lambda: fox.page.query(widget) and all(name in fox.text_of(widget) for name in names))

        await shows_them("SheetTable")
        await fox.press("v")
        await shows_them("SheetTable")
        await fox.until(lambda: any(f"{name} chose to" in fox.text for name in names))
        await fox.press("escape", "b", "m")
        await shows_them("SheetTable")
        await fox.press("m", "c")
        await shows_them("#scoreline")
        await fox.until(lambda: any(name in fox.text_of("#bests") for name in names))
