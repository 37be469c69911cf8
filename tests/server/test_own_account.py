"""A player's keys, connections, password and deletion."""

import asyncio
import time

import pytest

from paytable.core.errors import BadSetup
from paytable.saves.secrets import hash_password
from paytable.server.accounts import wording
from paytable.server.accounts.own_account import OwnAccount, Revoking
from paytable.server.accounts.sign_ins import SignIn
from paytable.server.limits import Refused
from tests.server.clients import PASSWORD, eventually, new_key
from tests.terminal import DOWN, ENTER, ESC

NEW = "a new password"


class Computer:
    """One of Fox's connections, without the SSH."""

    def __init__(self, host, key):
        self.admission = host.server.admission
        if key:
            host.accounts.add_key(host.enrol("Fox"), key)
        self.account, self.farewells = host.accounts.get("Fox"), []
        self.admission.sign_ins.add(SignIn(self.account, "home", key, self.farewells.append))
        self.own = OwnAccount(self.account, self.admission, host.tables)


async def with_laptop(host):
    """Fox's desktop, and a laptop with a key of its own."""
    desktop, key = await host.lobby("Fox"), new_key()
    host.accounts.add_key(host.ids["Fox"], key.get_fingerprint())
    laptop = await host.connect(key)
    await laptop.shows("Online (")
    await desktop.press("p", "2 keys, 1 other connection")
    return desktop, laptop, key


async def test_a_new_password_keeps_a_lost_laptop_out(served):
    desktop, laptop, key = await with_laptop(served)
    await desktop.press("p", "Keep only this one")
    await desktop.fill("a guess", NEW, NEW)
    await desktop.shows("That is not your password")
    assert not laptop.closed
    await desktop.fill(PASSWORD)
    await desktop.shows("1 key was revoked")
    await laptop.leaves_with("Your password has been changed")
    assert await served.server.admission.by_key(key.get_fingerprint()) is None
    assert await served.server.admission.by_key(served.keys["Fox"].get_fingerprint())


async def test_signing_out_and_revoking_each_need_the_password(served):
    desktop, laptop, key = await with_laptop(served)
    await desktop.press("k", "Connection from 127.0.0.1")
    assert "this computer" in desktop.text
    await desktop.press(DOWN * 2 + ENTER, "revoke the key to keep it out")
    await desktop.press("a guess" + ENTER, "That is not your password")
    assert not laptop.closed
    await desktop.fill(PASSWORD)
    await laptop.leaves_with("You have been signed out")
    await desktop.until(lambda: key.get_fingerprint() in desktop.text and "Connection from" not in desktop.text)
    await desktop.press(DOWN + ENTER, "Revoke it")
    await desktop.press(PASSWORD + ENTER, "this computer")
    await desktop.press(ESC, "1 key, 0 other connections")
    assert served.accounts.with_key(key.get_fingerprint()) is None


async def test_deleting_an_account_frees_its_seats_but_not_its_name(served):
    room, admission = await served.table(), served.server.admission
    fox = await served.lobby("Fox")
    await fox.press("pd", "This cannot be undone")
    await fox.fill(PASSWORD)
    await fox.leaves_with("This account has been deleted")
    owl = served.ids["Owl"]
    await eventually(lambda: (room.hosting.holders, room.hosting.creator) == ((None, owl), owl))
    assert await admission.by_key(served.keys["Fox"].get_fingerprint()) is None
    with pytest.raises(Refused, match="do not match"):
        await admission.by_password("home", "Fox", PASSWORD, None)
    with pytest.raises(BadSetup, match="taken"):
        await admission.by_invitation("home", served.server.invite_code, "fox", PASSWORD, None)


async def test_a_holiday_is_declared_and_ended(served):
    fox = await served.lobby("Fox")
    await fox.press(f"ph30{ENTER}", "30 days left")
    assert served.accounts.get("Fox").holiday_until == pytest.approx(time.time() + 30 * 86400, abs=60)
    await fox.press(f"h {ENTER}", "up to 30 days")
    assert not served.accounts.get("Fox").holiday_until


@pytest.mark.parametrize(
    ("revoking", "left"),
    [(Revoking.OTHERS, {"desktop"}), (Revoking.ALL, set()), (Revoking.NONE, {"desktop", "laptop"})],
)
async def test_a_new_password_signs_out_the_rest_whatever_becomes_of_the_keys(served, revoking, left):
    desktop, laptop, keyless = Computer(served, "desktop"), Computer(served, "laptop"), Computer(served, None)
    await desktop.own.change_password(NEW, revoking)
    await served.server.host_orders.obey_if_new()
    assert [len(each.farewells) for each in (desktop, laptop, keyless)] == [0, 1, 1]
    assert {key.fingerprint for key in await desktop.own.keys()} - {served.keys["Fox"].get_fingerprint()} == left


async def test_a_key_that_is_in_use_elsewhere_goes_with_the_old_password_by_default(served):
    own = Computer(served, "copied").own
    assert wording.revoking_field(await own.keys(), own.this_key, own.other_connections).value is Revoking.OTHERS
    Computer(served, "copied")
    assert wording.revoking_field(await own.keys(), own.this_key, own.other_connections).value is Revoking.ALL


async def test_a_lost_laptop_runs_out_of_guesses_and_its_owner_can_still_revoke_it(host):
    admission = (await host.start(guesses=2)).server.admission
    desktop, laptop = Computer(host, "desktop"), Computer(host, "laptop")
    for _ in range(2):
        with pytest.raises(Refused, match="not your password"):
            await admission.confirm(laptop.account, "a guess")
    with pytest.raises(Refused, match="too many"):
        await admission.confirm(Computer(host, "laptop").account, PASSWORD)
    await admission.confirm(desktop.account, PASSWORD)
    await desktop.own.revoke("laptop")
    assert (len(laptop.farewells), desktop.farewells, desktop.own.other_connections) == (1, [], [])


async def test_nobody_revokes_another_players_key(served):
    served.enrol("Owl")
    await Computer(served, "desktop").own.revoke(served.keys["Owl"].get_fingerprint())
    assert served.accounts.get("Owl").keys == 1


async def test_a_password_that_changes_while_it_is_checked_adds_no_key(served):
    fox = served.enrol("Fox")
    signing_in = asyncio.create_task(served.server.admission.by_password("cafe", "Fox", PASSWORD, "laptop"))
    await asyncio.sleep(0)  # it has asked for the account, and the database's thread works in order
    await served.server.storage.do(served.accounts.set_password, fox, hash_password(NEW))
    with pytest.raises(Refused, match="ask the host to reset it"):
        await signing_in
    assert served.accounts.with_key("laptop") is None
