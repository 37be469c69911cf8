"""Agreeing on a game's length at a server's table."""

import pytest

from paytable.saves.hosted import Proposal
from paytable.server.limits import Refused
from paytable.server.tables import proposals, seating
from tests.games import history_of, played_on
from tests.server.clients import eventually
from tests.terminal import ENTER


async def campaign(served, seats=("Fox", "Owl", "normal")):
    return await served.table("payday", seats, options={"months": 6})


async def propose_one_more_month(client):
    await client.press("e", "Add 1 month")
    await client.press("1", "Propose it")
    await client.press("y", "You propose to add 1 month, making 7. Waiting for Owl.")


async def test_a_proposal_outlasts_absence_and_a_restart_and_is_shown_on_arrival(served):
    await campaign(served)
    await propose_one_more_month(await served.at_table("Fox"))
    await served.restart()
    owl = await served.lobby("Owl")
    await owl.shows("a new length is proposed")
    await owl.press(ENTER, "Decide later")
    assert "Fox proposes to add 1 month, making 7." in owl.text
    room = await served.tables.open(1)
    assert room.history.game.months == 6
    await owl.press("y", "The game now ends after month 7.")
    tables = served.server.storage.tables
    assert [(step.move, step.made_by) for step in tables.load(1).steps] == [("months 7", "agreed")]
    assert tables.hosting(1).proposal is None


async def test_one_no_ends_it_and_the_proposer_is_told(served):
    room = await campaign(served)
    fox, owl = await served.at_table("Fox"), await served.at_table("Owl")
    await propose_one_more_month(fox)
    await owl.shows("Press e to answer.")
    await owl.press("e", "Decide later")
    owl.send("n")
    await fox.shows("The proposal was turned down.")
    assert (room.hosting.proposal, room.history.steps) == (None, [])


async def test_only_seat_holders_have_a_say_and_only_on_the_proposal_that_they_saw(served):
    room = await campaign(served)
    fox, owl, hare = map(served.enrol, ("Fox", "Owl", "Hare"))
    with pytest.raises(Refused, match="holds a seat"):
        await proposals.propose(room, hare, 7)
    with pytest.raises(Refused, match="1 to 240"):
        await proposals.propose(room, fox, 241)
    await proposals.propose(room, fox, 7)
    seen = room.hosting.proposal
    with pytest.raises(Refused, match="just proposed"):
        await proposals.propose(room, owl, 1)
    with pytest.raises(Refused, match="holds a seat"):
        await proposals.answer(room, hare, seen, accepts=False)
    await proposals.answer(room, fox, seen, accepts=False)
    await proposals.propose(room, fox, 1)
    with pytest.raises(Refused, match="no longer open"):
        await proposals.answer(room, owl, seen, accepts=True)
    assert room.hosting.yet_to_accept == [owl]


async def test_whoever_gives_up_their_seat_is_no_longer_waited_for(served):
    room = await campaign(served)
    await proposals.propose(room, served.ids["Fox"], 7)
    await seating.reopen(room, served.ids["Owl"], 1)
    await eventually(lambda: room.history.game.months == 7 and room.hosting.proposal is None)


async def test_an_agreement_stored_before_a_stop_is_played_and_a_month_gone_by_means_this_one(served):
    history = played_on(history_of(months=12, season=3), lambda history: history.game.month == 5)
    proposal = Proposal(4, (served.enrol("Fox"), served.enrol("Owl")))
    room = await served.table("payday", history=history, proposal=proposal)
    await eventually(lambda: room.hosting.proposal is None)
    assert room.history.steps[-1].move == "months 5"


async def test_the_lobby_says_where_a_campaign_stands(served):
    history = played_on(history_of(months=12, season=3), lambda history: history.game.month == 5)
    await served.table("payday", history=history)
    await served.restart()
    fox, (seat,) = await served.lobby("Fox"), history.game.leaders()
    await fox.shows("Season 2, month 5 of 12")
    await fox.shows(f"Leader: {history.setup.seats[seat].name} ${history.game.scores()[seat]:,}")
