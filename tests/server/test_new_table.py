"""The New table form, over SSH."""

from paytable.saves.settings import parse_settings
from tests.terminal import DOWN, ENTER, RIGHT, UP

SEAT_FIELDS = 3


async def new_table(served):
    fox = await served.lobby("Fox")
    await fox.press("n", "▸ Create the game")
    return fox


async def test_a_table_is_made_as_filled_in_and_its_seats_and_rules_are_remembered(served):
    fox = await new_table(served)
    await fox.press(UP * 2, "When it runs out")
    await fox.press(RIGHT, "30 seconds")
    await fox.press(UP + RIGHT + UP + RIGHT, "Only people with its code")
    await fox.press(UP * (3 * SEAT_FIELDS + 7) + "7", "Type a number")
    await fox.press(ENTER, "When it is your turn")
    room = await served.tables.open(1)
    hosting = room.hosting
    assert (hosting.private, hosting.hints, hosting.timer) == (True, False, 30)
    assert hosting.holders == (served.ids["Fox"], None, None)
    assert [seat.player for seat in room.history.setup.seats] == ["human", "human", "normal"]
    assert room.history.setup.options["months"] == 7
    assert parse_settings(served.accounts.get("Fox").settings).last_setup.options["payday"]["months"] == 7


async def test_a_bad_name_keeps_the_form_and_makes_no_table(served):
    fox = await new_table(served)
    await fox.press(UP * (4 + SEAT_FIELDS), "Type a name")
    await fox.press("Fox" + ENTER, "Two seats have the name")
    await fox.press("[/]" + DOWN, "The token on the board")
    assert "Fox[/]" in fox.text
    assert not served.tables.rooms


async def test_a_campaign_of_six_fits_the_smallest_terminal_and_is_created(served):
    fox = await new_table(served)
    await fox.press(DOWN * 4 + RIGHT * 2 + DOWN + "6", "Mole")
    await fox.shows("A year of real choices")
    assert all(words in fox.text for words in ("Twists", "Edition", "Private", "Hints", "Timer", "Create the game"))
    await fox.press(ENTER, "When it is your turn")
    setup = (await served.tables.open(1)).setup
    assert setup.chosen_options == {"months": 12, "two_dice": True, "season": 3, "twists": True}
    assert len(setup.seats) == 6
