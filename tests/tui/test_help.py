"""The help screen."""

import re

from paytable.core.records.history import History
from paytable.session.words.pages import Entry
from paytable.tui.screens.help import Help
from tests.core.playing import calendar, edition
from tests.games import setup_of
from tests.tui.driving import playing

MARKUP = ("[/]", "[@click=quit]x", "[b]x", "$x", "狐狸")


async def test_pages_turn_by_arrow_tab_number_and_mouse():
    async with playing() as fox:
        await fox.press("h")
        await fox.sees("▸ Pay Day")
        for key, title, words in (
            ("right", "Payout!", "Race along a spiral"),
            ("tab", "Keys", "Looking around"),
            ("right", "Pay Day", "Get through the month"),
            ("left", "Keys", "Looking around"),
            ("2", "Payout!", "Race along a spiral"),
            ("9", "Payout!", "Race along a spiral"),
        ):
            await fox.press(key)
            await fox.sees(words)
            assert re.findall(r"▸ (Pay Day|Payout!|Keys)", fox.rows[0]) == [title]
        await fox.click("Keys")
        await fox.sees("Looking around")
        await fox.press("end")
        await fox.sees("Paytable is unofficial")
        await fox.press("1")
        await fox.sees("Get through the month")
        await fox.press("question_mark")
        await fox.sees("New game")


async def test_keys_typed_ahead_each_turn_one_page():
    async with playing() as fox:
        for key in ("h", "right", "right", "right", "right"):
            fox.tap(key)
        await fox.settle()
        await fox.sees("Race along a spiral")
        assert "▸ Payout!" in fox.rows[0]


async def test_a_huge_terminal_has_two_columns():
    async with playing(size=(200, 50)) as fox:
        await fox.press("h", "right")
        await fox.sees("Race along a spiral")
        assert "Variants" in next(row for row in fox.rows if "The idea" in row)
        await fox.pilot.resize_terminal(120, 40)
        await fox.until(lambda: any("The idea" in row and "Variants" not in row for row in fox.rows))


async def test_an_editions_text_is_not_markup():
    days = calendar({"kind": "expense", "amount": 5, "title": "[/][b]Tea"}, "deal", "buyer")
    async with playing(History(setup_of(edition=edition(currency="[/]", days=days))), size=(200, 50)) as fox:
        await fox.press("question_mark")
        await fox.sees("starts with [/]3,500")


async def test_no_part_of_a_page_is_markup():
    async with playing(size=(120, 40)) as fox:
        sections = [(text, [text, Entry(text, text)]) for text in MARKUP]
        await fox.app.push_screen(Help(first_tabs={"[b]x[/]": sections}))
        await fox.sees("▸ [b]x[/]")
        assert [fox.text_of("Reader").count(text) for text in MARKUP] == [4] * len(MARKUP)
