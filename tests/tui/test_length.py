"""A campaign at one keyboard: its length, its orders, and where it stands."""

import pytest
from msgspec.structs import replace

from paytable.core.records.history import History
from paytable.core.records.record import format_record, parse_record
from paytable.session.play.length import other_lengths
from tests.games import history_of, played_on, setup_of
from tests.stored import save, stored
from tests.tui.driving import playing


def agreed(history):
    return [step.move for step in history.steps if step.made_by == "agreed"]


def at_stage(stage, **options):
    return played_on(history_of(**options), lambda history: (history.game.stage, history.game.awaited) == (stage, 0))


async def test_the_players_finish_after_this_month_and_the_record_keeps_it():
    async with playing(history_of(months=6, players=("human", "greedy"))) as fox:
        assert "last month" not in fox.text
        await fox.press("escape")
        await fox.sees("finish early, or add months")
        await fox.press("e")
        await fox.sees("Finish after this month")
        await fox.press("f")
        await fox.sees("Does everyone agree to finish after this month?")
        await fox.press("y")
        await fox.sees("This is the last month")
        await fox.play_to_the_end()
    history = parse_record(format_record(stored()))
    assert (history.game.over, history.game.month, agreed(history)) == (True, 1, ["months 1"])


async def test_enter_alone_agrees_to_nothing_and_months_can_be_added_in_the_last():
    async with playing(history_of(months=1)) as fox:
        await fox.sees("To play on, press e and add months.")
        await fox.press("e", "2")
        await fox.sees("add 3 months, making 4?")
        await fox.press("enter", "e", "enter")
        assert not stored().steps
        await fox.press("e", "2", "y")
        await fox.sees("Month 1 of 4")
        assert "last month" not in fox.text


async def test_an_agreement_waits_for_a_die_to_be_thrown_and_undo_stops_at_it():
    async with playing(at_stage("radio-die", months=12, undo=True)) as fox:
        await fox.press("e", "1", "y")
        await fox.sees("once this die has been thrown")
        assert not agreed(stored())
        while fox.page.session.table.agreement:
            await fox.press("space")
        await fox.press("u")
        await fox.sees("There is no choice to undo")
    assert agreed(stored()) == ["months 13"]


async def test_payout_has_no_length():
    async with playing(history_of("payout")) as fox:
        await fox.press("e", "escape")
        await fox.sees("Back to the game")
        assert "Length" not in fox.text


@pytest.mark.parametrize(
    ("options", "totals"),
    [({"months": 4, "season": 3}, [1, 6, 9, 15]), ({"months": 238}, [1, 239, 240]), ({"months": 240}, [1])],
)
def test_a_game_grows_by_whole_seasons_and_no_further_than_the_limit(options, totals):
    assert [each.months for each in other_lengths(history_of(**options).game)] == totals


async def test_always_enter_buys_a_ticket_and_that_seat_is_not_asked_again():
    history = at_stage("ticket", months=6, players=("human", "greedy"))
    made = len(history.steps)
    async with playing(history) as fox:
        await fox.sees("[a] Always enter, and don't ask again")
        assert "[p] Pass" in fox.text
        await fox.press("a")
        await fox.play_to_the_end()
    first, *later = (step for step in stored().steps[made:] if step.seat == 0 and step.move.startswith("ticket"))
    assert (first.made_by, {step.made_by for step in later}) == ("human", {"order"})
    assert stored().setup.seats[0].orders == {"lottery": "always"}


@pytest.mark.parametrize(("options", "shown"), [({}, False), ({"edition": "classic", "two_dice": True}, True)])
async def test_orders_for_poker_saving_and_the_die_are_offered_where_they_apply(options, shown):
    async with playing(history_of(month_turns=True, **options)) as fox:
        await fox.press("o")
        await fox.sees("Save with the game")
        assert {title in fox.text for title in ("Play poker", "Save all I can", "Choose my die")} == {shown}


async def test_continue_and_saved_games_say_where_a_campaign_stands():
    setup = replace(setup_of(months=12, season=3), title="The long winter of the whole family")
    history = played_on(History(setup), lambda history: history.game.month == 5)
    save(history)
    (seat,) = history.game.leaders()
    leader = f"Leader: {setup.seats[seat].name} ${history.game.scores()[seat]:,}"
    async with playing() as fox:
        await fox.sees(f"… · Season 2, month 5 of 12 · {leader}")
        await fox.press("g")
        await fox.sees("1 game")
        assert all(words in fox.text for words in ("Season 2, month 5 of 12", leader))
