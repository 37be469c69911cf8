import pytest

from paytable.saves.settings import Settings, format_settings
from paytable.server.notices.addresses import public_address
from paytable.server.notices.ntfy import LONGEST_URL, Ntfy
from paytable.server.notices.smtp import Smtp
from paytable.server.notices.subscriptions import Subscriber
from paytable.server.tables import invitations
from tests.server.cameras import scan
from tests.server.clients import PASSWORD, eventually
from tests.terminal import DOWN, ENTER, ESC

pytestmark = pytest.mark.notices

LIST = "Stalled table"


async def notices_page(host, **terminal):
    fox = await host.lobby("Fox", **terminal)
    await fox.press("p", "Keys and connections")
    await fox.press("n", LIST)
    return fox


def subscriber(host, name):
    host.enrol(name)
    return Subscriber(host.server.post.subscriptions, host.server.admission, host.accounts.get(name))


async def stored(host):
    fox = subscriber(host, "Fox")
    await fox.read()
    return fox.choices


async def give_password(host, client):
    """The wrong one first, which must change nothing."""
    before = await stored(host)
    await client.shows("Your password")
    await client.press("not this one" + ENTER, "not your password")
    assert await stored(host) == before
    client.send(PASSWORD + ENTER)


@pytest.mark.parametrize(("theme", "term"), [("dark", "xterm-256color"), ("light", "xterm"), ("dark", "vt100")])
async def test_the_largest_qr_code_scans_on_the_smallest_screen(host, theme, term):
    url = "https://ntfy.invalid/".ljust(LONGEST_URL, "x")  # shown, and never contacted
    await host.start(senders={"push": Ntfy.at(url, {})})
    await subscriber(host, "Fox").new_topic()
    host.accounts.set_settings(host.ids["Fox"], format_settings(Settings(theme=theme, lessons=False)))
    fox, topic = await notices_page(host, term=term), (await stored(host)).topic
    await fox.press("p", "Turn push off")
    await fox.until(lambda: topic in fox.text and "esc Back" in fox.text)
    assert scan(fox.raw, dark=theme == "dark") == f"{url}/{topic}"


async def test_a_player_turns_push_on_replaces_the_topic_and_turns_it_off(host, ntfy):
    await host.start(senders={"push": Ntfy.at(ntfy.url, {})}, public=public_address("games.example:22"))
    fox = await notices_page(host)
    fox.send("p")
    await give_password(host, fox)
    await fox.shows("Keep the topic private")
    await fox.press("t", "A test was sent by push")
    old = (await stored(host)).topic
    assert "ssh -p 22 games.example" in ntfy.messages(old)[0]["message"]
    fox.send("n")
    await give_password(host, fox)
    await fox.shows("Keep the topic private")
    await fox.shows((await stored(host)).topic)
    assert old not in fox.text
    fox.send("o")
    await give_password(host, fox)
    await fox.shows("Off. To your phone")
    assert (await stored(host)).topic == ""


async def test_a_player_confirms_an_address_and_chooses_what_to_hear(host, mail):
    await host.start(senders={"email": Smtp.at(mail.url, "", {})})
    fox = await notices_page(host)
    await fox.press("p", "start the server with --ntfy")
    await fox.press("t", "Turn on push or email first")
    fox.send("e")
    await give_password(host, fox)
    await fox.shows("Which address?")
    await fox.press("[/]$x" + ENTER, "'[/]$x' is not an email address")
    await fox.press("\x15fox@den.example" + ENTER, "Type the code that")
    await fox.press(ESC, "Waiting for the code sent to fox@den.example")
    await fox.press("ec" + mail.code() + ENTER, "On, to fox@den.example")
    await fox.press("t", "A test was sent by email")
    assert f"ssh -p {host.port} 127.0.0.1" in mail.received[0].get_content()
    await fox.press("2", "Off  Once more")
    await fox.press("h", "Your time zone")
    await fox.press("berlin" + DOWN + " " + ENTER, "23:00 to 08:00")
    assert "in Europe/Berlin" in fox.text
    assert (await stored(host)).off == {"reminder"}
    fox.send("eo")
    await give_password(host, fox)
    await fox.shows(LIST)
    assert (await stored(host)).email == ""


async def test_tables_tell_a_player_who_sits_idle_in_the_lobby(host, mail):
    await host.start(senders={"email": Smtp.at(mail.url, "", {})})
    await subscriber(host, "Fox").ask_for_email("fox@den.example")
    await subscriber(host, "Fox").confirm_email(mail.code())
    await host.lobby("Fox")
    waiting = await host.table(seats=("Fox", "normal"), by_post=True)
    await eventually(lambda: mail.received)
    assert mail.subjects() == [f"Your turn at {waiting.title}"]
    gathering = await host.table(seats=("Owl", None), started=False)
    await invitations.invite(gathering, host.ids["Owl"], 1, "Fox")
    await eventually(lambda: mail.received)
    assert mail.subjects() == [f"Owl invites you to {gathering.title}"]
    await host.table(seats=(None, "Fox"), by_post=True)
    await eventually(lambda: mail.received)
    assert "nobody holds that seat" in mail.received[0].get_content()
