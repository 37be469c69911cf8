import logging

import asyncssh
import pytest

from paytable.server.limits import Refused
from tests.server.clients import PASSWORD, dial, new_key, skip_ahead
from tests.terminal import ENTER


async def register(client, *fields):
    await client.shows("I am new here")
    await client.press("n", "Password again")
    await client.fill(*fields)


async def sign_in(client, name, password):
    await client.shows("I am new here")
    await client.press("s", "Password")
    await client.fill(name, password)


async def test_a_newcomer_needs_the_code_once_and_then_their_key_takes_them_in(served, caplog):
    caplog.set_level(logging.DEBUG, "paytable")
    key, code = new_key(), served.server.invite_code
    client = await served.connect(key)
    await register(client, code.lower().replace("-", " "), "[/] Zoë", PASSWORD, PASSWORD)
    await client.shows("Online (1): [/] Zoë")
    await (await served.connect(key, username="root")).shows("Online (1): [/] Zoë")
    assert served.accounts.get("[/] zoë").password_hash.startswith("scrypt$")
    assert "signed in as '[/] Zoë'" in caplog.text
    assert PASSWORD not in caplog.text + client.raw.decode()
    assert code not in caplog.text


async def test_a_wrong_code_lets_nobody_in_and_does_not_tell_which_names_exist(served):
    served.enrol("Fox")
    client = await served.connect(new_key())
    await register(client, "AAAA-AAAA-AAAA", "Fox", PASSWORD, PASSWORD)
    await client.shows("That is not the invite code")
    assert len(served.accounts.all()) == 1


async def test_a_refused_form_leaves_the_cursor_where_the_fault_is_ready_to_type_over_it(served):
    served.enrol("Fox")
    client = await served.connect()
    await register(client, "AAAA", "Fox", PASSWORD, "a slip")
    await client.shows("not the same")
    await client.fill(PASSWORD, PASSWORD)
    await client.shows("not the invite code")
    await client.fill(served.server.invite_code)
    await client.shows("is taken")
    await client.fill("Owl")
    await client.shows("Online (1): Owl")

    again = await served.connect()
    await sign_in(again, "Owl", "a slip")
    await again.shows("do not match")
    await again.fill(PASSWORD)
    await again.shows("Online (1): Owl")


async def test_an_open_server_needs_no_code_but_a_name_is_taken_once(host):
    await host.start(is_open=True)
    host.enrol("Fox")
    client = await host.connect()
    await register(client, "ＦＯＸ", PASSWORD, PASSWORD)
    await client.shows("is taken")


async def test_a_second_computer_signs_in_by_password_and_adds_its_key(served):
    served.enrol("Fox")
    key = new_key()
    client = await served.connect(key)
    await sign_in(client, "fox", PASSWORD)
    await client.shows("Online (1): Fox")
    await (await served.connect(key)).shows("Online (1): Fox")


async def test_a_visitor_sees_nothing_and_the_ssh_user_name_counts_for_nothing(served):
    await served.table()
    await served.lobby("Fox")
    client = await served.connect(username="Fox")
    await sign_in(client, "Nobody", PASSWORD)
    await client.shows("That name and password do not match")
    assert b"Fox" not in client.raw
    assert b"Owl" not in client.raw


@pytest.mark.parametrize("then", ["keyboard-interactive", "password"])
async def test_a_key_that_is_offered_but_not_proved_is_nobody(served, then):
    served.enrol("Fox")
    (pair,) = asyncssh.load_keypairs([served.keys["Fox"]])
    (other,) = asyncssh.load_keypairs([new_key()])
    pair.sign = other.sign
    client = await served.connect(client_keys=[pair], password="", preferred_auth=["publickey", then])
    await client.shows("I am new here")


async def test_wrong_guesses_are_limited_for_an_address_and_for_a_name(host):
    await host.start(guesses=2)
    host.enrol("Fox")
    admission = host.server.admission
    for _ in range(3):
        await admission.by_password("home", "Fox", PASSWORD, None)
    for _ in range(2):
        with pytest.raises(Refused, match="do not match"):
            await admission.by_password("cafe", "Fox", "wrong", None)
    for attempt in (
        admission.by_password("home", "FOX", PASSWORD, None),
        admission.by_password("cafe", "Owl", PASSWORD, None),
        admission.by_invitation("cafe", host.server.invite_code, "Owl", PASSWORD, None),
    ):
        with pytest.raises(Refused, match="too many wrong guesses"):
            await attempt
    await host.lobby("Fox")  # a key is not a guess


@pytest.mark.parametrize(
    ("one", "same", "other"),
    [
        ("2001:db8:0:1::1", "2001:db8:0:1:ffff::2", "2001:db8:0:2::1"),
        ("::ffff:192.0.2.1", "192.0.2.1", "::ffff:192.0.2.2"),
        ("fe80::1%eth0", "fe80::2%eth0", "::1"),
    ],
)
async def test_the_limits_count_an_ipv6_network_as_one_address(host, monkeypatch, one, same, other):
    await host.start(guesses=1, new_accounts=1, connections_per_address=1)
    admission, code = host.server.admission, host.server.invite_code
    await admission.by_invitation(one, code, "Fox", PASSWORD, None)
    with pytest.raises(Refused, match="too many new accounts"):
        await admission.by_invitation(same, code, "Owl", PASSWORD, None)
    with pytest.raises(Refused, match="do not match"):
        await admission.by_password(one, "Hare", "wrong", None)
    with pytest.raises(Refused, match="too many wrong guesses"):
        await admission.by_invitation(same, code, "Owl", PASSWORD, None)
    await admission.by_invitation(other, code, "Owl", PASSWORD, None)

    peers, real = iter((one, other, same)), asyncssh.SSHServerConnection.get_extra_info
    monkeypatch.setattr(  # every connection really comes from loopback
        asyncssh.SSHServerConnection,
        "get_extra_info",
        lambda ssh, name, *default: (next(peers), 0) if name == "peername" else real(ssh, name, *default),
    )
    async with await dial(host.port), await dial(host.port):
        with pytest.raises(asyncssh.DisconnectError, match="your address"):
            await dial(host.port)


async def test_a_password_pasted_with_a_space_after_it_signs_in(served):
    served.enrol("Fox")
    client = await served.connect()
    await sign_in(client, "Fox", PASSWORD + " ")
    await client.shows("Online (1): Fox")


async def test_a_space_that_is_part_of_a_password_still_counts(served):
    admission = served.server.admission
    await admission.by_invitation("home", served.server.invite_code, "Fox", PASSWORD + " ", None)
    assert (await admission.by_password("home", "Fox", PASSWORD + " ", None)).name == "Fox"
    with pytest.raises(Refused, match="do not match"):
        await admission.by_password("home", "Fox", PASSWORD, None)


async def test_a_name_and_password_typed_ahead_each_reach_their_own_field(served):
    served.enrol("Fox")
    client = await served.connect()
    await client.shows("I am new here")
    await client.press(f"sFox{ENTER}{PASSWORD}{ENTER}", "No tables yet")
    assert b"Fox" + PASSWORD[:1].encode() not in client.raw


async def test_a_visitor_has_only_so_long_to_sign_in(host, monkeypatch):
    await host.start(sign_in_seconds=100)
    fox, visitor = await host.lobby("Fox"), await host.connect()
    await visitor.shows("I am new here")
    skip_ahead(monkeypatch, 100)
    await visitor.leaves_with("The time to sign in ran out")
    await fox.press("?", "Getting a game going")


@pytest.mark.parametrize(
    ("limit", "why"),
    [("connections", "full"), ("connections_per_address", "your address"), ("visitors", "signing in")],
)
async def test_connections_past_a_limit_are_told_why(host, limit, why):
    await host.start(**{limit: 1})
    await host.connect()
    with pytest.raises(asyncssh.DisconnectError, match=why):
        await dial(host.port)


async def test_settings_and_the_password_belong_to_the_player(served):
    fox = await served.lobby("Fox")
    served.enrol("Owl")
    await fox.press("s", "Pace")
    await fox.press(" ", "Slow")
    await fox.press(ENTER, "Online")
    await fox.press("p", "Your account")
    await fox.press("p", "Old password")
    await fox.fill(PASSWORD, "a new password", "a new password")
    await fox.shows("Password changed")
    assert '"pace": "slow"' in served.accounts.get("Fox").settings
    assert '"pace": "instant"' in served.accounts.get("Owl").settings
    assert await served.server.admission.by_password("home", "Fox", "a new password", None)
