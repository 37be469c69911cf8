import base64

import pytest

from paytable.core.errors import BadSetup
from paytable.server import limits
from paytable.server.limits import Refused
from paytable.server.notices.ntfy import Ntfy

pytestmark = pytest.mark.notices


async def tell(office, account):
    await office.tell("invited", "Hen", account=account.id)
    await office.after()


async def test_notices_go_only_to_an_address_that_has_been_confirmed(office, mail):
    await office.subscriber().ask_for_email("fox@wood.example")
    code = mail.code()
    with pytest.raises(Refused, match="not the code"):
        await office.subscriber().confirm_email("AAAA-AAAA")
    await tell(office, office.fox)
    await office.restart()
    await office.subscriber().confirm_email(code.lower())
    await tell(office, office.fox)
    await office.subscriber().turn_off("email")
    await tell(office, office.fox)
    assert [each.recipients for each in mail.received] == [["fox@den.example"], ["fox@wood.example"]]


async def test_a_code_is_for_one_player_and_one_address_and_runs_out(office, mail):
    owl = office.subscriber(office.owl)
    await owl.ask_for_email("owl@barn.example")
    first = mail.code()
    await owl.ask_for_email("hen@barn.example")
    second = mail.code()
    for subscriber, code in [(owl, first), (office.subscriber(), second)]:
        with pytest.raises(Refused):
            await subscriber.confirm_email(code)
    office.now += 3600
    with pytest.raises(Refused, match="run out"):
        await owl.confirm_email(second)
    assert owl.channels == []


async def test_a_code_cannot_be_guessed_at_for_long(office, mail):
    owl = office.subscriber(office.owl)
    await owl.ask_for_email("owl@barn.example")
    for _ in range(10):
        with pytest.raises(Refused, match="not the code"):
            await owl.confirm_email("AAAA-AAAA")
    with pytest.raises(Refused, match="too many"):
        await owl.confirm_email(mail.code())


async def test_codes_are_limited_for_each_player_and_each_address(office, mail):
    fox, owl = office.subscriber(), office.subscriber(office.owl)
    for spelling in ("hen@barn.example", "H.en@Barn.example", "hen+1@barn.example"):
        await owl.ask_for_email(spelling)
    for subscriber, address in [(owl, "owl@barn.example"), (fox, "hen+2@barn.example")]:
        with pytest.raises(Refused, match="in an hour"):
            await subscriber.ask_for_email(address)
    await fox.ask_for_email("fox@wood.example")
    assert mail.attempts == 4


async def test_codes_are_limited_in_a_day(office, mail, monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: office.now)
    owl = office.subscriber(office.owl)
    for _ in range(10):
        office.now += 3601
        await owl.ask_for_email("owl@barn.example")
    with pytest.raises(Refused, match="tomorrow"):
        await owl.ask_for_email("owl@barn.example")


async def test_only_a_plain_address_is_taken(office, mail):
    odd = ["", "fox", "fox@localhost", "a@b.example,c@d.example", "a@b.example\r\nBcc: c@d.example", "a@b.example\n"]
    odd += ["Fox <a@b.example>", "a%b@c.example", "a@[127.0.0.1]", "ф@b.example", "-a@b.example", "a@" + "b." * 200]
    for address in odd:
        with pytest.raises(BadSetup, match="is not an email address"):
            await office.subscriber().ask_for_email(address)
    assert mail.attempts == 0


async def test_tests_are_limited_and_a_failure_tells_the_player_nothing_of_the_service(office, mail, caplog):
    await office.subscriber().set_quiet_hours("UTC", 1, 23)
    for _ in range(4):
        await office.subscriber().send_test("email")
    assert mail.subjects() == ["A test from Paytable"] * 4
    mail.refusal = "554 no"
    with pytest.raises(Refused, match=r"^the email could not be sent; the host's log says why$"):
        await office.subscriber().send_test("email")
    assert "answered 554" in caplog.text
    with pytest.raises(Refused, match="too many tests"):
        await office.subscriber().send_test("email")


async def test_push_reaches_a_real_ntfy_server_on_the_latest_topic(office, ntfy):
    with pytest.raises(Refused, match="has not set up push"):
        await office.subscriber().new_topic()
    office.senders = {"push": Ntfy.at(ntfy.url, {})}
    await office.restart()
    owl, title = office.subscriber(office.owl), '巣 "[b]$x" {title} =?utf-8?q?=0A?='
    await owl.new_topic()
    old = owl.choices.topic
    office.post.turn_began(office.owl.id, office.table, title, "1")
    await owl.new_topic()
    await office.after()
    assert len(base64.b32decode(owl.choices.topic + "======", casefold=True)) * 8 == 128
    assert ntfy.messages(old) == []
    assert [(each["title"], each["message"]) for each in ntfy.messages(owl.choices.topic)] == [
        (f"Your turn at {title}", f"It is your turn at {title}.\n\nTo get there: ssh -p 2222 games.example")
    ]
