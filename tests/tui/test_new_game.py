import pytest

from paytable.saves.paths import settings_path
from tests.stored import stored
from tests.tui.driving import playing


async def focus(player, selector, index=0):
    player.page.query(selector)[index].focus()
    await player.settle()


async def test_enter_twice_starts_a_good_game():
    async with playing() as fox:
        assert "Continue" not in fox.text
        await fox.press("enter")
        await fox.sees("Start the game")
        await fox.press("enter")
        await fox.sees("Fox · Your turn")
        assert [seat.player for seat in stored().setup.seats] == ["human", "normal", "normal"]


async def test_a_set_up_is_played_as_filled_in_and_remembered():
    async with playing() as fox:
        await fox.press("n")
        await fox.sees("Start the game")
        await fox.click("Payout!")
        await focus(fox, ".name")
        await fox.type("Zoë\x1b[31m")
        await fox.press("down", "♞")
        await focus(fox, "#rules Choice")
        await fox.press("2", "down", "right", "down", "right", "enter")
        await fox.sees("Round 1")
    setup = stored().setup
    assert (setup.game, setup.options) == ("payout", {"knockout": True, "shortcuts": False})
    assert [(seat.name, seat.token) for seat in setup.seats] == [("Owl", "O"), ("Zoë[31m", "♞")]
    async with playing() as fox:
        await fox.press("n")
        await fox.sees("Zoë[31m")
        await fox.press("enter")
        await fox.sees("Round 1")
    assert stored(2).setup.seats == setup.seats


async def test_a_bad_name_is_explained_and_the_form_is_kept():
    async with playing() as fox:
        await fox.press("n")
        await fox.sees("Start the game")
        await focus(fox, ".name")
        await fox.type("Owl")
        await fox.press("enter")
        await fox.sees("Two seats have the name 'Owl'")
        await fox.type("山田太郎山田太郎")
        await fox.press("enter")
        await fox.sees("is too long")
        assert not fox.app.library.listings()


@pytest.mark.damage
async def test_damaged_settings_give_a_notice_and_the_defaults(home):
    home.mkdir()
    settings_path().write_text('{"theme": 3')
    async with playing() as fox:
        await fox.sees("Using the default settings")
        assert fox.app.settings.theme == "dark"
    assert (home / "settings.damaged.json").read_text() == '{"theme": 3'


async def test_the_rules_of_both_games_are_in_the_app():
    async with playing() as fox:
        await fox.press("h")
        await fox.sees("Get through the month")
        await fox.press("end")
        await fox.sees("Our rulings")
        await fox.press("right")
        await fox.sees("spiral of 60 spaces")


async def test_the_arrows_pick_the_game_from_the_start_button():
    async with playing() as fox:
        await fox.press("n")
        await fox.sees("Start the game")
        await fox.press("right", "enter")
        await fox.sees("Round 1")


async def test_a_wide_terminal_shows_the_board_that_is_being_set_up():
    async with playing(size=(200, 50)) as fox:
        await fox.press("n")
        await fox.sees("Sweepstakes")
        await fox.press("right")
        await fox.sees("Start  F   O   H")


async def test_corrections_typed_ahead_of_the_screen_keep_their_order():
    async with playing() as fox:
        await fox.press("n")
        await fox.sees("Start the game")
        await focus(fox, ".name")
        for key in ("Z", "p", "backspace", "o", "e", "home", "x"):
            fox.tap(key)
        await fox.press("enter")
        await fox.sees("Your turn")
    assert stored().setup.seats[0].name == "xZoe"


async def test_typing_ahead_lands_in_the_right_fields():
    async with playing() as fox:
        await fox.press("n")
        await fox.sees("Start the game")
        await focus(fox, ".name")
        for key in ("A", "down", "B"):
            fox.tap(key)
        await fox.press("enter")
        await fox.sees("Your turn")
    assert (stored().setup.seats[0].name, stored().setup.seats[0].token) == ("A", "B")
