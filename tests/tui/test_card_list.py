"""The list that games, tables, seats and mistakes are shown in."""

from contextlib import asynccontextmanager

from paytable.tui.drawing.rows import spread
from paytable.tui.screens.page import Page
from paytable.tui.widgets.card_list import CardList
from tests.tui.driving import playing


class Cards(CardList):
    empty = "Nothing [b]here"

    def __init__(self):
        self.picked, self.drawn = [], set()
        super().__init__(self.picked.append)

    def card(self, entry, width):
        self.drawn.add(entry)
        return spread(f"<{entry}>", "end", width), "second line"


@asynccontextmanager
async def listing(entries):
    cards = Cards()

    class Listing(Page):
        def content(self):
            yield cards

    async with playing() as fox:
        await fox.app.push_screen(Listing())
        await fox.sees("Nothing [b]here")
        cards.show(entries)
        await fox.sees(f"▸ <{entries[0]}>")
        yield fox, cards


async def test_only_the_entries_on_show_are_put_into_words():
    async with listing(range(1000)) as (fox, cards):
        await fox.press("end")
        await fox.sees("▸ <999>")
        assert len(cards.drawn) < 24


async def test_a_click_selects_and_a_second_opens():
    async with listing(range(5)) as (fox, cards):
        await fox.click("<2>")
        assert (cards.selected, cards.picked) == (2, [])
        await fox.click("<2>")
        await fox.until(lambda: cards.picked == [2])


async def test_new_entries_keep_the_place_until_there_are_none():
    async with listing(range(100)) as (fox, cards):
        await fox.press("pagedown", "pagedown", "up", "up")
        before = fox.text
        cards.show(range(101))
        await fox.settle()
        assert fox.text == before
        cards.show(range(3))
        await fox.sees("▸ <2>")
        cards.show([])
        await fox.sees("Nothing")
        await fox.press("enter", "down")
        assert (cards.selected, cards.picked) == (None, [])


async def test_peoples_text_stays_text_and_the_right_edge_straight():
    entries = ["[/]", "[@click=quit]x", "[b]x", "$x", "狐狸"]
    async with listing(entries) as (fox, _):
        assert all(f"<{entry}>" in fox.text for entry in entries)
        assert sum(row.endswith("end  ") for row in fox.rows) == len(entries)
