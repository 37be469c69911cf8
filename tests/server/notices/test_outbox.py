import asyncio
import re
from datetime import UTC, datetime

import pytest

from paytable.core.errors import BadSetup
from paytable.core.table.store import StoreError
from paytable.saves.notices import Outbox, QuietHours
from paytable.server.limits import Refused
from paytable.server.notices.courier import RETRY_SECONDS
from paytable.server.notices.ntfy import Ntfy
from paytable.server.notices.quiet_hours import find_zone, is_quiet
from paytable.server.notices.smtp import Smtp
from paytable.server.notices.wording import KINDS
from paytable.server.tables import invitations, seating
from tests.games import history_of, played_on
from tests.server.clients import eventually
from tests.server.notices.conftest import NOON, WAY_IN

pytestmark = pytest.mark.notices

HOUR, DAY = 3600, 86400
TURN, REMINDER = "Your turn at Den", "Still your turn at Den"


def begin(office, key="1"):
    office.post.turn_began(office.fox.id, office.table, "Den", key)


async def test_a_turn_is_told_once_and_recalled_once_even_across_restarts(office, mail):
    for wait, expected in [(0, [TURN]), (0, []), (DAY - 1, []), (1, [REMINDER]), (9 * DAY, [])]:
        begin(office)
        begin(office)
        await office.after(wait)
        assert mail.subjects() == expected
        await office.restart()
    begin(office, "2")
    await office.after()
    assert mail.subjects() == [TURN]


@pytest.mark.parametrize("off", [None, *KINDS])
async def test_each_kind_names_the_table_and_the_way_in_and_can_be_switched_off(office, mail, off):
    if off:
        await office.subscriber().switch(off, on=False)
    begin(office)
    for kind in ("nudge", "invited", "seat_lost", "stalled"):
        await office.tell(kind)
    await office.after()
    await office.after(DAY)
    await office.tell("result", "Owl wins.")
    await office.after()
    subjects = {
        "turn": TURN,
        "nudge": "Owl nudges you at Den",
        "invited": "Owl invites you to Den",
        "seat_lost": "You no longer have a seat at Den",
        "stalled": "You are needed at Den",
        "reminder": REMINDER,
        "result": "The game is over at Den",
    }
    assert all("Den" in each.get_content() and WAY_IN in each.get_content() for each in mail.received)
    assert mail.subjects() == [subject for kind, subject in subjects.items() if kind != off]


async def test_nothing_is_sent_about_a_turn_that_has_been_played(office, mail):
    mail.refusal = "451 later"
    begin(office)
    await office.tell("nudge")
    await office.after()
    await office.restart()
    mail.refusal = None
    office.post.turn_ended(office.table)
    await office.after(HOUR)
    assert mail.subjects() == []
    begin(office, "2")
    await office.after()
    office.post.turn_began(office.owl.id, office.table, "Den", "3")
    await office.after(2 * DAY)
    assert mail.subjects() == [TURN]


async def test_a_turn_that_is_played_while_other_notices_go_out_is_not_sent(office, mail):
    async def play():
        office.post.turn_ended(office.table)

    office.post.turn_began(office.fox.id, office.other_table, "Barn", "1")
    office.now += 1
    begin(office)
    mail.before_accepting = play
    await office.after()
    assert mail.subjects() == ["Your turn at Barn"]


async def test_a_turn_that_begins_while_the_last_is_being_sent_is_told_too(office, mail):
    async def play():
        begin(office, "2")
        await office.storage.do(int)  # by now the new row has the old one's ID

    begin(office)
    mail.before_accepting = play
    await office.after()
    await office.after()
    assert mail.subjects() == [TURN, TURN]


async def test_a_turn_played_while_no_service_was_named_is_not_recalled_later(office, mail):
    begin(office)
    await office.after()
    senders, office.senders = office.senders, {}
    await office.restart()
    office.post.turn_began(office.owl.id, office.table, "Den", "2")
    office.senders = senders
    await office.restart()
    await office.after(2 * DAY)
    assert mail.subjects() == [TURN]


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        ("invited", {"invitations": ()}),
        ("invited", {"closed": True}),
        ("stalled", {"stall_told": False}),
        ("turn", {"closed": True}),
    ],
)
async def test_what_is_no_longer_true_of_a_table_is_not_sent(office, mail, kind, change):
    for table, title in [(office.table, "Den"), (office.other_table, "Barn")]:
        await office.tell(kind, table=table, title=title)
    office.amend(**change)
    await office.after()
    assert [subject.split()[-1] for subject in mail.subjects()] == ["Barn"]


async def test_a_failing_service_and_a_restart_lose_nothing(office, mail):
    mail.refusal = "451 later"
    begin(office)
    await office.after()
    await office.after(RETRY_SECONDS[0] - 1)
    assert mail.attempts == 1
    await office.tell("invited", table=office.other_table, title="Barn")
    await office.restart()
    mail.refusal = None
    await office.after(1)
    assert mail.subjects() == ["Owl invites you to Barn", TURN]


@pytest.mark.parametrize("change", ["invite", "decline", "fill", "give up", "reopen", "close", "rematch"])
async def test_a_change_at_a_table_is_saved_with_its_notice_or_not_at_all(host, mail, change):
    await host.start(senders={"email": Smtp.at(mail.url, "", {})})
    fox, owl, hare = map(host.enrol, ("Fox", "Owl", "Hare"))
    gathering = await host.table(seats=("Fox", None), started=False)
    playing = await host.table(history=played_on(history_of("payout"), lambda history: history.steps))
    finished = await host.table(history=played_on(history_of("payout")), result_told=True)
    if change == "decline":
        await invitations.invite(gathering, fox, 1, "Hare")
    make = {
        "invite": lambda: invitations.invite(gathering, fox, 1, "Hare"),
        "decline": lambda: invitations.decline(gathering, hare),
        "fill": lambda: seating.claim(gathering, hare, 1),
        "give up": lambda: seating.reopen(playing, owl, 1),
        "reopen": lambda: seating.reopen(playing, fox, 1),
        "close": lambda: seating.close(playing, fox),
        "rematch": lambda: host.tables.rematch(finished, fox),
    }[change]
    storage = host.server.storage

    def stored():
        tables = (storage.tables.hosting(table) for (table,) in storage.database.rows("SELECT game_id FROM hosted"))
        return [(each.holders, each.invitations, each.closed) for each in tables]

    with storage.database.writing() as db:
        db.execute(
            "CREATE TRIGGER crash BEFORE INSERT ON outbox WHEN NEW.kind != 'turn' BEGIN SELECT RAISE(ABORT, 'no'); END"
        )
    before = stored()
    with pytest.raises(StoreError):
        await make()
    assert stored() == before


async def test_retries_end(office, mail, caplog):
    mail.refusal = "451 fox@den.example must wait"
    await office.tell("result", "Owl wins.")
    for _ in range(15):
        await office.after(DAY)
    assert mail.attempts == 11
    assert office.sql("SELECT * FROM outbox") == []
    assert caplog.text.count("is given up: the mail server answered 451") == 1
    assert "fox@" not in caplog.text


async def test_what_the_disk_refuses_is_stored_later(office, mail, monkeypatch):
    def full(*_):
        raise StoreError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(office.storage.database, "writing", full)
        begin(office)
        with pytest.raises(StoreError):
            await office.after()
    await office.after()
    assert mail.subjects() == [TURN]


async def test_a_service_that_hangs_holds_up_neither_the_other_nor_stopping(office, mail):
    callers = []
    async with await asyncio.start_server(lambda _, writer: callers.append(writer), "127.0.0.1", 0) as silent:
        office.senders = {"push": Ntfy(f"http://127.0.0.1:{silent.sockets[0].getsockname()[1]}")} | office.senders
        await office.restart()
        await office.subscriber().new_topic()
        office.post.start(WAY_IN)
        begin(office)
        await eventually(lambda: callers and office.sql("SELECT * FROM outbox WHERE kind = 'reminder'"))
        await office.restart()
        callers[0].close()
    assert mail.subjects() == [TURN]
    assert [due.attempts for due in Outbox(office.storage.database).due("push", office.now)] == [0]


@pytest.mark.parametrize("column", ["banned", "removed"])
async def test_banned_and_removed_players_get_nothing(office, mail, column):
    begin(office)
    office.sql(f"UPDATE accounts SET {column} = 1")
    await office.tell("seat_lost")
    await office.after()
    await office.after(DAY)
    with pytest.raises(Refused):
        await office.subscriber().send_test("email")
    assert mail.attempts == 0


async def test_garbled_rows_and_unknown_tables_hold_up_nothing(office, mail):
    await office.tell("invited", table=999)
    await office.tell("invited", account=999)
    await office.tell("invited", account=office.owl.id)
    office.sql("UPDATE accounts SET notices = '[' WHERE id = ?", office.owl.id)
    for kind, payload in [("turn", "{"), ("unheard of", '{"title": "Den"}')]:
        office.sql("INSERT INTO outbox VALUES (NULL, ?, ?, ?, 'email', ?, 0, 0)", 1, office.table, kind, payload)
    begin(office)
    await office.after()
    assert mail.subjects() == [TURN]


async def test_notices_wait_out_quiet_hours_and_the_reminder_counts_from_then(office, mail):
    await office.subscriber().set_quiet_hours("tokyo", 20, 7)  # where it is 21:00
    begin(office)
    for wait, expected in [(0, []), (10 * HOUR - 1, []), (1, [TURN]), (DAY - 1, []), (1, [REMINDER])]:
        await office.after(wait)
        assert mail.subjects() == expected


async def test_nobody_is_chased_on_holiday(office, mail):
    office.sql("UPDATE accounts SET holiday_until = ?", NOON + 5 * DAY)
    begin(office)
    for wait, expected in [(0, [TURN]), (4 * DAY, []), (DAY, [REMINDER])]:
        await office.after(wait)
        assert mail.subjects() == expected


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("new york", "America/New_York"),
        ("europe/berlin", "Europe/Berlin"),
        ("UTC", "UTC"),
        ("gmt+2", "UTC+02:00"),
        ("UTC-03:30", "UTC-03:30"),
        ("17:33", "UTC+05:30"),
        ("3:58", "UTC-08:00"),
        ("12:01", "UTC"),
    ],
)
def test_a_time_zone_can_be_given_in_several_ways(typed, zone):
    assert find_zone(typed, NOON) == zone
    assert find_zone(zone, NOON) == zone


@pytest.mark.parametrize("typed", ["Atlantis", "25:00", "UTC+99", "../UTC", "Europe"])
def test_an_unknown_time_zone_is_refused(typed):
    with pytest.raises(BadSetup, match=re.escape(f"no time zone is called {typed!r}")):
        find_zone(typed, NOON)


@pytest.mark.parametrize(
    ("quiet", "month", "hours"),
    [
        (QuietHours("Europe/Berlin", 23, 2), 1, [0, 22, 23]),
        (QuietHours("Europe/Berlin", 23, 2), 7, [21, 22, 23]),
        (QuietHours("UTC-08:00", 1, 3), 7, [9, 10]),
        (QuietHours("Gone/Away", 1, 3), 7, [1, 2]),
    ],
)
def test_quiet_hours_follow_the_players_clock(quiet, month, hours):
    times = [datetime(2030, month, 15, hour, tzinfo=UTC) for hour in range(24)]
    assert [time.hour for time in times if is_quiet(quiet, time.timestamp())] == hours
