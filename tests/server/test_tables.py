import asyncio
import re
import sys

import pytest

from paytable.server.limits import Refused
from paytable.server.tables import seating
from tests.core.playing import edition
from tests.games import history_of, moves_of
from tests.server.clients import eventually
from tests.terminal import DOWN, ENTER, ESC, UP

SMALL = edition("payout", columns=3, rows=3)


async def play_to_the_end(client, room, seat):
    """Enter, once, at every prompt and statement."""
    table = room.table
    (viewer,) = (viewer for viewer in table.viewers if seat in viewer.seats)

    def asked():
        return table.prompt and table.prompt.seat == seat and viewer.seen == len(room.history.steps)

    def statement():
        return "space Continue" in client.text

    while True:
        await client.until(lambda: asked() or statement() or "Final board" in client.text)
        if statement():
            client.send(ENTER)
            await client.until(lambda: not statement())
        elif asked():
            prompt = table.prompt
            client.send(ENTER)
            await client.until(lambda prompt=prompt: table.prompt != prompt)
        else:
            return


async def take_a_turn(client, room):
    """In Payout!, whatever the dice."""
    seat = room.history.game.turn
    while room.history.game.turn == seat:
        made = len(room.history.steps)
        await client.shows("Your turn" if room.history.game.stage == "roll" else "▸ [")
        client.send(ENTER)
        await eventually(lambda made=made: len(room.history.steps) > made and not room.table.busy)


@pytest.mark.parametrize(("game", "options"), [("payday", {"months": 1}), ("payout", {"edition": SMALL})])
async def test_two_clients_and_an_ai_finish_a_game_and_meet_at_the_rematch(served, game, options):
    room = await served.table(game, ("Fox", "Owl", "normal"), options=options)
    fox, owl = await served.at_table("Fox"), await served.at_table("Owl")
    await asyncio.gather(play_to_the_end(fox, room, 0), play_to_the_end(owl, room, 1))
    assert moves_of(served.server.storage.tables.load(room.id)) == moves_of(room.history)
    assert room.history.game.over
    await fox.press("t", "Say something")
    await fox.press("Again?" + ENTER, "Fox: Again?")
    await owl.shows("Fox: Again?")
    await owl.press("w", "The start")
    await fox.press("r", "Kept for Owl")
    await owl.press(ESC, "Fox invites you to a rematch")
    await owl.shows("[q] Lobby")
    await owl.press("r", "o Orders")
    await eventually(lambda: served.tables.rooms[room.hosting.rematch].table.present == {0, 2})


async def test_a_table_is_made_joined_and_started_from_the_lobby(served):
    fox, owl = await served.lobby("Fox"), await served.lobby("Owl")
    await fox.press("n", "Create the game")
    await fox.press(ENTER, "When it is your turn")
    await fox.press("w", "Press s to start")
    await owl.shows("1 open seat")
    await owl.press(ENTER, "press Enter on an open seat")
    await owl.press(ENTER, "While I am away, roll for me")
    await owl.press("a", "Fox will start the game")
    await fox.shows("Held by Owl")
    await fox.press("s", "Fox · Your turn")
    await owl.shows("Waiting for Fox.")
    (room,) = served.tables.rooms.values()
    assert [(seat.name, seat.orders.get("roll")) for seat in room.setup.seats[:2]] == [("Fox", None), ("Owl", "away")]


async def test_the_lobby_puts_my_turn_first_and_rings_when_it_comes(served):
    await served.table(seats=("Hare", "Mole"))
    await served.table(seats=("Hare", None), started=False)
    room = await served.table(seats=("Fox", "Owl"))
    await served.table(seats=("Mole", "Owl"))
    owl = await served.lobby("Owl")
    await take_a_turn(await served.at_table("Fox"), room)
    await owl.shows("YOUR TURN")
    tags = [row.replace("▸", "").split()[0] for row in owl.text.splitlines() if "Payout! #" in row]
    assert tags == ["YOUR", "Yours", "Open", "Watch"]
    await owl.until(lambda: owl.bells)


async def test_a_private_table_needs_its_code_even_to_watch(served):
    room = await served.table(private=True)
    hare = await served.lobby("Hare")
    assert "No tables yet" in hare.text
    await hare.press("j", "code:")
    await hare.fill("AAAA-AAAA")
    await hare.shows("No table has that code")
    await hare.press("\x15", "code:")
    await hare.fill(room.hosting.code)
    await hare.shows("Waiting for Fox, who is away")


async def test_only_the_holder_moves_and_everyone_sees_it_at_their_own_pace(served):
    served.enrol("Hare", pace="slow")
    room = await served.table()
    fox, owl, hare = [await served.at_table(name) for name in ("Fox", "Owl", "Hare")]
    await fox.shows("1 watching")
    for client in (owl, hare):
        await client.press(" " + ENTER + "?", "How to play")
        await client.press("?", "Waiting for Fox")
    assert not room.history.steps
    assert not owl.bells
    await take_a_turn(fox, room)
    await take_a_turn(owl, room)
    assert owl.bells
    await fox.shows("Round 2")
    assert "Round 1" in hare.text
    await hare.press(" ", "Round 2")


async def test_chat_stays_text_is_limited_and_is_kept(host):
    await host.start(chat_lines=2, chat_length=30)
    room = await host.table()
    fox, owl = await host.at_table("Fox"), await host.at_table("Owl")
    await fox.press("t", "Say something")
    fox.paste("[@click=quit]hi\x07\x9b")
    fox.send(" u" + ENTER)
    await owl.shows("» Fox: [@click=quit]hi u")
    assert not room.history.steps
    with pytest.raises(Refused, match="at most 30 characters"):
        room.say(host.ids["Fox"], "x" * 31)
    room.say(host.ids["Fox"], "two")
    await fox.press("t", "Say something")
    await fox.press("three" + ENTER, "at most 2 messages a minute")
    await eventually(lambda: len(host.server.storage.tables.chat(room.id)) == 2)


async def test_reconnecting_takes_the_seat_back_while_the_old_connection_lingers(served):
    room = await served.table()
    old = await served.at_table("Fox")
    await old.press(" ", "Which die?")
    new = await served.at_table("Fox")
    await new.shows("Which die?")
    await old.shows("another terminal")
    new.connection.abort()
    await old.shows("Which die?")
    await take_a_turn(old, room)


async def test_the_timer_runs_only_while_someone_waits_and_an_ai_covers_until_the_return(served):
    room = await served.table(timer=1)
    await room.table.settled()
    assert not room.absence.timing
    owl = await served.at_table("Owl")
    await owl.shows("Owl · Your turn")
    assert room.history.steps[0].made_by == "normal"
    assert not room.absence.timing, "nobody is waiting for Owl"
    await served.lobby("Fox")
    assert 0 not in room.table.covered


async def test_everyone_sees_the_timer_count_down(served):
    await served.table(timer=60)
    owl = await served.at_table("Owl")
    await owl.shows("An AI decides after 1 minute")
    fox = await served.at_table("Fox")
    for client in (fox, owl):
        await client.until(lambda client=client: re.search(r" 5\d s left", client.text))

    await owl.press(ESC, "esc Back")
    shown, left = owl.text.splitlines()[0], served.tables.rooms[1].absence.seconds_left
    await fox.until(lambda: any(f" {seconds} s left" in fox.text for seconds in range(left - 1)))
    assert owl.text.splitlines()[0] == shown, "under a dialog, each tick would cost a whole screen"


async def test_the_lobby_shows_the_whole_board_on_a_wide_but_low_terminal(served):
    await served.table(seats=("Fox", "Owl", "Hare", "Mole", "Wren", "Toad"))
    fox = await served.lobby("Fox", size=(120, 24))
    await fox.until(lambda: sum(map(fox.text.count, "+−")) == 60 and fox.text.count("HOME") == 3)


async def test_the_smallest_screen_shows_all_six_seats(served):
    await served.table(seats=("Fox", "Owl", "Hare", "Mole", "Wren", "Toad"), started=False)
    fox = await served.lobby("Fox")
    await fox.press(ENTER, "Held by Toad")
    assert fox.text.count("Held by") == 6


async def test_those_who_wait_see_what_is_being_decided(served):
    await served.table("payday", history=history_of("payday", "roll, die 4, card meteorite"))
    owl = await served.at_table("Owl")
    await served.at_table("Fox")
    await owl.shows("Sells for")
    await owl.shows("Fox · Buy Meteorite?")
    assert "[b]" not in owl.text


async def test_a_long_message_leaves_a_row_for_the_moves_that_follow(served):
    room = await served.table()
    fox, owl = await served.at_table("Fox"), await served.at_table("Owl")
    room.say(served.ids["Fox"], "so " * 40)
    await owl.shows("Fox: so so")
    await take_a_turn(fox, room)
    await owl.shows("Fox moves")
    assert "Fox: so so" in owl.text


async def test_starting_short_of_people_asks_first_and_a_latecomer_can_be_given_the_ais_seat(served):
    room = await served.table(seats=("Fox", None), started=False)
    fox, owl = await served.lobby("Fox"), await served.lobby("Owl")
    await fox.press(ENTER, "Press s to start")
    await fox.press("s", "still has 1 open seat")
    assert not room.hosting.started
    await fox.press(ENTER, "Fox · Your turn")
    with pytest.raises(Refused, match="only the table's creator"):
        await seating.open_ai_seat(room, served.ids["Owl"], 1)

    await fox.press("k", "The normal AI plays it")
    await fox.press(DOWN + ENTER, "Open it for a person")
    await fox.press(DOWN + ENTER, "Anyone can ask for it. The normal AI plays it")
    await owl.shows("1 open seat")
    await owl.press(ENTER, "press Enter on an open seat")
    await owl.press(ENTER, "Fox will decide")
    await fox.shows("Owl asks to take over")
    fox.send("y")
    await owl.shows("When it is your turn")
    await owl.press("w", "Waiting for Fox")
    assert (room.setup.seats[1].name, room.setup.seats[1].level) == ("Owl", None)


async def test_the_creator_can_give_an_abandoned_seat_away_and_nobody_else_can(served):
    room = await served.table(seats=("Fox", "Owl", "Hare"))
    fox, hare = await served.at_table("Fox"), await served.at_table("Hare")
    with pytest.raises(Refused, match="only the table's creator"):
        await seating.reopen(room, served.ids["Hare"], 1)
    with pytest.raises(Refused, match="is at the table"):
        await seating.hand_to_ai(room, served.ids["Fox"], 2)
    await take_a_turn(fox, room)
    await fox.shows("Waiting for Owl, who is away")
    await fox.press("k", "Held by Owl")
    await fox.press(DOWN + ENTER, "Hand it to an AI")
    fox.send(DOWN + ENTER)
    await hare.shows("Hare · Your turn")
    await fox.press(ENTER, "Reopen it")
    await fox.press(UP + ENTER, "Anyone can ask for it")
    await served.lobby("Mole")
    await seating.claim(room, served.ids["Mole"], 1)
    await fox.shows("Mole asks")
    await fox.press("y", "Held by Mole")
    assert room.setup.seats[1].level is None
    await fox.press(ESC, "Waiting for Hare")


async def test_starting_fills_empty_seats_with_an_ai_and_tables_are_limited(host):
    await host.start(tables_per_player=1)
    room = await host.table(seats=("Fox", None), started=False)
    await seating.start(room, host.ids["Fox"])
    assert [seat.player for seat in host.server.storage.tables.load(room.id).setup.seats] == ["human", "normal"]
    with pytest.raises(Refused, match="which is the limit"):
        await host.table()


@pytest.mark.notices
async def test_the_hosts_command_hears_of_an_absent_player_through_its_environment(host, tmp_path):
    note = tmp_path / "note"
    script = "import os, sys; print(os.environ['PAYTABLE_PLAYER'], file=open(sys.argv[1], 'a'))"
    await host.start(on_wait=[sys.executable, "-c", script, str(note)])
    room = await host.table(seats=("Fox", "$(Echo); `X`"))
    await take_a_turn(await host.at_table("Fox"), room)
    await eventually(lambda: note.exists() and note.read_text().endswith("$(Echo); `X`\n"))


@pytest.mark.parametrize("hints", [True, False])
async def test_an_expert_thinks_in_a_worker_and_hints_are_the_tables_choice(served, hints):
    await served.table(seats=("Owl", "expert"), hints=hints)
    owl = await served.at_table("Owl")
    await owl.shows("Your turn")
    await owl.press(" ", "Which die?")
    await owl.press("h?", "How to play")
    await owl.press("?", "Coach, the best choice" if hints else "Which die?")
    assert ("Coach" in owl.text) == hints
    await owl.press(ENTER, "Round 2")
