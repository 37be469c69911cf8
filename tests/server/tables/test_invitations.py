import pytest

from paytable.server.limits import Refused
from paytable.server.tables import invitations, seating, wording
from paytable.server.tables.clock import DAY
from tests.server.tables.conftest import FOX, HARE, MOLE, OWL


async def finished(club, **terms):
    room = await club.table(FOX, OWL, HARE, game="payday", options={"months": 1, "month_turns": True}, **terms)
    await club.play_out(room)
    return room


async def test_a_kept_seat_is_for_its_guest_alone(club):
    room = await club.table(FOX, None, "normal", started=False)
    await invitations.invite(room, FOX, 1, " OWL")
    await invitations.invite(room, FOX, 2, "Hare")
    assert club.told.of("invited") == [(OWL, "Fox"), (HARE, "Fox")]
    await club.restart()
    assert club.listed(room).needs(OWL)
    room = await club.lobby.open(room.id)
    with pytest.raises(Refused, match="not open"):
        await seating.claim(room, MOLE, 1)
    with pytest.raises(Refused, match="no longer open"):
        await invitations.accept(room, MOLE)
    for guest in (OWL, HARE):
        await invitations.accept(room, guest)
    assert (club.listed(room).names, room.hosting.holders) == (("Fox", "Owl", "Hare"), (FOX, OWL, HARE))
    assert not room.hosting.started


@pytest.mark.parametrize("last", ["guest", "passer-by"])
async def test_an_absent_creator_hears_when_the_last_seat_is_taken(club, last):
    room = await club.table(FOX, None, None, "normal", started=False)
    await invitations.invite(room, FOX, 1, "Owl")
    arrivals = [lambda: invitations.accept(room, OWL), lambda: seating.claim(room, HARE, 2)]
    for arrive in reversed(arrivals) if last == "guest" else arrivals:
        assert not club.told.of("stalled")
        await arrive()
    assert club.told.of("stalled") == [(FOX, "Every seat is taken, so you can start the game.")]
    assert club.listed(room).hosting.news, "without it, the post would drop the notice as out of date"


@pytest.mark.parametrize(
    ("by", "seat", "name", "why"),
    [
        (OWL, 2, "Hare", "only the table's creator"),
        (FOX, 1, "Hare", "only an open seat"),
        (FOX, 2, "Owl", "has a place"),
        (FOX, 2, "' OR 1 --\ud800", "no player called"),
        (FOX, 2, "Mole", "no player called"),
    ],
)
async def test_an_invitation_is_refused_with_its_reason(club, by, seat, name, why):
    club.storage.accounts.set_banned(MOLE, True)
    room = await club.table(FOX, OWL, None, started=False)
    with pytest.raises(Refused, match=why):
        await invitations.invite(room, by, seat, name)
    assert not club.told


async def test_a_guest_learns_neither_a_private_tables_code_nor_its_chat_and_a_no_is_final(club):
    room, owl = await club.table(FOX, None, started=False, private=True), club.player(OWL)
    room.say(FOX, "A secret")
    await invitations.invite(room, FOX, 1, "Owl")
    assert (len(owl.tables()), room.chat_for(OWL), club.player(HARE).tables()) == (1, [], [])
    assert [room.hosting.code in str(wording.description(room, each)) for each in (FOX, OWL)] == [True, False]
    await invitations.decline(room, OWL)
    assert (owl.tables(), room.open_seats, club.told.who("stalled")) == ([], [1], [FOX])
    with pytest.raises(Refused, match="has declined"):
        await invitations.invite(room, FOX, 1, "Owl")


async def test_invitations_are_limited_and_use_none_of_the_guests_tables(club):
    await club.restart(invitations=3, invitations_to_one=2, tables_per_player=1)
    room = await club.table(FOX, None, started=False)
    for name, refusal in [("Owl", ""), ("Owl", ""), ("Owl", "too often"), ("Hare", ""), ("Mole", "at most 3")]:
        if refusal:
            with pytest.raises(Refused, match=refusal):
                await invitations.invite(room, FOX, 1, name)
        else:
            await invitations.invite(room, FOX, 1, name)
            await invitations.withdraw(room, FOX, 1)
    await club.wait(DAY + 1)
    await invitations.invite(room, FOX, 1, "Owl")
    await club.table(OWL, "normal")
    with pytest.raises(Refused, match="which is the limit"):
        await invitations.accept(room, OWL)


async def test_a_rematch_plays_nothing_until_everyone_has_agreed(club):
    room = await finished(club, clock_days=1)
    again = await club.lobby.rematch(room, HARE)
    assert await club.lobby.rematch(room, FOX) is again
    await club.wait(9 * DAY)
    assert (again.hosting.started, again.history.steps, club.told.who("invited")) == (False, [], [FOX, OWL])
    await invitations.accept(again, OWL)
    await club.rest()
    table = club.listed(again)
    assert (table.names, table.awaited_account, table.hosting.clock_days) == (("Owl", "Hare", "Fox"), OWL, 1)
    assert sum(seat.wins for seat in again.setup.seats) == 1


async def test_the_creator_can_give_a_rematchs_unanswered_and_declined_seats_to_an_ai(club):
    room = await finished(club, private=True)
    again = await club.lobby.rematch(room, FOX)
    await invitations.decline(again, OWL)
    with pytest.raises(Refused, match="without you"):
        await club.lobby.rematch(room, OWL)
    await seating.start(again, FOX)
    await club.rest()
    assert (club.listed(again).names, club.listed(again).awaited_account) == (("Robot 1", "Robot 2", "Fox"), FOX)
    with pytest.raises(Refused, match="no longer open"):
        await invitations.accept(again, HARE)


async def test_a_rematch_with_nobody_left_to_ask_starts_at_once(club):
    room = await finished(club)
    club.storage.accounts.set_banned(OWL, True)
    club.storage.accounts.remove(HARE)
    again = await club.lobby.rematch(room, FOX)
    assert (again.hosting.started, again.setup.people, club.told.of("invited")) == (True, {2}, [])
