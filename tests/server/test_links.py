"""Personal links, invitation links and remembered browsers, as a way in uses them."""

import asyncio
import json
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from paytable.cli.main import paytable
from paytable.core.errors import BadSetup, PaytableError
from paytable.core.records.record import parse_record
from paytable.saves.hosted import server_database
from paytable.saves.notices import Facts, Notice
from paytable.saves.tokens import MOST_BROWSERS, Tokens
from paytable.server.accounts.browser_names import browser_name
from paytable.server.accounts.links import DeadLink, Offer
from paytable.server.accounts.own_account import OwnAccount, Revoking
from paytable.server.connections.identity import Identity
from paytable.server.connections.services import Services
from paytable.server.limits import Refused
from paytable.server.notices.wording import message_of
from paytable.server.tables import invitations, seating
from paytable.server.tables.rounds import first_stop
from tests.games import history_of, played_on
from tests.server.clients import PASSWORD, eventually

URL = "https://games.example.org"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Safari/604.1"
HOUR = 3600


class Site:
    """What the web server does, without the HTTP."""

    def __init__(self, host):
        server = host.server
        self.host, self.services = host, Services(server.limits, server.storage, server.admission, server.lobby)
        self.links, self.tabs = self.services.links, []

    def account(self, name):
        self.host.enrol(name)
        return self.host.accounts.get(name)

    async def link(self, name="Fox"):
        return token_in(await self.links.personal(self.account(name)))

    async def invitation(self, room, name="Fox"):
        return token_in(await self.links.invitation(self.account(name), room))

    async def spend(self, token, cookie=None):
        return (await self.links.spend("home", token, IPHONE, cookie)).browser

    async def browser(self, name="Fox"):
        return await self.spend(await self.link(name))

    async def tab(self, cookie=None, table=None):
        farewells, tickets = [], []
        tab = Identity(self.services, "home", farewells.append)
        tab.browser, tab.table, tab.hand_over = cookie, table, tickets.append
        tab.farewells, tab.tickets = farewells, tickets
        self.tabs.append(tab)
        await tab.sign_in_by_key()
        return tab

    def own(self, tab):
        return OwnAccount(tab.account, self.services.admission, self.services.lobby)

    async def is_dead(self, token):
        try:
            await self.links.look(f"home {hash(token)}", token)
        except DeadLink:
            return await self.links.recognize(f"home {hash(token)}", token) is None
        return False


def token_in(link):
    address, _, token = link.partition("/#")
    assert address == URL
    return token


async def as_host(*args):
    assert not await asyncio.to_thread(paytable.main, ["host", *args], standalone_mode=False)


def landing(tab):
    table = first_stop(tab.player(tab.account))
    return table and table.id


@pytest.fixture
async def site(served):
    site = Site(served)
    await site.links.serve_at(f"{URL}/")
    yield site
    for tab in site.tabs:
        tab.leave()


@pytest.fixture
def later(monkeypatch):
    def later(seconds, now=time.time):
        monkeypatch.setattr(time, "time", lambda: now() + seconds)

    return later


async def test_a_link_is_spent_once_and_leads_to_the_table_that_waits(site):
    room, link = await site.host.table(), await site.link()
    assert [await site.links.look("home", link) for _ in range(12)] == [Offer("Fox")] * 12
    assert (await site.tab(link)).account is None  # it is no cookie
    cookie = await site.spend(link)
    for token in (link, cookie):  # and the cookie is no link
        with pytest.raises(DeadLink):
            await site.spend(token)
    tab = await site.tab(cookie)
    assert (tab.account.name, landing(tab)) == ("Fox", room.id)
    assert [each.label for each in await site.own(tab).browsers_and_links()] == ["Safari on iPhone"]


async def test_of_several_processes_that_spend_a_link_one_gets_it(site):
    def spend(link):
        with closing(server_database()) as database:
            return Tokens(database).spend(link, "")

    with ThreadPoolExecutor(6) as pool:
        assert sum(map(bool, pool.map(spend, [await site.link()] * 6))) == 1


async def test_a_link_lasts_48_hours_and_a_browser_90_days_from_its_last_use(site, later):
    link, used, idle = await site.link(), await site.browser(), await site.browser()
    later(48 * HOUR - 60)
    assert not await site.is_dead(link)
    later(48 * HOUR + 1)
    assert await site.is_dead(link)
    await site.tab(used)
    await asyncio.sleep(0)  # its use is now in the database's queue
    await site.links.recognize("home", used)
    later(91 * 24 * HOUR)
    assert [await site.is_dead(each) for each in (used, idle)] == [False, True]


async def test_one_browser_too_many_signs_out_the_one_used_longest_ago(site):
    tab = await site.tab(oldest := await site.browser())
    others = [await site.browser() for _ in range(MOST_BROWSERS)]
    assert [await site.is_dead(each) for each in (oldest, *others)] == [True] + [False] * MOST_BROWSERS
    assert "signed out" in tab.farewells[0]


async def test_no_token_is_in_a_file_a_log_or_a_repr(site, home, caplog):
    caplog.set_level(logging.DEBUG, "paytable")
    link, invitation = await site.link(), await site.invitation(await site.host.table(seats=("Fox", None)))
    arrivals = [await site.links.spend("home", each, IPHONE) for each in (link, invitation)]
    tab = await site.tab(arrivals[0].browser)
    assert await site.is_dead(link)
    files = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert b"Safari on iPhone" in files
    written = f"{caplog.text} {arrivals} {list(site.services.admission.sign_ins)} {tab} {files}"
    assert not [token for token in (link, invitation, *(each.browser for each in arrivals)) if token in written]


async def test_wrong_links_count_as_guesses_but_a_remembered_browser_still_gets_in(site):
    link, cookie = await site.link(), await site.browser()
    for wrong in ["an old link"] * 20 + ["", "\ud800", "x" * 100_000, *"123456"]:
        with pytest.raises(DeadLink):
            await site.links.look("home", wrong)
    for attempt in (site.spend(link), site.services.admission.by_password("home", "Fox", PASSWORD, None)):
        with pytest.raises(Refused, match="too many"):
            await attempt
    assert not await site.is_dead(link)
    for wrong in ["an old cookie"] * 20 + list("123456789"):
        assert await site.links.recognize("home", wrong) is None
    with pytest.raises(Refused, match="too many"):
        await site.links.recognize("home", "another")
    assert (await site.tab(cookie)).account


@pytest.mark.parametrize(
    "commands", [["ban Fox"], ["ban Fox", "ban Fox --lift"], ["remove Fox"], ["reset-password Fox"]]
)
async def test_the_host_revokes_all_of_a_players_tokens_and_ends_their_connections(site, commands):
    room = await site.host.table(seats=("Fox", None))
    guest = await site.spend(await site.invitation(room))
    tokens = [await site.browser(), await site.link(), await site.invitation(room), guest]
    fox, owl, visitor = await site.tab(tokens[0]), await site.tab(await site.browser("Owl")), await site.tab(guest)
    for command in commands:
        await as_host(*command.split())
    with pytest.raises(PaytableError, match="no longer works"):
        await visitor.join("", "Hare", PASSWORD)
    await site.host.server.host_orders.obey_if_new()
    assert [await site.is_dead(each) for each in tokens] == [True] * 4
    assert (len(fox.farewells), owl.farewells, site.host.accounts.named("Hare")) == (1, [], None)


@pytest.mark.parametrize("command", ["ban", "reset-password"])
async def test_a_connection_that_the_server_has_yet_to_end_makes_no_link(site, command):
    room, fox = await site.host.table(seats=("Fox", None)), site.account("Fox")
    await as_host(command, "Fox")
    for attempt in (site.links.personal(fox), site.links.invitation(fox, room)):
        with pytest.raises(PaytableError, match="has just been"):
            await attempt


async def test_a_new_password_revokes_every_token_and_remembers_this_browser_afresh(site):
    tokens = [await site.browser(), await site.browser(), await site.link()]
    here, lost = await site.tab(tokens[0]), await site.tab(tokens[1])
    await site.own(here).change_password("a new password", Revoking.NONE)
    assert [await site.is_dead(each) for each in tokens] == [True] * 3
    cookie = await site.spend(*here.tickets, tokens[0])
    assert (here.farewells, len(lost.farewells)) == ([], 1)
    assert (await site.tab(cookie)).account.name == "Fox"


async def test_a_password_leaves_a_browser_remembered_until_it_is_forgotten(site):
    other, tab = await site.tab(await site.browser()), await site.tab("an old cookie")
    tab.sign_in(await tab.by_password("Fox", PASSWORD, remember_key=False))
    await eventually(lambda: tab.tickets)
    cookie = await site.spend(*tab.tickets)
    assert await site.is_dead("an old cookie")
    own = site.own(other)
    grants = await own.browsers_and_links()
    assert list(map(own.needs_password_to_forget, grants)) == [False, True]
    await own.forget(grants[1])
    assert (await site.is_dead(cookie), len(tab.farewells), other.farewells) == (True, 1, [])


async def test_an_invitation_makes_one_account_and_keeps_it_a_seat_at_a_private_table(site):
    room = await site.host.table(seats=("Fox", None, None), private=True, started=False)
    link = await site.invitation(room)
    assert await site.links.look("home", link) == Offer("Fox", room.id, room.title)
    cookie = await site.spend(link)
    assert await site.is_dead(link)
    assert await site.links.account_of("home", cookie) is None
    tab, second_tab = await site.tab(cookie), await site.tab(cookie)
    assert (tab.account, tab.needs_code, (await site.tab()).needs_code) == (None, False, True)
    with pytest.raises(BadSetup, match="taken"):  # which does not use it up
        await tab.join("", "fox", PASSWORD)
    tab.sign_in(await tab.join("", "Hare", PASSWORD))
    with pytest.raises(PaytableError, match="no longer works"):
        await second_tab.join("", "Mole", PASSWORD)
    assert (site.host.accounts.named("Mole"), landing(tab), landing(await site.tab(cookie))) == (None, room.id, room.id)
    await invitations.accept(room, tab.account.id)
    assert room.hosting.holders[1] == tab.account.id


async def test_a_player_takes_up_an_invitation_by_password_or_in_their_own_browser(site):
    room = await site.host.table(seats=("Fox", None, None), private=True, started=False)
    first, second, owl = await site.invitation(room), await site.invitation(room), await site.browser("Owl")
    await site.spend(first, await site.browser("Fox"))  # its sender tries it
    assert await site.spend(first, owl) == owl
    assert await site.is_dead(first)
    hare, tab = site.account("Hare"), await site.tab(cookie := await site.spend(second))
    await tab.by_password("Hare", PASSWORD, remember_key=False)
    assert (await site.links.account_of("home", cookie)).id == hare.id
    assert [each.account for each in room.hosting.invitations] == [site.host.ids["Owl"], hare.id]


async def test_invitations_are_the_creators_and_lapse_with_the_table_or_the_invite_code(site):
    room = await site.host.table(seats=("Fox", "Owl", None), started=False)
    with pytest.raises(Refused, match="creator"):
        await site.invitation(room, "Owl")
    with pytest.raises(Refused, match="open seat"):
        await site.invitation(await site.host.table())
    link = await site.invitation(room)
    await as_host("invite", "--new")
    assert await site.is_dead(link)
    links = [await site.invitation(room) for _ in range(site.services.limits.invitations - 1)]
    with pytest.raises(Refused, match="invitations a day"):
        await site.invitation(room)
    await seating.close(room, site.host.ids["Fox"])
    assert await site.is_dead(links[0])


async def test_a_tables_address_opens_no_private_table(site):
    public, private = await site.host.table(), await site.host.table(private=True)
    hare = await site.browser("Hare")
    assert [landing(await site.tab(hare, room.id)) for room in (public, private)] == [public.id, None]


async def test_a_record_is_only_for_its_players_and_has_no_seed_until_the_game_is_over(site):
    records, room = site.services.records, await site.host.table(seats=("Fox", "Owl", "normal"))
    fox, owl, hare = (site.account(name).id for name in ("Fox", "Owl", "Hare"))
    gathering = await site.host.table(seats=("Fox", None), started=False)
    for account, table in ((hare, room.id), (fox, gathering.id), (fox, 10**30)):
        with pytest.raises(Refused, match="no such game"):
            await records.of(account, table)
    await seating.reopen(room, owl, 1)
    assert [table.id for table in records.tables_of(owl)] == [room.id]
    record = await records.of(owl, room.id)
    assert (record.filename, "seed" in json.loads(record.content)) == (f"payout-{room.id}.json", False)
    assert parse_record(record.content.decode()).setup.seed != room.setup.seed
    finished = await site.host.table(history=played_on(history_of("payout")))
    assert parse_record((await records.of(fox, finished.id)).content.decode()).setup.seed == finished.setup.seed


def test_a_notice_has_the_tables_address_if_there_is_one():
    notice = Notice(1, 7, "turn", Facts("Sundays"))
    assert message_of(notice, "ssh home").body.endswith("To get there: ssh home")
    assert message_of(notice, "ssh home", URL).body.endswith(f"ssh home\nOr in a browser: {URL}/table/7")


@pytest.mark.parametrize(
    ("agent", "name"),
    [
        ("Mozilla/5.0 (Linux; Android 10; K) Chrome/126.0.0.0 Mobile Safari/537.36", "Chrome on Android"),
        ("Mozilla/5.0 (Windows NT 10.0) Chrome/126.0.0.0 Safari/537.36 Edg/126.0.0.0", "Edge on Windows"),
        ("Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0", "Firefox on Linux"),
        ("\x1b[31m[bold]", "A browser"),
    ],
)
def test_a_browser_is_named_in_the_servers_own_words(agent, name):
    assert browser_name(agent) == name
