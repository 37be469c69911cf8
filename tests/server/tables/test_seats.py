import pytest

from paytable.core.errors import BadSetup
from paytable.core.records.setup import NameChange
from paytable.server.limits import Refused
from paytable.server.tables import invitations, seat_requests, seating, terms, wording
from tests.server.tables.conftest import FOX, HARE, MOLE, OWL

ONE_MONTH = {"game": "payday", "options": {"months": 1, "month_turns": True}}


def lobby_of(club, account):
    tables = wording.in_lobby_order(club.player(account).tables(), account)
    return [wording.group_of(table, account).name for table in tables]


async def test_a_seat_that_is_given_up_goes_to_an_ai_and_its_moves_keep_their_names(club):
    room = await club.table(FOX, OWL, private=True)
    for account in (FOX, OWL, FOX):
        await club.play(room, account)
    left_at = len(room.history.steps)
    await seating.reopen(room, OWL, 1)
    await club.rest()
    assert club.listed(room).awaited_account == FOX
    assert club.told.of("stalled") == [(FOX, "Owl has given up their seat, and an AI plays it.")]
    assert "Owl has given up" in room.hosting.news
    came_at = len(room.history.steps)
    await invitations.invite(room, FOX, 1, "Mole")
    await invitations.accept(room, MOLE)
    await club.play(room, FOX)
    assert (club.listed(room).awaited_account, room.hosting.news) == (MOLE, "")
    await club.restart()
    assert club.storage.tables.load(room.id).setup.name_changes() == [
        NameChange(left_at, 1, "Owl", "Robot 2"),
        NameChange(came_at, 1, "Robot 2", "Mole"),
    ]
    assert (lobby_of(club, OWL), lobby_of(club, HARE)) == (["LEFT"], [])


async def test_a_reopened_seat_needs_the_creators_yes_and_shows_no_earlier_chat(club):
    room = await club.table(FOX, OWL)
    room.say(FOX, "A secret")
    await club.play(room, FOX)
    await seating.reopen(room, FOX, 1)
    await club.rest()
    assert club.told.who("seat_lost") == [OWL]
    assert "nobody holds that seat" in club.told.of("stalled")[0][1]
    assert [await seating.claim(room, account, 1) for account in (HARE, MOLE)] == [False, False]
    assert (room.hosting.holders, lobby_of(club, FOX), room.chat_for(MOLE)) == ((FOX, None), ["TO_ANSWER"], [])
    hare, mole = room.hosting.requests
    with pytest.raises(Refused, match="creator"):
        await seat_requests.answer(room, MOLE, mole, accepts=True)
    await seat_requests.answer(room, FOX, hare, accepts=False)
    with pytest.raises(Refused, match="has said no"):
        await seating.claim(room, HARE, 1)
    with pytest.raises(Refused, match="no longer open"):
        await seat_requests.answer(room, FOX, hare, accepts=True)
    await seat_requests.answer(room, FOX, mole, accepts=True)
    room.say(FOX, "Welcome")
    await club.restart()
    room = await club.lobby.open(room.id)
    assert [said.text for said in room.chat_for(MOLE)] == ["Welcome"]
    assert (len(room.chat_for(FOX)), club.told.who("turn_began")[-1]) == (2, MOLE)


async def test_asking_and_withdrawing_is_no_way_to_pester_a_creator(club):
    await club.restart(invitations_to_one=2)
    room = await club.table(FOX, None)
    for _ in range(2):
        await seating.claim(room, OWL, 1)
        await seat_requests.withdraw(room, OWL)
    with pytest.raises(Refused, match="too many"):
        await seating.claim(room, OWL, 1)


async def test_a_shared_games_seats_are_claimed_freely_only_the_first_time(club):
    room = await club.table(None, None, shared=True, by_post=False)
    assert [await seating.claim(room, FOX, 0), await seating.claim(room, OWL, 1)] == [True, True]
    assert club.listed(room).names == ("Seat 0", "Seat 1")
    await seating.reopen(room, OWL, 1)
    assert not await seating.claim(room, HARE, 1)


async def test_a_table_whose_seats_are_all_handed_over_is_not_played_out(club):
    room = await club.table(FOX, OWL)
    moves = len(room.history.steps)
    await seating.hand_to_ai(room, FOX, 1)
    await seating.hand_to_ai(room, FOX, 0)
    await club.rest()
    assert (len(room.history.steps), club.told.who("seat_lost"), club.told.who("stalled")) == (moves, [OWL], [FOX])


async def test_a_finished_game_stays_in_every_players_lobby(club):
    room = await club.table(FOX, OWL, HARE, private=True, **ONE_MONTH)
    await seating.reopen(room, HARE, 2)
    await club.play_out(room)
    with pytest.raises(Refused, match="stays in the lobby"):
        await seating.close(room, FOX)
    with pytest.raises(Refused, match="game is over"):
        await seating.reopen(room, OWL, 1)
    await club.restart()
    assert [lobby_of(club, account) for account in (FOX, OWL, HARE, MOLE)] == [["FINISHED"]] * 3 + [[]]
    assert not club.replayed


async def test_the_creator_names_the_table(club):
    room = await club.table(FOX, OWL)
    for name in ("x" * 61, "a\x1b[2Jb", "\u200b"):
        with pytest.raises(BadSetup):
            await terms.rename(room, FOX, name)
    with pytest.raises(Refused, match="creator"):
        await terms.rename(room, OWL, "Mine")
    await terms.rename(room, FOX, " [b]Cousins ")
    assert club.listed(room).title == "[b]Cousins"
    await club.restart()
    assert club.listed(room).title == "[b]Cousins"


async def test_a_removed_accounts_seats_go_to_an_ai_and_its_tables_to_an_heir(club):
    shared, alone = await club.table(FOX, OWL), await club.table(FOX, "normal")
    invited = await club.table(HARE, None, started=False)
    await invitations.invite(invited, HARE, 1, "Fox")
    await club.restart()
    for _ in range(2):
        await club.lobby.remove_account(FOX)
    await club.rest()
    table = club.listed(shared)
    assert (table.hosting.creator, table.awaited_account, table.names) == (OWL, OWL, ("Robot 1", "Owl"))
    assert club.storage.tables.load(shared.id).setup.name_at(0, 0) == "Fox"
    assert (club.listed(alone), club.listed(invited).open_seats) == (None, [1])
    assert not any(each.hosting.concerns(FOX) for each in club.lobby.directory)


async def test_the_host_closes_a_table_and_its_game_is_kept(club):
    room = await club.table(FOX, OWL, clock_days=1)
    await club.restart()
    for _ in range(2):
        await club.lobby.close_table(room.id)
    assert club.told.of("seat_lost") == [(account, "The host has closed the table.") for account in (FOX, OWL)]
    await club.restart()
    assert club.listed(room) is None
    assert club.storage.tables.load(room.id).steps
