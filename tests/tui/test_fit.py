"""Crowded games and awkward text on the smallest screen."""

import pytest
from rich.cells import cell_len

from paytable.core.records.history import History
from tests.core.playing import calendar, edition
from tests.games import history_of, played_on, setup_of
from tests.stored import stored
from tests.tui.driving import playing
from tests.tui.prompts import PROMPTS, on

SIX = ("human",) * 6
AWKWARD = ("[/]", "[AI] Bo", "[@click=quit]x", "山田太郎の名前", "Zoe\u0308 {} %s", "O'Neil;--\\")


async def test_six_pawns_on_one_space_all_show():
    async with playing(history_of("payday", "roll, die 2, die 1," * 6, SIX)) as fox:
        assert all(row in fox.text_of("BoardView") for row in ("F O H", "M W T"))
    async with playing(history_of("payout", "roll, dice 2 2, use 2," + "roll, dice 2 2, use 2, rob," * 5, SIX)) as fox:
        assert all(half in fox.text_of("BoardView") for half in ("F O H", "M W T"))
        assert all(len(row.rstrip()) == 55 for row in fox.text_of("BoardView").splitlines())


async def test_ten_deals_and_seven_figure_sums_fit_or_scroll():
    rich = edition(days=calendar(*["deal"] * 10, "buyer"), starting_cash=2_345_678)
    deals = rich["deals"][:10]
    moves = f"roll, die 1, card {deals[0]['id']}, buy,"
    history = history_of("payday", moves, SIX, edition=rich)
    for deal in deals[1:]:
        while history.game.turn:  # the others hurry home
            move = {"roll": "roll", "move-die": "die 6", "offer": "pass"}.get(history.game.stage)
            history.play(move or history.game.legal_moves()[-1], "")
        for move in ("roll", "die 1", f"card {deal['id']}", "buy"):
            history.play(move, "")
    history.play("roll", "")
    history.play("die 1", "")
    async with playing(history) as fox:
        assert fox.text_of("SidebarView").count("$2,349,178") == 5
        assert "Deals ▾" in fox.text_of("SidebarView")
        assert "1 of 10" in fox.text_of("PromptBox")
        await fox.press("up")
        assert "▸ [0] Crate of typewriters" in fox.text
        await fox.press("d")
        await fox.until(lambda: all(deal["title"] in fox.text for deal in deals))


@pytest.mark.parametrize("game", ["payday", "payout"])
async def test_names_show_as_typed_and_keep_the_columns_straight(game):
    history = History(setup_of(game, SIX, names=AWKWARD, **({"months": 1} if game == "payday" else {})))
    async with playing(history) as fox:
        for name in AWKWARD:
            assert name in fox.text_of("SidebarView")
        assert {cell_len(row) for row in fox.rows} == {80}
        await fox.click("[@click=quit]x")
        assert fox.app.is_running
    async with playing(played_on(history), size=(120, 40)) as fox:
        await fox.sees("Final board")
        for name in AWKWARD:
            await fox.sees(name)
        assert {cell_len(row) for row in fox.rows} == {120}


async def test_a_small_terminal_says_what_it_needs_takes_no_keys_and_recovers():
    async with playing(history_of(), size=(39, 20)) as fox:
        await fox.sees("needs 40×18")
        assert "39×20" in fox.text
        await fox.press("enter")
        assert not stored().steps
        await fox.pilot.resize_terminal(80, 24)
        await fox.sees("Roll the die")


async def test_a_knocked_out_seat_sees_all_six_vaults():
    async with playing(PROMPTS["knockout"][0]()) as fox:
        assert all(f"[{key}]" in fox.text_of("PromptBox") for key in range(1, 7))


async def test_playing_makes_no_new_widgets():
    async with playing(History(setup_of("payout"))) as fox:
        widgets = list(fox.page.walk_children())
        await fox.press(*["enter"] * 8)
        assert len(stored().steps) > 20
        assert list(fox.page.walk_children()) == widgets


async def test_the_repayment_prompt_shows_every_figure_when_the_bills_need_a_new_loan():
    days = ["deal", {"kind": "mail", "letters": 1}]
    moves = "roll, die 1, card windmill, buy, roll, die 6, roll, die 1, card tuition, roll, die 1"
    async with playing(on(days, moves)) as fox:
        words = " ".join(fox.text_of("PromptBox").replace("│", " ").split())
        assert "After $5,000 of bills, you will have $100 and owe $11,000, of which $5,000 is borrowed anew." in words


async def test_a_page_is_never_laid_out_at_a_new_size_in_the_styles_of_the_old():
    async with playing() as fox:
        page, layouts = fox.page, set()
        page.screen_layout_refresh_signal.subscribe(
            page, lambda _: layouts.add((page.outer_size.width, page.has_class("-narrow"))), immediate=True
        )
        await fox.pilot.resize_terminal(45, 30)
        await fox.until(lambda: (45, True) in layouts)
        assert (45, False) not in layouts
