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
    await fox.press(UP * (3 * SEAT_FIELDS + 1), "When it runs out")
    await fox.press(RIGHT + UP + RIGHT + UP + RIGHT, "Only people with its code")
    await fox.press(UP * 2 + "7", "Type a number")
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
    await fox.press(UP * SEAT_FIELDS, "Type a name")
    await fox.press("Fox" + ENTER, "Two seats have the name")
    await fox.press("[/]" + DOWN, "The token on the board")
    assert "Fox[/]" in fox.text
    assert not served.tables.rooms
