"""Choosing notices in the plain mode."""

import pytest

from paytable.server.notices.ntfy import Ntfy
from paytable.server.notices.smtp import Smtp
from tests.server.clients import PASSWORD
from tests.server.listeners import Listener
from tests.server.notices.test_over_ssh import stored

pytestmark = pytest.mark.notices


async def test_a_player_chooses_push_email_quiet_hours_and_kinds(host, mail):
    push = Ntfy.at("https://ntfy.invalid/", {})  # said, and never contacted
    await host.start(senders={"push": push, "email": Smtp.at(mail.url, "", {})})
    fox = await Listener.connect(host, "Fox")
    await fox.answer("account", "Notices")
    await fox.answer("notices", "Quiet hours")
    await fox.answer("email", "Your password")
    await fox.answer(PASSWORD, "Email address")
    await fox.answer("fox@den.example", "The code")
    await fox.answer("wrong", "not the code")
    await fox.answer(mail.code(), "On, to fox@den.example")
    await fox.answer("send", "A test was sent by email.")
    await fox.answer("push", "Your password")
    await fox.answer("not this one", "not your password")
    assert not (await stored(host)).topic
    said = await fox.answer(PASSWORD, "Keep it private")
    await fox.answer("quiet", "time zone")
    await fox.answer("UTC+2", "from which hour")
    await fox.answer("23", "Until")
    await fox.answer("6", "23:00 to 06:00")
    await fox.answer("which", "Reminder: On")
    await fox.answer("reminder", "Reminder: Off")
    choices = await stored(host)
    assert f"\nhttps://ntfy.invalid/{choices.topic}\n" in said
    assert choices.off == {"reminder"}
    print(fox.text)
    fox.check()
