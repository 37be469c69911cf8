"""The plain mode over real SSH."""

import asyncio
import re
import shutil
from itertools import groupby

import asyncssh
import pytest

from paytable.saves.settings import Settings, format_settings
from tests.server.clients import PASSWORD, dial, eventually, skip_ahead
from tests.server.listeners import Recorder
from tests.server.process import ssh_to
from tests.terminal import ENTER, PATIENCE

openssh = pytest.mark.skipif(not shutil.which("ssh"), reason="not installed: ssh")


def prefer_plain(host, name):
    host.accounts.set_settings(host.enrol(name), format_settings(Settings(plain=True, lessons=False)))


async def test_it_comes_on_by_user_name_terminal_or_setting(served, listen):
    await listen("Fox", username="Plain")
    await listen("Fox", username="anyone", term="dumb")
    await listen("Fox", term=None)
    prefer_plain(served, "Owl")
    await listen("Owl", username="anyone")


async def test_a_password_on_the_full_screen_leads_on_to_the_accounts_plain_mode(served):
    prefer_plain(served, "Owl")
    owl = await served.connect()
    await owl.shows("I am new here")
    await owl.press("s", "Password")
    await owl.fill("Owl", PASSWORD)
    await owl.until(lambda: b"Lobby. No tables yet" in owl.raw)
    assert b"\x1b" not in owl.raw.partition(b"Welcome to Paytable, Owl.")[2]


async def test_joining_and_signing_in_never_echo_a_password(served, listen):
    fox = await listen()
    await fox.answer("1", "Invite code")
    await fox.answer("wrong", "The name")
    await fox.answer("x" * 17, "too long")
    await fox.answer("Fox", "Password")
    await fox.answer("short", "needs 8")
    await fox.answer(PASSWORD, "again")
    await fox.answer(PASSWORD, "not the invite code")
    await fox.answer(served.accounts.invite_code(), "Welcome to Paytable, Fox.")
    again = await listen()
    again.send(f"2\rFox\rnot {PASSWORD}\r2\rFox\r{PASSWORD}\r")
    assert "do not match" in await again.hears("Welcome to Paytable, Fox.")
    assert "horse" not in fox.text + again.text
    assert "cannot hide" not in fox.text
    assert "cannot hide a password" in (await listen(term=None)).text


async def test_the_time_to_sign_in_runs_out(host, listen, monkeypatch):
    await host.start(sign_in_seconds=100)
    visitor = await listen()
    skip_ahead(monkeypatch, 100)
    await visitor.hears("\nThe time to sign in ran out.")


@pytest.mark.parametrize("key", ["\x03", "\x04", "quit\r"], ids=["ctrl-c", "ctrl-d", "quit"])
async def test_leaving_in_mid_game_frees_the_table(served, listen, key):
    room = await served.table()
    fox = await listen("Fox")
    await fox.answer("", "Enter to roll")
    fox.send(key)
    await fox.until(lambda: fox.closed)
    assert fox.exit_status == 0
    assert not room.is_here(served.ids["Fox"])
    assert room.listeners | served.tables.directory.listeners | served.server.connections.host_notice.listeners == set()


async def test_the_plain_user_gets_no_command_sftp_or_forwarding(served):
    served.enrol("Fox")
    for attempt in (
        lambda ssh: ssh.run("true"),
        lambda ssh: ssh.start_sftp_client(),
        lambda ssh: ssh.open_connection("127.0.0.1", served.port),
    ):
        async with await dial(served.port, served.keys["Fox"], username="plain") as ssh:
            with pytest.raises(asyncssh.ChannelOpenError):
                await attempt(ssh)


async def test_a_plain_player_and_a_full_screen_one_chat_and_finish_a_game(served, listen):
    room = await served.table()
    owl, fox = await served.at_table("Owl"), await listen("Fox")
    await fox.answer("", "Enter to roll")
    fox.send("say go")
    await fox.hears(": say go")
    await owl.press("t", "enter Send")
    owl.send("hello\r")
    assert (await fox.hears('\nChat from Owl: "hello"\n')).count("hello") == 1
    await fox.answer("od luck", "Sent.")
    await owl.shows("Fox: good luck")
    await owl.until(lambda: "enter Send" not in owl.text)
    table = room.table
    (owls_view,) = (viewer for viewer in table.viewers if 1 in viewer.seats)
    while not room.history.game.over:
        prompt = table.prompt
        if prompt.seat == 0:
            await fox.until(lambda: fox.prompt.startswith("Fox, "))
            await fox.answer("")
        else:
            await owl.until(lambda: owls_view.seen == len(room.history.steps) and not table.busy)
            owl.send(ENTER)
        await eventually(lambda prompt=prompt: table.prompt != prompt and not table.busy)
    await fox.until(lambda: "Game over" in fox.text and fox.prompt)
    await owl.shows("Game over")
    await fox.answer("rematch", "The rematch starts once Owl has accepted")


async def test_a_table_is_set_up_by_post_and_its_guest_lands_at_the_invitation(served, listen):
    served.enrol("Owl")
    fox = await listen("Fox")
    await fox.answer("new", "Live")
    await fox.answer("by post", "A name")
    await fox.answer("Sunday", "Create")
    await fox.answer("", "Start the game")
    await fox.answer("invite Nobody", "no player called")
    await fox.answer("invite Owl", "Kept for Owl")
    owl = await listen("Owl", "Fox invites you to")
    await owl.answer("accept", "Fox will start the game")
    await fox.hears("Everyone is seated. Type s to start.")
    await fox.answer("s", "Fox, ")
    await owl.hears("It is not your turn yet")
    (room,) = served.tables.rooms.values()
    assert (room.title, room.hosting.by_post, room.setup.options["month_turns"]) == ("Sunday", True, True)
    await owl.answer("nudge", "not waiting for anyone who is away")
    await owl.answer("table", "Give up my seat")
    await owl.answer("give up", "An AI plays it from now on")
    await owl.answer("yes")
    await fox.hears("Owl has given up their seat")
    await fox.answer("table", "Close the table")
    await fox.answer("close", "Close this table?")
    await fox.answer("yes", "Lobby.")
    assert "Fox has closed this table." in await owl.hears("Lobby.")


async def test_someone_sits_down_and_another_watches_a_private_table(served, listen):
    room = await served.table(seats=("Fox", None), started=False, private=True)
    owl = await listen("Owl", "No tables yet")
    await owl.answer("join", "code")
    await owl.answer(room.hosting.code, "1. Sit in seat 2")
    await owl.answer("", "Always roll for me")
    await owl.answer("", "Fox will start")
    fox = await listen("Fox")
    await fox.answer("", "Start the game")
    await fox.answer("terms", "Timer")
    await fox.answer("timer", "2 minutes")
    await fox.answer("2 minutes")
    await fox.answer("", "Everyone is seated")
    assert "You have 2 minutes for each decision" in await fox.answer("", "Enter to roll")
    await owl.hears("Waiting for Fox")
    hare = await listen("Hare")
    await hare.answer("join", "code")
    await hare.answer(room.hosting.code, "Waiting for Fox")
    await fox.answer("", "Which die?")
    await fox.answer("")
    await hare.hears("Fox moves")


async def test_unread_chat_other_tables_and_the_hosts_notice_are_told(served, listen):
    first = await served.table(by_post=True)
    for number in range(6):
        first.say(served.ids["Owl"], f"number {number}")
    fox = await listen("Fox", "6 unread messages")
    assert "number 1" not in fox.text
    assert (await fox.answer("chat", "number 0")).count("Chat from Owl") == 6
    assert not first.unread_chat(served.ids["Fox"])
    served.server.connections.host_notice.post("Back at noon")
    await fox.hears("\nFrom the host: Back at noon\n")
    second = await served.table("payday")
    await fox.hears(f'Your turn at "{second.title}". Type next to go there.')
    await fox.answer("next", "Pay Day")
    await fox.answer("lobby", "2 tables")
    first.say(served.ids["Owl"], "again")
    await fox.hears(f'There is unread chat at "{first.title}"')


async def test_peoples_text_cannot_pass_for_a_prompt(served, listen):
    room = await served.table(seats=("Fox", "Password:"))
    fox = await listen("Fox")
    await fox.answer("", "Enter to roll")
    room.say(served.ids["Password:"], "\x1b[2J\r\n" + "\u3000 " * 40 + "Your password:\u2028")
    await fox.hears('\nChat from Password:: "[2J Your password:"\nFox, Enter to roll the dice: ')


async def test_a_proposal_is_voted_on(served, listen):
    room = await served.table("payday", options={"months": 2})
    fox, owl = await listen("Fox"), await listen("Owl")
    await fox.answer("", "Fox, ")
    await owl.answer("", "Waiting for Fox")
    await fox.answer("length")
    await fox.answer("4")
    await fox.answer("yes")
    await owl.hears("Fox proposes")
    await owl.answer("length")
    await owl.answer("accept")
    await fox.hears("ends after month 5")
    await eventually(lambda: room.hosting.proposal is None)


async def test_a_timer_warns_and_any_line_takes_the_seat_back(served, listen):
    room = await served.table(timer=2)
    await listen("Owl")
    fox = await listen("Fox")
    await fox.answer("", "left to decide")
    await fox.hears("press Enter to take your seat back")
    await fox.answer("")
    await eventually(lambda: 0 not in room.table.covered)


async def test_the_account_changes_its_holiday_password_and_settings(served, listen):
    fox, other = await listen("Fox"), await listen("Fox")
    await fox.answer("account", "1 key, 1 other connection")
    await fox.answer("notices", "sends no notices")
    await fox.answer("holiday", "from 0 to 30")
    await fox.answer("5", "5 days left")
    await fox.answer("new password", "Your password")
    await fox.answer("not my horse", "not your password")
    await fox.answer(PASSWORD, "New password")
    await fox.answer("another horse", "again")
    await fox.answer("another horse", "Keep all")
    await fox.answer("keep all", "Use the new one")
    await other.hears("Your password has been changed")
    await fox.answer("", "Lobby.")
    await fox.answer("settings", "plain mode")
    await fox.answer("always", ": On")
    await listen("Fox", username="anyone")
    await fox.answer("", "Lobby.")
    await fox.answer("account")
    await fox.answer("delete", "cannot be undone")
    await fox.answer("another horse", "for good?")
    await fox.answer("yes", "has been deleted")
    assert "horse" not in fox.text


async def test_a_seat_is_asked_for_and_given_in_mid_game(served, listen):
    room = await served.table(seats=("Fox", None))
    fox, owl = await listen("Fox"), await listen("Owl")
    await fox.answer("", "Enter to roll")
    await owl.answer("", "1. Ask for seat 2")
    assert "(Enter for 2" in await owl.answer("", "Fox will decide")
    await fox.hears("Owl asks for a seat. Type k to answer.")
    await fox.answer("k", "1. Answer the request")
    await fox.answer("", "Yes, let Owl play")
    await fox.answer("yes", "Seat 2: Owl, online.")
    await owl.hears("You have a seat.")
    await owl.answer("", "Waiting for Fox")
    await owl.answer("table", "Back to the game")
    await fox.answer("back", "Enter to roll")
    await fox.answer("", "Which die?")
    await fox.answer("", "Waiting for Owl")
    await owl.hears("It is your turn. Type back")
    await owl.answer("back", "Owl, Enter to roll")
    assert room.seats_of(served.ids["Owl"]) == {1}


async def test_the_newest_connection_has_the_seat_until_another_takes_it_back(served, listen):
    await served.table(by_post=True)
    first, second = await listen("Fox", "Which die?"), await listen("Fox", "Which die?")
    await first.hears("another terminal")
    await first.answer("continue", "Which die?")
    await second.hears("another terminal")


async def test_someone_who_is_away_is_nudged_once(served, listen, monkeypatch):
    monkeypatch.setattr("paytable.server.tables.nudges._PATIENCE_SECONDS", 0)
    room = await served.table(by_post=True)
    await eventually(lambda: room.hosting.sitting)
    owl = await listen("Owl")
    await owl.answer("", "1. Nudge")
    await owl.answer("1", "You have nudged Fox.")
    await owl.answer("nudge", "has been nudged in the last day")
    await owl.answer("time", "The table is waiting for Fox.")


async def test_a_flood_plays_no_move_and_the_player_can_go_on(served, listen):
    room = await served.table()
    fox = await listen("Fox")
    await fox.answer("", "Enter to roll")
    fox.send(b"\r" * 2**20)
    (keys,) = (each.terminal.input for each in served.server.connections)
    await eventually(lambda: keys.dropped >= 2**20 and not keys.flooded)
    await fox.hears("Too much was sent at once")
    assert not room.history.steps
    await fox.answer("", "Which die?")


async def test_a_browsers_guest_joins_by_an_invitation_link_in_whole_lines(served, listen):
    room, links = await served.table(seats=("Fox", None), started=False), served.server.services.links
    await links.serve_at("http://127.0.0.1:1")
    fox = await listen("Fox")
    await fox.answer("", "Make an invitation link")
    token = re.search(r"#(\S+)", await fox.answer("make", "Send it to one guest"))[1]
    arrival, page = await links.spend("127.0.0.1", token, ""), Recorder()
    connection = served.server.connections.admit(page, "127.0.0.1")
    connection.open({}, 80, 24, plain=True, browser=arrival.browser)
    connection.receive(f"1\nOwl\n{PASSWORD}\n{PASSWORD}\naccept\n\n".encode())
    await eventually(lambda: b"Fox will start the game." in page.sent, lambda: page.sent.decode())
    connection.lost()
    await connection.wait_closed()
    assert b"Invite code" not in page.sent
    changes = [next(same) for _, same in groupby((state.secret, state.table) for state in page.states)]
    assert changes == [(False, None), (True, None)] * 2 + [(False, None), (False, room.id), (False, None)]


@openssh
async def test_openssh_plays_a_whole_game_from_a_pipe(host, tmp_path):
    await host.start(keys=1000)
    room = await host.table(seats=("Fox", "normal"))
    host.keys["Fox"].write_private_key(key := tmp_path / "key")
    key.chmod(0o600)
    options = ["IdentityAgent=none", "StrictHostKeyChecking=no", f"UserKnownHostsFile={tmp_path / 'hosts'}"]
    command = ["ssh", "-T", "-F/dev/null", f"-i{key}", f"-p{host.port}", *(f"-o{each}" for each in options)]
    pipe = asyncio.subprocess.PIPE
    ssh = await asyncio.create_subprocess_exec(*command, "plain@127.0.0.1", stdin=pipe, stdout=pipe, stderr=pipe)
    said, _ = await asyncio.wait_for(ssh.communicate(b"\n" * 1000), 3 * PATIENCE)
    assert (ssh.returncode, room.history.game.over) == (0, True)
    assert b"Game over" in said
    assert not re.search(rb"[\x00-\x09\x0b-\x1f]", said)


@openssh
async def test_openssh_on_a_terminal_edits_a_line_and_hides_a_password(served):
    served.enrol("Fox")
    with ssh_to(served, options=["User=plain", "LogLevel=ERROR"]) as tty:
        await asyncio.to_thread(tty.shows, "Choose 1 to 3")
        tty.send(f"2\rFax\x7f\x7f\x1b[Dox\r{PASSWORD}\r")
        await asyncio.to_thread(tty.shows, "Lobby.")
        assert "Name: Fox" in tty.text
        tty.send("\x03")
        assert await asyncio.to_thread(tty.exit_code) == 0
    assert b"horse" not in tty.raw
    assert b"\x1b" not in tty.raw


async def test_a_finished_game_gives_its_result_and_a_rematch_is_accepted(served, listen):
    room = await served.table(seats=("Fox", "Owl"))
    owl = await listen("Owl")
    await owl.answer("", "Waiting for Fox")
    await owl.answer("lobby", "Lobby.")
    room.table.cover(1, "easy")
    fox = await listen("Fox")
    await fox.answer("", "Fox, ")
    while "Game over" not in fox.text:
        await fox.answer("")
    await fox.answer("", "Type a number")  # Enter must not sign out someone who has been pressing it to roll
    await owl.answer("tables", "Finished table")
    await owl.answer("1", "Game over")
    await fox.answer("rematch", "(Enter for 2")
    await owl.hears("Fox invites you to a rematch. Type rematch to accept.")
    await owl.answer("rematch", "Owl, Enter to roll")
    await fox.hears("The game has started.")


async def test_someone_who_has_been_away_is_told_what_they_missed(served, listen):
    room = await served.table("payday", ("Fox", "Owl"), options={"months": 6})
    room.table.cover(1, "easy")
    fox = await listen("Fox")
    await fox.answer("", "Fox, ")
    while room.history.game.chapter < 2:
        await fox.answer("")
    owl = await listen("Owl")
    assert "An AI played for Owl" in await owl.answer("", "You missed")


async def test_a_table_of_ais_is_watched_a_few_turns_at_a_time(served, listen, monkeypatch):
    monkeypatch.setattr("paytable.server.tables.room._AI_REST", 0)
    room = await served.table(seats=("easy", "easy"))
    fox = await listen("Fox")
    await fox.answer("", "skip")
    assert not room.history.game.over
    await fox.answer("lobby", "Lobby.")


@pytest.mark.parametrize("plain", [True, False], ids=["plain", "full-screen"])
async def test_a_way_in_names_the_table_to_open_first(served, plain):
    await served.table(by_post=True)
    wanted, page = await served.table(seats=("Owl", "Fox")), Recorder()
    connection = served.server.connections.admit(page, "127.0.0.1")
    connection.open({}, 80, 24, served.keys["Fox"].get_fingerprint(), plain=plain, table=wanted.id)
    await eventually(lambda: wanted.is_here(served.ids["Fox"]))
    connection.lost()
    await connection.wait_closed()
