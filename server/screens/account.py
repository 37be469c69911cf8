"""A player's own account: notices, holiday, ways in, records, password, and deleting it."""

from collections.abc import Iterable

from textual.containers import CenterMiddle
from textual.widget import Widget

from paytable.core.errors import PaytableError
from paytable.saves.accounts import Key
from paytable.saves.tokens import Grant
from paytable.saves.web_address import records_address
from paytable.server.accounts import link_wording, wording
from paytable.server.accounts.own_account import OwnAccount
from paytable.server.player import Player
from paytable.server.screens.browsers import BrowsersPage
from paytable.server.screens.confirm_password import ConfirmPassword
from paytable.server.screens.holiday import HolidayPage
from paytable.server.screens.link import LinkPage
from paytable.server.screens.notices import NoticesPage
from paytable.server.screens.password import ChangePassword
from paytable.server.screens.ways_in import WaysIn
from paytable.session.words.text import heading
from paytable.tui.screens.dialog import notice, trouble
from paytable.tui.screens.page import Page
from paytable.tui.widgets.menu import Item, Menu


class AccountPage(Page):
    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player = player
        self._own = OwnAccount(player.account, player.admission, player.lobby)
        self._keys: list[Key] = []
        self._grants: list[Grant] = []
        self._holiday_until: float | None = None
        self._menu = Menu(self._items(), id="account-menu")

    def content(self) -> Iterable[Widget]:
        yield CenterMiddle(self._menu)

    def on_mount(self) -> None:
        self.title_bar.show(heading("Your account"), "", self._player.account.name)

    async def on_screen_resume(self) -> None:
        if await self._read():
            highlighted = self._menu.highlighted
            self._menu.show(self._items())
            self._menu.highlighted = highlighted

    async def _read(self) -> bool:
        try:
            self._keys, self._holiday_until = await self._own.keys(), await self._own.holiday_until()
            self._grants = await self._own.browsers_and_links()
        except PaytableError as error:
            self.replace_with(trouble("Your account could not be read", error))
            return False
        return True

    def _items(self) -> list[Item]:
        ways_in = wording.ways_in(len(self._keys), len(self._own.other_connections))
        browsers = link_wording.summary(self._grants)
        web = [
            Item("Play in a browser", self._ask_for_link, "l", "a link and a QR code for your phone"),
            Item("Browsers and links", lambda: self.open(BrowsersPage(self._player, self._own)), "b", browsers),
        ]
        return [
            Item("Notices", lambda: self.open(NoticesPage(self._player)), "n", "hear when it is your turn"),
            Item("Holiday", self._holiday, "h", wording.holiday_state(self._holiday_until)),
            *(web if self._player.web_address else web[1:] if self._grants else []),
            Item("Keys and connections", lambda: self.open(WaysIn(self._player, self._own)), "k", ways_in),
            Item("Your games' records", self._records, "r", "how to download them"),
            Item("New password", self._password, "p", "signs out your other connections"),
            Item("Delete this account", self._ask_to_delete, "d", "for good"),
        ]

    def _holiday(self) -> None:
        self.open(HolidayPage(self._player, self._player.lobby.clock.holiday_until(self._player.id)))

    def _ask_for_link(self) -> None:
        async def show(page: ConfirmPassword) -> None:
            link = await self._player.links.personal(page.account)
            page.replace_with(LinkPage("Your personal link", link, link_wording.PERSONAL))

        intro = link_wording.BEFORE_PERSONAL
        self.open(ConfirmPassword(self._player, "Play in a browser", intro, "Make a link", show))

    def _records(self) -> None:
        title = "Your games' records"
        if address := self._player.web_address:
            self.open(LinkPage(title, records_address(address), link_wording.RECORDS))
        else:
            self.open(notice(title, link_wording.RECORDS_FROM_HOST))

    async def _password(self) -> None:
        if await self._read():  # again, so that no key which was added meanwhile goes unmentioned
            self.open(ChangePassword(self._player, self._own, self._keys))

    def _ask_to_delete(self) -> None:
        title, button = "Delete this account", "Delete it for good"
        self.open(ConfirmPassword(self._player, title, wording.DELETING, button, lambda _: self._own.delete()))
