import aiohttp
import pytest
from playwright.async_api import async_playwright

from paytable.saves.hosted import server_database
from paytable.server.limits import Limits
from paytable.server.server import Server
from paytable.server.web_options import WebOptions
from tests.server.conftest import Host, quick_hashes  # noqa: F401
from tests.terminal import PATIENCE
from tests.web.chromium import CHROMIUM, DESKTOP, NO_WEBGL, Window
from tests.web.clients import Caller


class WebHost(Host):
    def __init__(self, session):
        super().__init__()
        self._session = session

    async def start(self, *, is_open=False, public_url=None, proxies=(), **limits):
        self.server = Server(server_database(), Limits(**limits), is_open=is_open)
        self.port = await self.server.start("127.0.0.1", 0, web=WebOptions.read(0, None, public_url, proxies))
        self.tables, self.accounts = self.server.lobby, self.server.storage.accounts
        self.url, self.links = self.server.web_url, self.server.services.links
        return self

    async def link(self, name):
        self.enrol(name)
        await self.tables.catch_up()
        return await self.links.personal(self.accounts.named(name))

    def caller(self, **headers):
        return Caller(self._session, self.server.web_port, **headers)

    async def remembered(self, name):
        caller = self.caller()
        assert (await caller.spend(await self.link(name))).ok
        return caller

    def connection_of(self, name):
        (found,) = (each for each in self.server.connections if getattr(each.identity.account, "name", None) == name)
        return found


@pytest.fixture
async def host():
    """Not yet started, for tests that set limits or options."""
    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as session:
        host = WebHost(session)
        yield host
        await host.stop()


@pytest.fixture
async def served(host):
    return await host.start()


@pytest.fixture
async def browse():
    """Opens an address in a browser of its own. Any error in a script, or breach of the policy, fails the test."""
    if not CHROMIUM:
        pytest.skip("there is no Chromium on PATH (Debian: apt install chromium)")
    windows = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=["--enable-unsafe-swiftshader"])

        async def browse(url, device=DESKTOP, *, webgl=False, **options):
            context = await browser.new_context(**device, **options)
            context.set_default_timeout(PATIENCE * 1000)
            if not webgl:
                await context.add_init_script(NO_WEBGL)
            windows.append(Window(await context.new_page()))
            await windows[-1].page.goto(url)
            return windows[-1]

        yield browse
        await browser.close()
    assert [fault for window in windows for fault in window.faults] == []
