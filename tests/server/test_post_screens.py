"""Tables by post, invitations and seats as players meet them, over SSH."""

import asyncio

import pytest

from paytable.core.records.history import History
from paytable.server.tables import invitations, seating, terms
from paytable.server.tables.clock import DAY
from tests.games import history_of, played_on, setup_of
from tests.server.clients import eventually
from tests.terminal import DOWN, ENTER, ESC, LEFT, RIGHT, UP

MARKUP = "[/][@click=quit]x"


async def signs_in(served, name, sees, **options):
    served.enrol(name)
    client = await served.connect(served.keys[name], **options)
    await client.shows(sees)
    return client


@pytest.fixture
def pass_time(served, monkeypatch):
    clock = served.tables.clock

    def pass_time(seconds):
        now, uptime = clock.now, clock.uptime
        monkeypatch.setattr(clock, "now", lambda: now() + seconds)
        monkeypatch.setattr(clock, "uptime", lambda: uptime() + seconds)

    return pass_time


async def test_by_post_brings_a_campaign_of_whole_months_and_six_seats_still_fit(served):
    fox = await served.lobby("Fox")
    await fox.press("n", "▸ Create the game")
    await fox.press(DOWN + RIGHT, "(●) Campaign")
    await fox.press(LEFT, "(●) By the box")
    await fox.press(RIGHT + DOWN + MARKUP + DOWN * 3 + "6", "Mole")
    assert all(words in fox.text for words in ("(●) Campaign", "Edition", "Clock", "Watchers", "Create the game"))
    await fox.press(UP * 6 + RIGHT + UP + RIGHT * 2, "3 days")
    await fox.press(ENTER, "Press s to start")
    assert MARKUP in fox.text
    assert fox.text.count("AI plays it") == 4
    room = await served.tables.open(1)
    assert room.setup.chosen_options == {
        "months": 12,
        "two_dice": True,
        "season": 3,
        "twists": True,
        "month_turns": True,
    }
    assert (room.hosting.by_post, room.hosting.clock_days, room.hosting.watchers_talk) == (True, 3, False)


async def test_the_creator_switches_and_renames_a_table_and_its_rules_stay(served):
    room = await served.table(timer=60)
    options = room.setup.options
    owl, fox = await served.at_table("Owl"), await served.at_table("Fox")
    await owl.shows("s left")
    await fox.press("k", "e Terms")
    await fox.press("e", "Clock for days")
    await fox.press(MARKUP + DOWN + RIGHT + DOWN + RIGHT + DOWN + RIGHT + ENTER, "by post, 1 day a sitting")
    await owl.shows("so you can leave")
    await eventually(lambda: "s left" not in owl.text)  # the title bar is drawn a frame after the rest
    assert (room.title, room.hosting.timer, room.setup.options) == (MARKUP, 120, options)


async def test_signing_in_lands_at_the_longest_wait_and_one_key_goes_round_the_rest(served):
    first = await served.table(by_post=True)
    await served.table(seats=("Owl", "Fox"), by_post=True)
    third = await served.table(by_post=True)
    fox = await signs_in(served, "Fox", "Fox · ")
    assert first.is_here(served.ids["Fox"])
    fox.send("f")
    await eventually(lambda: third.table.present and not first.table.present)
    await fox.press(ESC, "Back to the game")
    await fox.press("q", "f Next table")
    fox.send("f")
    await eventually(lambda: first.table.present)


async def test_the_lobby_and_the_table_say_how_long_and_neither_ticks(served, pass_time):
    room = await served.table(by_post=True, clock_days=3, timer=30)
    await eventually(lambda: room.hosting.sitting and room.hosting.sitting.counted_from is not None)
    pass_time(2 * DAY + 5 * 3600 + 1800)
    room.say(served.ids["Fox"], "Soon")
    in_lobby = await signs_in(served, "Owl", "waiting for Fox for 2 days · 18 hours left")
    await in_lobby.shows("✉ 1 unread")
    room.mark_chat_read(served.ids["Owl"])
    at_table = await served.at_table("Owl")
    await at_table.shows("Waiting for Fox, for 2 days so far (18 hours left)")
    await at_table.press("n", "You have nudged Fox")
    await at_table.press("n", "nudged in the last day")
    await in_lobby.until(lambda: "unread" not in in_lobby.text)

    await asyncio.sleep(0.5)  # for the lobby's last refresh
    sent = len(in_lobby.raw), len(at_table.raw)
    pass_time(600)
    await served.tables.look_at_clocks()
    await asyncio.sleep(1.1)  # a live timer would have ticked
    assert (len(in_lobby.raw), len(at_table.raw)) == sent

    await served.tables.set_holiday(served.ids["Fox"], 5)
    for client in (in_lobby, at_table):
        await client.shows("on holiday until")


async def test_the_lobby_tells_of_a_paused_table_and_of_who_won_a_finished_one(served):
    await served.table(by_post=True, clock_days=1, paused=True)
    await served.table(history=played_on(history_of("payout")))
    owl = await served.lobby("Owl")
    await owl.shows("waiting for Fox · paused")
    assert "Won by " in owl.text


async def test_the_lobby_names_the_players_where_it_would_cut_the_leaders_score(served):
    setup = setup_of("payday", ["human"] * 2, seed=3, names=["Wilhelmina", "Bartholomew"], month_turns=True)
    history = played_on(History(setup), lambda history: history.game.turn == 1)
    await served.table(history=history, by_post=True, clock_days=3)
    hare = await served.lobby("Hare")
    await hare.shows("Wilhelmina, Bartholomew waiting for Bartholomew · 3 days left")


async def test_an_invitation_by_name_is_put_before_the_guest_at_sign_in(served):
    guest = "[/][b]$x 狐"
    served.enrol(guest)
    room = await served.table(seats=("Fox", None), started=False, by_post=True, private=True)
    await terms.rename(room, served.ids["Fox"], MARKUP)
    fox = await served.lobby("Fox")
    await fox.press(ENTER, "i Invite")
    await fox.press("i", "will be kept for them")
    await fox.press("Nobody" + ENTER, "no player called")
    await fox.press("\x15" + guest + ENTER, "Kept for [/][b]$x")
    await fox.press("s", "has not answered yet")
    await fox.press("n", "Kept for")

    owl = await signs_in(served, guest, f"Fox invites you to “{MARKUP}”")
    await owl.press(ENTER, "Press a to answer")
    assert room.hosting.is_invited(served.ids[guest]), "a stray Enter answers nothing"
    await owl.press(ESC, "INVITED")
    await owl.press("f", "Accept, and sit down")
    await owl.press("y", "Fox will start the game")
    await fox.shows("Held by [/][b]$x")
    await fox.press(ESC, "START IT")
    await signs_in(served, "Fox", "Everyone is seated. Press s")


async def test_a_declined_invitation_leaves_the_guests_lobby_and_the_creator_hears(served):
    room = await served.table(seats=("Fox", None), started=False, private=True)
    served.enrol("Owl")
    await invitations.invite(room, served.ids["Fox"], 1, "Owl")
    owl = await signs_in(served, "Owl", "Decline")
    await owl.press("n", "No tables yet")
    fox = await served.lobby("Fox")
    await fox.press(ENTER, "Owl has declined")


async def test_a_seat_is_given_up_and_asked_for_and_the_creator_is_asked_on_arriving(served):
    mole = served.enrol("Mole")
    room = await served.table(seats=("Fox", "Owl"), by_post=True)
    owl = await served.at_table("Owl")
    await owl.press("k", "g Give up")
    await owl.press("g", "need Fox's yes")
    await owl.press("y", "Anyone can ask for it")
    stranger = "[/][b]x"
    asker = await served.lobby(stranger)
    await asker.press(ENTER, "To ask for a place")
    await asker.press(ENTER, "Fox will decide")
    await seating.claim(room, mole, 1)

    fox = await signs_in(served, "Fox", f"Yes, let {stranger} play")
    await fox.press("n", "Yes, let Mole play")
    await asker.shows("Fox has said no")
    await fox.press(ENTER, "Mole asks for a seat. Press k")
    await fox.until(lambda: "Decide later" not in fox.text)
    await fox.press("k", "Yes, let Mole play")
    await fox.press("y", "Held by Mole")


async def test_a_rematch_is_put_before_an_absent_player_and_starts_with_their_yes(served):
    room = await served.table(history=played_on(history_of("payout")), by_post=True)
    again = await served.tables.rematch(room, served.ids["Fox"])
    owl = await signs_in(served, "Owl", "Accept, and sit down")
    await owl.shows("Fox invites you to a rematch")
    assert not again.hosting.started
    await owl.press("y", "Owl · ")


async def test_chat_before_the_start_counts_as_read_only_once_it_has_all_been_shown(served):
    room = await served.table(started=False)
    for words in (MARKUP, "two", "three", "four"):
        room.say(served.ids["Fox"], words)
    owl = await signs_in(served, "Owl", "4 unread")
    await owl.press(ENTER, "Press c to read it all")
    assert len(room.unread_chat(served.ids["Owl"])) == 4
    await owl.press("c", f"Fox: {MARKUP}")
    await owl.press(ESC, "Held by Fox")
    room.say(served.ids["Fox"], "five")
    await owl.until(lambda: not room.unread_chat(served.ids["Owl"]))
